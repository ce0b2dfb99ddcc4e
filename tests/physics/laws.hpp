#pragma once

#include <string>

#include "physics/run.hpp"

namespace linelab {

/// The first law of mechanics that the run of the scene's first body breaks; empty if none. It sees only what any
/// user of a run sees, and shares no contact code with the solver.
std::string broken_law(const Scene& scene, const Run& run);

/// The times at which laws are checked: evenly spread, and at and between events.
std::vector<double> times_to_check(const Run& run);

double distance_to_outline(const std::vector<Vec2>& corners, Vec2 p);

/// The body's corners in the world, or its centre if it is round.
std::vector<Vec2> points_of(const Shape& shape, const State& state);

}  // namespace linelab
