#pragma once

#include "editing/building/snapping.hpp"

// A textbook's ropes and springs run along the slope, or hang straight down. A path is the places of either.
namespace linelab {

/// For a path that is not in the scene yet. Where it is nearly so, this moves a pulley until the span from a laid body
/// is parallel to its wall, and moves a hanging body or a fixed point until its span is plumb.
void align(Scene& scene, std::span<Place> path, const Snap& snap);

/// For a free body that is being dragged. If it is near, it hangs plumb, or stays at the end of a pendulum's rope as
/// that was `before`, at a round angle. False if it is tied to neither.
bool keep_to_rope(const Scene& before, Scene& scene, std::size_t body, const Snap& snap);

/// After an edit, what was parallel to a wall still is, and what hung from a pulley has gone with it.
void keep_aligned(const Scene& before, Scene& after);

}  // namespace linelab
