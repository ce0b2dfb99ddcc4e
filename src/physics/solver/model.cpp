#include "physics/solver/model.hpp"

#include <algorithm>

#include "physics/solver/tolerances.hpp"

namespace linelab::solver {
namespace {

/// Drops points that repeat or lie along a side: they are no corners.
std::vector<Vec2> true_corners(std::vector<Vec2> points) {
    for (std::size_t i = points.size(); i-- > 0 && points.size() > 3;) {
        const Segment shortcut{points[(i + points.size() - 1) % points.size()], points[(i + 1) % points.size()]};
        if (distance(closest_point(shortcut, points[i]), points[i]) < tolerance::touch / 100) {
            points.erase(points.begin() + static_cast<std::ptrdiff_t>(i));
        }
    }
    return points;
}

}  // namespace

Model::Model(const Terrain& terrain, const Body& body, double gravity)
    : walls(terrain.walls),
      tree(terrain.tree),
      surface(body.surface),
      reach(reach_of(body.shape)),
      gyration(std::sqrt(inertia_per_mass(body.shape))),
      applied(body.force / body.mass - Vec2{0, gravity}, 0),
      pull(length(applied)) {
    const std::vector<Vec2> corners = true_corners(corners_of(body.shape));
    sides.reserve(corners.size());
    for (std::size_t i = 0; i < corners.size(); ++i) {
        sides.push_back({edge_between(corners[i], corners[(i + 1) % corners.size()])});
    }
    for (std::size_t i = 0; i < sides.size(); ++i) {
        const Vec2 behind = sides[side_before(i)].along;
        const Vec2 ahead = sides[i].along;
        sides[i].starts_convex = cross(behind, ahead) > 0;
        sides[i].inside = normalize(ahead - behind + perp(ahead + behind));
    }
    const auto& [low, high] = tree.bounds();
    resolution = tolerance::gap_rounding * (std::max({1.0, -low.x, -low.y, high.x, high.y}) + reach);
}

}  // namespace linelab::solver
