#pragma once

#include <optional>
#include <span>
#include <vector>

#include "physics/run.hpp"

namespace linelab {

/// Where the bodies go on from when their scene is edited at the time of `samples`, of which there is one for each. A
/// body is carried along by the wall that it lies on, or that the bodies beneath it do, and is moved clear of whatever
/// it is then in. The energy that this takes counts as work. Nothing if a body has no room.
std::optional<std::vector<InitialConditions>> carried_over(const Scene& before, const Scene& after,
                                                           std::span<const Sample> samples);

/// Moves the start of each body that is in a wall or in another body until it is clear. Of two bodies, the one that is
/// new or has moved since `before` gives way, or else the upper. False if the scene cannot be made to run.
bool clear_starts(Scene& scene, const Scene& before = {});

}  // namespace linelab
