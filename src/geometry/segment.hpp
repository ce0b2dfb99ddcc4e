#pragma once

#include "geometry/vec.hpp"

namespace linelab {

struct Segment {
    Vec2 from{};
    Vec2 to{};

    bool operator==(const Segment&) const = default;
};

/// The point of the segment that is nearest to p. The segment may have no length.
Vec2 closest_point(Segment segment, Vec2 p);

}  // namespace linelab
