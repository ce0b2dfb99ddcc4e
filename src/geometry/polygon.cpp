#include "geometry/polygon.hpp"

#include <algorithm>
#include <numeric>

#include <glm/common.hpp>

#include "geometry/crossing.hpp"

namespace linelab {
namespace {

/// Adds up term(a, b) over the sides, with both ends measured from `origin` so that far-off polygons keep their digits.
template <class Term>
auto sum_over_sides(std::span<const Vec2> corners, Vec2 origin, Term term) {
    decltype(term(origin, origin)) sum{};
    for (std::size_t i = 0; i < corners.size(); ++i) {
        sum += term(corners[i] - origin, corners[(i + 1) % corners.size()] - origin);
    }
    return sum;
}

}  // namespace

double signed_area(std::span<const Vec2> corners) {
    if (corners.empty()) return 0;
    return sum_over_sides(corners, corners[0], [](Vec2 a, Vec2 b) { return cross(a, b); }) / 2;
}

Vec2 centroid(std::span<const Vec2> corners) {
    const Vec2 moment = sum_over_sides(corners, corners[0], [](Vec2 a, Vec2 b) { return cross(a, b) * (a + b); });
    return corners[0] + moment / (6 * signed_area(corners));
}

double inertia_per_mass(std::span<const Vec2> corners) {
    const auto triangle = [](Vec2 a, Vec2 b) { return cross(a, b) * (dot(a, a) + dot(a, b) + dot(b, b)); };
    return sum_over_sides(corners, centroid(corners), triangle) / (12 * signed_area(corners));
}

bool contains(std::span<const Vec2> corners, Vec2 p) {
    const auto crosses_ray = [](Vec2 a, Vec2 b) {
        return int{(a.y > 0) != (b.y > 0) && (cross(a, b) > 0) == (b.y > 0)};
    };
    return sum_over_sides(corners, p, crosses_ray) % 2 == 1;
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
            const Shared shared = crossing(sides[i], sides[j]).shared;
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
