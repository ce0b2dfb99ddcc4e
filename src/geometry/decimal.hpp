#pragma once

#include "geometry/vec.hpp"

namespace linelab {

/// x − y and x + y as on paper, so that typed decimals can be compared with == and ≤. Never −0.
double minus(double x, double y);
double plus(double x, double y);
Vec2 minus(Vec2 p, Vec2 q);
Vec2 plus(Vec2 p, Vec2 q);

}  // namespace linelab
