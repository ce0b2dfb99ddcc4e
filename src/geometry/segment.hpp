#pragma once

#include "geometry/vec.hpp"

namespace linelab {

struct Segment {
    Vec2 from{};
    Vec2 to{};

    bool operator==(const Segment&) const = default;
};

/// How far along the segment the foot of p lies: 0 at `from`, 1 at `to`, and beyond. 0 if the segment has no length.
double place_along(Segment segment, Vec2 p);

/// The point at a place along the segment.
Vec2 point_at(Segment segment, double t);

/// The point of the segment that is nearest to p. The segment may have no length.
Vec2 closest_point(Segment segment, Vec2 p);

}  // namespace linelab
