#pragma once

#include "geometry/line.hpp"
#include "geometry/segment.hpp"

namespace linelab {

/// A filled circle. Its radius is not negative.
struct Circle {
    Vec2 centre{};
    double radius = 0;
};

/// Whether the circle and the endless line share a point. A tangent does.
bool touches_line(Circle circle, Line line);

/// Whether p is inside the circle or on it.
bool covers(Circle circle, Vec2 p);

/// Whether the circle and the segment share a point. A segment of no length is a point.
bool touches_segment(Circle circle, Segment segment);

}  // namespace linelab
