#pragma once

#include <algorithm>

#include "geometry/polygon.hpp"

namespace linelab {

/// A segment, or a circular arc of up to a quarter turn.
struct Edge {
    Vec2 from{};
    Vec2 to{};
    Vec2 along{};      ///< the unit heading at `from`
    Vec2 along_end{};  ///< and at `to`
    double length = 0;
    double radius = 0;  ///< positive if it turns left, negative if right, and 0 if it is straight
    Vec2 centre{};

    [[nodiscard]] bool is_arc() const { return radius != 0; }
    [[nodiscard]] Vec2 end(int which) const { return which == 0 ? from : to; }
    /// The unit direction in which it leaves that end.
    [[nodiscard]] Vec2 inward(int which) const { return which == 0 ? along : -along_end; }
    /// How far p is on the edge's side of the line across that end.
    [[nodiscard]] double past(int which, Vec2 p) const { return dot(p - end(which), inward(which)); }
    /// The unit heading at the foot of p on the edge's line or circle.
    [[nodiscard]] Vec2 heading_at(Vec2 p) const {
        return !is_arc() || p == centre ? along : perp(normalize(radius > 0 ? p - centre : centre - p));
    }

    /// From the nearest point of the edge to p.
    [[nodiscard]] Vec2 offset_of(Vec2 p) const {
        return is_arc() ? offset_from_arc(p) : p - from - std::clamp(dot(p - from, along), 0.0, length) * along;
    }
    [[nodiscard]] Vec2 offset_from_arc(const Vec2& p) const;

    /// Whether it leaves that end on the side of a line that `normal` points to. If the two cannot be told apart within
    /// `run` of the end, `otherwise`.
    [[nodiscard]] bool leaves_towards(int which, Vec2 normal, double run, bool otherwise) const;
    /// Whether it parts measurably from a tangent within `run` of where they touch.
    [[nodiscard]] bool curves_within(double run) const;
    [[nodiscard]] Vec2 point_at(double distance) const;
    /// A box that holds it.
    [[nodiscard]] Bounds bounds() const;
};

Edge edge_between(Vec2 from, Vec2 to);

inline bool within(Vec2 offset, double radius) {
    return dot(offset, offset) <= radius * radius;
}

}  // namespace linelab
