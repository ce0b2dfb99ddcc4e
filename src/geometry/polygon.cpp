#include "geometry/polygon.hpp"

#include <algorithm>
#include <numeric>

#include <glm/common.hpp>

#include "geometry/crossing.hpp"
#include "geometry/exact.hpp"
#include "geometry/filter.hpp"
#include "geometry/plate.hpp"

namespace linelab {
namespace {

/// As on paper, so that a corner typed on to a side is on it.
Shared shared_by(Segment a, Segment b) {
    if (surely_apart(a, b)) return Shared::none;
    const bool joined = a.to == b.from || a.from == b.to;
    if (joined && (sure_side(a, b.from) != 0 || sure_side(a, b.to) != 0)) return Shared::point;
    return crossing(exact(a), exact(b)).shared;
}

}  // namespace

double signed_area(std::span<const Vec2> corners) {
    return plate_of(corners).area;
}

Vec2 centroid(std::span<const Vec2> corners) {
    return plate_of(corners).centroid;
}

double inertia_per_mass(std::span<const Vec2> corners) {
    return plate_of(corners).inertia;
}

bool contains(std::span<const Vec2> corners, Vec2 p) {
    bool inside = false;
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const Vec2 a = corners[i] - p;
        const Vec2 b = corners[(i + 1) % corners.size()] - p;
        if ((a.y > 0) != (b.y > 0) && (cross(a, b) > 0) == (b.y > 0)) inside = !inside;
    }
    return inside;
}

std::vector<Segment> sides_of(std::span<const Vec2> corners) {
    std::vector<Segment> sides(corners.size());
    for (std::size_t i = 0; i < corners.size(); ++i) sides[i] = {corners[i], corners[(i + 1) % corners.size()]};
    return sides;
}

std::size_t longest_side(std::span<const Vec2> corners) {
    const std::vector<Segment> sides = sides_of(corners);
    const auto longest = std::ranges::max_element(sides, {}, [](Segment side) { return distance(side.from, side.to); });
    return static_cast<std::size_t>(longest - sides.begin());
}

std::vector<Vec2> keypoints_of(std::span<const Vec2> corners, int extra) {
    std::vector<Vec2> keypoints;
    for (const Segment side : sides_of(corners)) {
        for (int i = 0; i <= extra; ++i) keypoints.push_back(point_at(side, i / (extra + 1.0)));
    }
    return keypoints;
}

bool overlaps(std::span<const Vec2> corners, Segment segment) {
    const auto touches = [&](Segment side) { return crossing(side, segment).shared != Shared::none; };
    return contains(corners, segment.from) || std::ranges::any_of(sides_of(corners), touches);
}

bool is_simple(std::span<const Vec2> corners) {
    const std::vector<Segment> sides = sides_of(corners);
    for (std::size_t i = 0; i < sides.size(); ++i) {
        if (sides[i].from == sides[i].to) return false;
        for (std::size_t j = i + 1; j < sides.size(); ++j) {
            const bool neighbours = j == i + 1 || j - i + 1 == sides.size();
            const Shared shared = shared_by(sides[i], sides[j]);
            if (neighbours ? shared == Shared::overlap : shared != Shared::none) return false;
        }
    }
    return sides.size() >= 3;
}

Vec2 corner_average(std::span<const Vec2> corners) {
    return std::accumulate(corners.begin(), corners.end(), Vec2{}) / static_cast<double>(corners.size());
}

Bounds bounds_of(std::span<const Vec2> points) {
    Bounds bounds{points[0], points[0]};
    for (const Vec2 p : points) bounds = {glm::min(bounds.low, p), glm::max(bounds.high, p)};
    return bounds;
}

double box_inertia_per_mass(std::span<const Vec2> corners) {
    const Vec2 size = bounds_of(corners).size();
    return dot(size, size) / 12;
}

}  // namespace linelab
