#pragma once

#include <optional>

#include "editing/laying.hpp"
#include "geometry/polygon.hpp"
#include "physics/scene/scene.hpp"

namespace linelab {

// Edits that keep a scene within the limits of a file. Those that return false have changed nothing.

/// One wall or one body of a scene.
struct Part {
    enum class Kind { body, wall };

    Kind kind = Kind::body;
    std::size_t index = 0;

    bool operator==(const Part&) const = default;
};

bool has_part(const Scene& scene, Part part);
/// Goes round the bodies, then the walls, then nothing.
std::optional<Part> next_part(const Scene& scene, std::optional<Part> part, bool forward);
/// A body that lay on a removed wall stays where it was. What is attached to a removed body goes with it.
void remove_part(Scene& scene, Part part);

/// It takes the surface of the last wall.
bool add_wall(Scene& scene, Segment place);
/// Bodies that lie on the wall go with it, and keep their distance from an end that stays.
bool move_wall(Scene& scene, std::size_t wall, Segment place);
std::optional<std::size_t> nearest_wall(const Scene& scene, Vec2 point, double within = HUGE_VAL);
/// The nearest end of any wall but `except`, so that walls can be joined exactly.
std::optional<Vec2> nearest_wall_end(const Scene& scene, Vec2 point, double within,
                                     std::optional<std::size_t> except = {});

/// It has a lane of its own, and is named after its shape, with a number if that name is taken.
bool add_body(Scene& scene, const Shape& shape, Vec2 position);

/// Moves a polygon's corner, given about the centroid of the unturned shape. The other corners stay where they are.
bool move_corner(Body& body, std::size_t corner, Vec2 to);
/// In the middle of the longest side.
bool add_corner(Body& body);
/// The one that shapes the outline least.
bool remove_corner(Body& body);

/// Whether a file could hold its places, speeds and forces. They follow from other settings, so no slider bounds them.
bool is_within_limits(const Scene& scene);

}  // namespace linelab
