#pragma once

#include "geometry/vec.hpp"

namespace linelab {

/// The other end of a wall that is given by an angle in degrees. A wall at a multiple of 90° is exactly level or
/// upright, one at 45° exactly diagonal, and one at 30° rises by exactly half its length.
Vec2 wall_end(Vec2 from, double angle_deg, double length);

}  // namespace linelab
