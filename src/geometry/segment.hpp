#pragma once

#include <algorithm>

#include "geometry/vec.hpp"

// Each formula in this folder is written once, for any vector type: Vec2 in the physics, ExactVec in the lessons. The
// code panel copies it from here, with double put in for Scalar<Vec>, so its comments are written for that reader.
namespace linelab {

// NOLINTBEGIN(performance-unnecessary-value-param): by value suits doubles, and the reader of a copy

template <class Vec>
using Scalar = typename Vec::value_type;

template <class Vec>
struct SegmentOf {
    Vec from{};
    Vec to{};

    bool operator==(const SegmentOf&) const = default;
};

using Segment = SegmentOf<Vec2>;

// Projects p: 0 at the segment's start, 1 at its end.
template <class Vec = Vec2>
Scalar<Vec> place_along(SegmentOf<Vec> segment, Vec p) {
    Vec v = segment.to - segment.from;
    Vec w = p - segment.from;
    if (dot(v, v) == 0) return 0;
    return dot(w, v) / dot(v, v);
}

template <class Vec = Vec2>
Vec point_at(SegmentOf<Vec> segment, Scalar<Vec> t) {
    return segment.from + t * (segment.to - segment.from);
}

// Past either end, that end is the closest point.
template <class Vec = Vec2>
Vec closest_point(SegmentOf<Vec> segment, Vec p) {
    Scalar<Vec> t = place_along(segment, p);
    return point_at(segment, std::clamp<Scalar<Vec>>(t, 0, 1));
}

// NOLINTEND(performance-unnecessary-value-param)

}  // namespace linelab
