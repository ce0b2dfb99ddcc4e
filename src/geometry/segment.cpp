#include "geometry/segment.hpp"

#include <algorithm>

namespace linelab {

Vec2 closest_point(Segment segment, Vec2 p) {
    const Vec2 along = segment.to - segment.from;
    const double length_squared = dot(along, along);
    if (length_squared == 0) return segment.from;
    const double t = std::clamp(dot(p - segment.from, along) / length_squared, 0.0, 1.0);
    return segment.from + t * along;
}

}  // namespace linelab
