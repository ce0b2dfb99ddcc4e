#pragma once

#include <algorithm>

#include "geometry/segment.hpp"

// Tests in doubles that spare most pairs of segments the exact arithmetic.
namespace linelab {

/// 1 to the left of the segment's line and −1 to its right; 0 where rounding leaves it in doubt.
inline int sure_side(Segment segment, Vec2 p) {
    const auto size = [](Vec2 v) { return std::abs(v.x) + std::abs(v.y); };
    const Vec2 along = segment.to - segment.from;
    const Vec2 away = p - segment.from;
    const double reach = size(segment.from) + size(segment.to) + size(p);
    const double doubt = 1e-13 * reach * (size(along) + size(away) + 1e-13 * reach) + 1e-290;
    const double turn = cross(along, away);
    return int{turn > doubt} - int{turn < -doubt};
}

/// False if they meet, or may.
inline bool surely_apart(Segment a, Segment b) {
    return sure_side(a, b.from) * sure_side(a, b.to) > 0 || sure_side(b, a.from) * sure_side(b, a.to) > 0;
}

}  // namespace linelab
