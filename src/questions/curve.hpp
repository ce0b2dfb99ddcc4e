#pragma once

#include <functional>
#include <vector>

#include "geometry/vec.hpp"

// Searches along a function of one number. A Vec2 here is a place and the value there.
namespace linelab {

/// Gives nan where it has no value.
using RealFunction = std::function<double(double)>;

/// Whether a turning point whose value lies from the first to the second would matter.
using Matters = std::function<bool(double, double)>;

/// Points from `from` to `to`, between which the curve only rises or only falls, as far as that `matters`: even steps,
/// the turning points among them, and points very near to where it stops having a value.
std::vector<Vec2> monotone_points(const RealFunction& curve, double from, double to, int steps, const Matters& matters);

/// Where the curve is 0, between two points on either side of that. Across a jump, the place of the jump.
double root_between(const RealFunction& curve, Vec2 a, Vec2 b);

/// The place nearest to `outside` that is still `inside`, to the last digits unless there are fewer halvings.
double boundary_between(const std::function<bool(double)>& is_inside, double inside, double outside, int halvings = 42);

}  // namespace linelab
