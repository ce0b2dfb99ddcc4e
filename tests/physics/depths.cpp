#include "physics/depths.hpp"

#include <algorithm>

#include "geometry/polygon.hpp"

namespace linelab {
namespace {

/// How far the wall reaches into the polygon, at its ends and midway between its crossings of the outline.
double depth_in(const std::vector<Vec2>& corners, Segment wall) {
    const Vec2 along = wall.to - wall.from;
    std::vector<double> cuts{0, 0, 1, 1};
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const Vec2 a = corners[i] - wall.from;
        const Vec2 b = corners[(i + 1) % corners.size()] - wall.from;
        if ((cross(along, a) > 0) == (cross(along, b) > 0)) continue;
        cuts.push_back(std::clamp(cross(a, b) / cross(along, b - a), 0.0, 1.0));
    }
    std::ranges::sort(cuts);
    double depth = 0;
    for (std::size_t i = 1; i < cuts.size(); ++i) {
        const Vec2 p = wall.from + (cuts[i - 1] + cuts[i]) / 2 * along;
        if (contains(corners, p)) depth = std::max(depth, distance_to_outline(corners, p));
    }
    return depth;
}

/// How far a rod and a wall are through each other.
double depth_across(Segment rod, Segment wall) {
    const auto through = [](Segment one, Segment other) {
        const Vec2 normal = perp(normalize(other.to - other.from));
        const auto [low, high] = std::minmax({dot(one.from - other.from, normal), dot(one.to - other.from, normal)});
        return std::min(-low, high);
    };
    return std::min(through(rod, wall), through(wall, rod));
}

}  // namespace

double distance_to_outline(const std::vector<Vec2>& corners, Vec2 p) {
    double least = HUGE_VAL;
    for (std::size_t i = 0; i < corners.size(); ++i) {
        least = std::min(least, distance(p, closest_point({corners[i], corners[(i + 1) % corners.size()]}, p)));
    }
    return least;
}

std::vector<Vec2> points_of(const Shape& shape, const State& state) {
    std::vector<Vec2> points = corners_of(shape);
    if (points.empty()) points.emplace_back(0, 0);
    const Vec2 turn = direction(state.angle);
    for (Vec2& point : points) point = state.position + rotated(point, turn);
    return points;
}

double Placed::depth_of(Vec2 point) const {
    const double depth = reach - distance(centre, point);
    if (depth <= 0 || points.size() == 1) return depth;
    return contains(points, point) ? distance_to_outline(points, point) : 0;
}

double Placed::depth_of(Segment wall) const {
    const double depth = reach - distance(centre, closest_point(wall, centre));
    if (depth <= 0 || points.size() == 1) return depth;
    return points.size() == 2 ? depth_across({points[0], points[1]}, wall) : depth_in(points, wall);
}

double Placed::depth_of(const Placed& other) const {
    const double apart = distance(centre, other.centre) - reach - other.reach;
    if (apart >= 0 || (points.size() == 1 && other.points.size() == 1)) return -apart;
    if (other.points.size() == 1) return other.depth_of(*this);
    double depth = other.depth_of(points[0]);
    for (const Segment side : sides_of(other.points)) depth = std::max(depth, depth_of(side));
    return depth;
}

}  // namespace linelab
