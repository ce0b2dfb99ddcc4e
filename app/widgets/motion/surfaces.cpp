#include "widgets/motion/surfaces.hpp"

#include <algorithm>

#include "document/document.hpp"
#include "physics/scene/track.hpp"

namespace linelab {
namespace {

constexpr double most_friction_of_ice = 0.05;
constexpr double shortest_wall = 50;  // that has room for a texture, before Ui::scale
/// With more, each is too short to show a texture.
constexpr std::size_t most_edges = 200;

/// The stretch of the edge that may be in sight, as distances along it.
std::optional<std::pair<double, double>> stretch_in_sight(const Canvas& canvas, const Edge& edge) {
    const Rect sight = canvas.camera().visible().grown(canvas.metres(20));
    if (edge.is_arc()) {
        const bool is_vast = edge.length > 4 * length(sight.size());
        if (is_vast || !edge.bounds().meets({sight.min, sight.max})) return std::nullopt;
        return std::pair{0.0, edge.length};
    }
    const auto part = clipped({edge.from, edge.to}, sight);
    if (!part) return std::nullopt;
    return std::pair{distance(edge.from, part->from), distance(edge.from, part->to)};
}

/// On the right of the edge. `start` is how far along its track it begins, so that the hatching runs on across joins.
void draw_surface(Canvas& canvas, const Edge& edge, double start, double friction) {
    const auto stretch = stretch_in_sight(canvas, edge);
    if (!stretch) return;
    const auto [from, to] = *stretch;
    const auto beneath = [&](double along, Vec2 offset) {
        const Vec2 point = edge.point_at(along);
        return point + rotated(offset, edge.heading_at(point)) * canvas.metres(1);
    };
    if (friction <= most_friction_of_ice) {
        const int steps = edge.is_arc() ? 12 : 1;
        std::vector<Vec2> band;
        band.reserve(static_cast<std::size_t>(steps) + 1);
        for (int i = 0; i <= steps; ++i) band.push_back(beneath(std::lerp(from, to, 1.0 * i / steps), {0, -5}));
        return canvas.path(band, {{Ink::velocity, 0.22}, 8});
    }
    const double roughness = std::min(1.0, friction / 0.7);
    const double pitch = canvas.metres(std::round(1 / std::lerp(1 / 40.0, 1 / 5.0, roughness)));
    const double depth = std::lerp(6, 11, roughness);
    const Stroke stroke{{Ink::friction, std::lerp(0.4, 0.75, roughness)}, 1.4};
    const double first = std::ceil((start + from) / pitch) * pitch - start;
    for (int i = 0; first + i * pitch < to; ++i)
        canvas.segment(edge.point_at(first + i * pitch), beneath(first + i * pitch, {-0.6 * depth, -depth}), stroke);
}

}  // namespace

void draw_surfaces(Canvas& canvas, const Scene& scene) {
    if (edge_count(scene) > most_edges) return;
    for (const Wall& wall : scene.walls) {
        if (distance(wall.from, wall.to) < canvas.metres(shortest_wall)) continue;
        const bool heads_right = wall.to.x > wall.from.x || (wall.to.x == wall.from.x && wall.to.y < wall.from.y);
        const Edge edge = heads_right ? edge_between(wall.from, wall.to) : edge_between(wall.to, wall.from);
        draw_surface(canvas, edge, heads_right ? 0 : -edge.length, wall.surface.friction);
    }
    for (const Track& track : scene.tracks) {
        for (const TrackEdge& edge : edges_of(track)) draw_surface(canvas, edge, edge.start, edge.surface.friction);
    }
}

}  // namespace linelab
