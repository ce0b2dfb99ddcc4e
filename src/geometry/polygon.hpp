#pragma once

#include <span>
#include <vector>

#include <glm/common.hpp>

#include "geometry/segment.hpp"

namespace linelab {

/// Positive when the corners run counter-clockwise.
double signed_area(std::span<const Vec2> corners);

/// The centre of mass of a uniform plate. Needs an area; either winding.
Vec2 centroid(std::span<const Vec2> corners);

/// I / m of a uniform plate about its centroid, in m². Needs an area; either winding.
double inertia_per_mass(std::span<const Vec2> corners);

/// Even-odd rule; a point on the outline may count as either.
bool contains(std::span<const Vec2> corners, Vec2 p);

/// Side i runs from corner i to the next.
std::vector<Segment> sides_of(std::span<const Vec2> corners);

/// The index of the longest side. Needs a corner.
std::size_t longest_side(std::span<const Vec2> corners);

/// The corners, and `extra` more points spread evenly along each side, in order round the outline.
std::vector<Vec2> keypoints_of(std::span<const Vec2> corners, int extra);

/// Whether the segment touches the polygon or lies inside it.
bool overlaps(std::span<const Vec2> corners, Segment segment);

/// Whether there are three corners or more, and the outline never crosses, touches or retraces itself.
/// A corner on a straight side is allowed; a repeated corner is not. A simple polygon has an area.
bool is_simple(std::span<const Vec2> corners);

/// What games often take for the centre. Needs a corner.
Vec2 corner_average(std::span<const Vec2> corners);

/// The smallest upright rectangle round some points.
struct Bounds {
    Vec2 low{};
    Vec2 high{};

    [[nodiscard]] Vec2 size() const { return high - low; }
    /// Along each axis.
    [[nodiscard]] bool is_within(double reach, Vec2 p) const {
        return p.x >= low.x - reach && p.x <= high.x + reach && p.y >= low.y - reach && p.y <= high.y + reach;
    }
    [[nodiscard]] Bounds with(const Bounds& other) const { return {min(low, other.low), max(high, other.high)}; }
    [[nodiscard]] bool meets(const Bounds& other) const {
        return other.high.x >= low.x && other.low.x <= high.x && other.high.y >= low.y && other.low.y <= high.y;
    }
};

/// Needs a point.
Bounds bounds_of(std::span<const Vec2> points);

/// (w² + h²) / 12 of the bounding box: what games often take for inertia_per_mass().
double box_inertia_per_mass(std::span<const Vec2> corners);

}  // namespace linelab
