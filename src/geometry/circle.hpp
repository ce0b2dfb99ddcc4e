#pragma once

#include "geometry/distance.hpp"

namespace linelab {

// NOLINTBEGIN(performance-unnecessary-value-param): by value suits doubles, and the reader of a copy

/// A filled circle. Its radius is not negative.
template <class Vec>
struct CircleOf {
    Vec centre{};
    Scalar<Vec> radius = 0;
};

using Circle = CircleOf<Vec2>;

// |distance| <= r, squared and multiplied out:
// no root and no division. A tangent touches.
template <class Vec = Vec2>
bool touches_line(CircleOf<Vec> circle, LineOf<Vec> line) {
    Scalar<Vec> s = side(line, circle.centre);
    Scalar<Vec> r = circle.radius;
    Scalar<Vec> limit = r * r * (line.a * line.a + line.b * line.b);
    return s * s <= limit;
}

template <class Vec = Vec2>
bool touches_segment(CircleOf<Vec> circle, SegmentOf<Vec> segment) {
    Vec q = closest_point(segment, circle.centre);
    Vec gap = circle.centre - q;
    return dot(gap, gap) <= circle.radius * circle.radius;
}

/// The circle cuts the line at the foot of its centre ± h (−b, a). This is h², which is negative if it misses.
template <class Vec = Vec2>
Scalar<Vec> half_chord_squared(CircleOf<Vec> circle, LineOf<Vec> line) {
    const Scalar<Vec> s = side(line, circle.centre);
    const Scalar<Vec> n2 = dot(line.normal(), line.normal());
    return (circle.radius * circle.radius * n2 - s * s) / (n2 * n2);
}

// NOLINTEND(performance-unnecessary-value-param)

}  // namespace linelab
