#pragma once

#include <functional>
#include <vector>

#include "geometry/vec.hpp"

// Searches along a function of one number. A Vec2 here is a place and the value there.
namespace linelab {

/// Gives nan where it has no value.
using RealFunction = std::function<double(double)>;

/// Whether a value that lies from the first to the second would matter.
using Matters = std::function<bool(double, double)>;

/// Even steps, and a point very near each end, which shows which way the curve leaves it.
std::vector<Vec2> even_points(const RealFunction& curve, double from, double to, int steps);

/// Adds points near to where the curve stops having a value, as near as matters.
void add_edges(const RealFunction& curve, std::vector<Vec2>& points, const Matters& matters);

/// Adds the turning points, each placed for as long as its value may matter. If the curve `may_jump`, one that proves
/// to be the edge of a jump is placed no further.
void add_turning_points(const RealFunction& curve, std::vector<Vec2>& points, const Matters& matters,
                        bool may_jump = false);

/// Even steps and turning points, between which a smooth curve only rises or only falls, as far as that matters.
std::vector<Vec2> monotone_points(const RealFunction& curve, double from, double to, int steps, const Matters& matters);

/// Where the curve is 0, between two points on either side of that. Across a jump, the place of the jump.
double root_between(const RealFunction& curve, Vec2 a, Vec2 b, int most_tries = 100);

/// Brings two such points together, until the curve looks straight between them. False if it jumps there instead.
bool closes_on_a_root(const RealFunction& curve, Vec2& a, Vec2& b);

/// The place nearest to `outside` that is still `inside`, to the last digits unless there are fewer halvings.
double boundary_between(const std::function<bool(double)>& is_inside, double inside, double outside, int halvings = 42);

}  // namespace linelab
