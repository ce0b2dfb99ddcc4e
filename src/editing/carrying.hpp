#pragma once

#include <optional>

#include "physics/run.hpp"

namespace linelab {

/// Where a body goes on from when its scene is edited at the time of `sample`. It is carried along by the wall that it
/// lies on and moved clear of any other; the energy that this takes counts as work. Nothing if it has no room.
std::optional<InitialConditions> carried_over(const Scene& before, const Scene& after, std::size_t body,
                                              const Sample& sample);

/// Moves the start of each body that is in a wall until it is clear. False if the scene cannot be made to run.
bool clear_starts(Scene& scene);

}  // namespace linelab
