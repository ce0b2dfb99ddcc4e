#pragma once

#include "geometry/vec.hpp"

namespace linelab {

/// The turn from one direction to another: counter-clockwise is positive, from −π to π.
inline double signed_angle(Vec2 from, Vec2 to) {
    return elementary::atan2(cross(from, to), dot(from, to));
}

/// The angle whose direction() points this way, from −π to π.
inline double heading_of(Vec2 way) {
    return elementary::atan2(way.y, way.x);
}

}  // namespace linelab
