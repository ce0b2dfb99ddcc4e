#pragma once

#include "geometry/line.hpp"

namespace linelab {

/// ax + by + c at p: positive where the normal points, and exactly 0 on the line.
double side(Line line, Vec2 p);

/// The distance from the line to p, with the sign of side().
double signed_distance(Line line, Vec2 p);

/// The foot of the perpendicular from p.
Vec2 foot(Line line, Vec2 p);

}  // namespace linelab
