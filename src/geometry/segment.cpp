#include "geometry/segment.hpp"

#include <algorithm>

#include "geometry/decimal.hpp"

namespace linelab {

// 0 at the segment's start, 1 at its end.
double place_along(Segment segment, Vec2 p) {
    Vec2 r = minus(segment.to, segment.from);
    Vec2 w = minus(p, segment.from);
    if (dot(r, r) == 0) return 0;
    return plus(w.x * r.x, w.y * r.y) / dot(r, r);
}

Vec2 point_at(Segment segment, double t) {
    Vec2 r = minus(segment.to, segment.from);
    return plus(segment.from, t * r);
}

// The solver calls this on numbers that nobody typed, so it keeps every bit.
Vec2 closest_point(Segment segment, Vec2 p) {
    const Vec2 along = segment.to - segment.from;
    const double length_squared = dot(along, along);
    if (length_squared == 0) return segment.from;
    const double t = std::clamp(dot(p - segment.from, along) / length_squared, 0.0, 1.0);
    return segment.from + t * along;
}

}  // namespace linelab
