#include "geometry/circle.hpp"

#include "geometry/decimal.hpp"
#include "geometry/distance.hpp"

namespace linelab {

// |distance| <= r, squared and multiplied out:
// no root and no division. A tangent touches.
bool touches_line(Circle circle, Line line) {
    double s = side(line, circle.centre);
    double r = circle.radius;
    Vec2 n = line.normal();
    return minus(s * s, r * r * dot(n, n)) <= 0;
}

bool covers(Circle circle, Vec2 p) {
    Vec2 gap = minus(p, circle.centre);
    double r = circle.radius;
    return minus(dot(gap, gap), r * r) <= 0;
}

// Past either end, that end is the closest point.
bool touches_segment(Circle circle, Segment segment) {
    auto [p1, p2] = segment;
    auto line = line_through(p1, p2);
    double t = place_along(segment, circle.centre);
    if (!line || t <= 0) return covers(circle, p1);
    if (t >= 1) return covers(circle, p2);
    return touches_line(circle, *line);
}

}  // namespace linelab
