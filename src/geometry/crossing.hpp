#pragma once

#include <optional>

#include "geometry/segment.hpp"

namespace linelab {

// NOLINTBEGIN(performance-unnecessary-value-param): by value suits doubles, and the reader of a copy

/// Where two endless lines meet: t of the way along the first segment, and u along the second.
template <class Vec>
struct MeetingOf {
    Scalar<Vec> t = 0;
    Scalar<Vec> u = 0;
};

enum class Shared { none, point, overlap };

/// What two segments have in common: the part of the first from t to t_end. For a point the two are equal.
template <class Vec>
struct CrossingOf {
    Shared shared = Shared::none;
    Scalar<Vec> t = 0;
    Scalar<Vec> t_end = 0;
};

using Crossing = CrossingOf<Vec2>;

/// Whether a place along a segment is on it. The ends are.
bool within(const auto& place) {
    return place >= 0 && place <= 1;
}

/// Nothing if the segments are parallel, or one has no length.
template <class Vec = Vec2>
std::optional<MeetingOf<Vec>> lines_meet(SegmentOf<Vec> first, SegmentOf<Vec> second) {
    const Vec r = first.to - first.from;
    const Vec s = second.to - second.from;
    const Vec w = second.from - first.from;
    if (cross(r, s) == 0) return std::nullopt;
    return MeetingOf<Vec>{cross(w, s) / cross(r, s), cross(w, r) / cross(r, s)};
}

template <class Vec = Vec2>
CrossingOf<Vec> crossing(SegmentOf<Vec> first, SegmentOf<Vec> second) {
    Vec r = first.to - first.from;
    Vec s = second.to - second.from;
    Vec w = second.from - first.from;
    if (Scalar<Vec> det = cross(r, s); det != 0) {
        Scalar<Vec> t = cross(w, s) / det;
        Scalar<Vec> u = cross(w, r) / det;
        if (t < 0 || t > 1 || u < 0 || u > 1) return {};
        return {Shared::point, t, t};
    }
    if (cross(w, r) != 0 || cross(w, s) != 0) return {};  // parallel
    if (dot(r, r) == 0) return {dot(w, w + s) > 0 ? Shared::none : Shared::point, 0, 0};
    Scalar<Vec> t3 = dot(w, r) / dot(r, r);  // on one line
    Scalar<Vec> t4 = dot(w + s, r) / dot(r, r);
    Scalar<Vec> start = std::max<Scalar<Vec>>(std::min(t3, t4), 0);
    Scalar<Vec> end = std::min<Scalar<Vec>>(std::max(t3, t4), 1);
    if (start > end) return {};
    return {start < end ? Shared::overlap : Shared::point, start, end};
}

// NOLINTEND(performance-unnecessary-value-param)

}  // namespace linelab
