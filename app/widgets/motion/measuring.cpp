#include "widgets/motion/measuring.hpp"

#include "editing/attachments.hpp"
#include "geometry/angle.hpp"
#include "physics/scene/track.hpp"
#include "widgets/motion/scene_drawing.hpp"
#include "widgets/numbers.hpp"

namespace linelab {
namespace {

constexpr Ink ink = Ink::push;

Vec2 in_view(const Camera& camera, double across, double up) {
    return camera.visible().point(across, up);
}

/// The points first, then the walls and tracks, then the grid.
Vec2 clung(const Canvas& canvas, const Session& session, std::vector<Vec2> points, Vec2 wanted) {
    if (canvas.ui().free_drag) return wanted;
    const Scene& scene = session.recording().scene_at(session.time());
    std::vector<Vec2> on_walls;
    for (const Wall& wall : scene.walls) {
        points.insert(points.end(), {wall.from, wall.to});
        on_walls.push_back(closest_point(wall.segment(), wanted));
    }
    for (const Track& track : scene.tracks) {
        for (const Edge& edge : edges_of(track)) {
            points.insert(points.end(), {edge.from, edge.to});
            on_walls.push_back(wanted - edge.offset_of(wanted));
        }
    }
    std::ranges::copy(anchors_of(scene), std::back_inserter(points));
    for (std::size_t body = 0; body < scene.bodies.size(); ++body) {
        const State state = session.recording().state_at(body, session.time());
        points.push_back(state.position);
        for (const Vec2 corner : corners_of(scene.bodies[body].shape))
            points.push_back(state.position + rotated(corner, state.angle));
    }
    for (const std::vector<Vec2>& magnets : {points, on_walls}) {
        const auto nearest = std::ranges::min_element(magnets, {}, [&](Vec2 point) { return distance(point, wanted); });
        if (nearest != magnets.end() && distance(*nearest, wanted) < canvas.metres(14)) return *nearest;
    }
    return canvas.snap(wanted);
}

void draw_ruler(Canvas& canvas, Vec2 from, Vec2 to) {
    const double span = distance(from, to);
    const Vec2 way = span > 0 ? (to - from) / span : Vec2{1, 0};
    const Vec2 depth = -perp(way) * canvas.metres(20);
    canvas.fill(std::array{from, to, to + depth, from + depth}, {Ink::body, 0.45});
    canvas.segment(from, to, {ink, 2});
    const double step = round_step(canvas.metres(8));
    for (const double along : multiples_between(0, span, step)) {
        const bool major = std::lround(along / step) % 5 == 0;
        canvas.segment(from + along * way, from + along * way + depth * (major ? 0.65 : 0.35), {ink, 1});
    }
    canvas.label((from + to) / 2.0, quantity(span, "m", 3), {.colour = ink, .side = perp(way), .bold = true});
}

void draw_protractor(Canvas& canvas, Vec2 corner, Vec2 first, Vec2 second) {
    canvas.segment(corner, first, {ink, 2});
    canvas.segment(corner, second, {ink, 2});
    if (first == corner || second == corner) return;
    const Vec2 from = normalize(first - corner);
    const double sweep = signed_angle(from, second - corner);
    const double radius = canvas.metres(84);
    std::vector<Vec2> sector{corner};
    for (int i = 0; i <= 30; ++i) sector.push_back(corner + radius * rotated(from, sweep * i / 30));
    canvas.fill(sector, {Ink::body, 0.45});
    for (const double tick : multiples_between(0, std::abs(sweep), radians(10.0))) {
        const Vec2 spoke = radius * rotated(from, std::copysign(tick, sweep));
        canvas.segment(corner + 0.88 * spoke, corner + spoke, {ink, 1});
    }
    canvas.angle(corner, from, sweep, ink, term(quantity(degrees(std::abs(sweep)), "°", 1), ink), 84);
}

}  // namespace

void toggle_ruler(Tools& tools, const Camera& camera) {
    tools.ruler =
        tools.ruler ? std::nullopt : std::optional(std::array{in_view(camera, 0.4, 0.62), in_view(camera, 0.65, 0.62)});
}

void toggle_protractor(Tools& tools, const Camera& camera) {
    const std::array placed{in_view(camera, 0.5, 0.4), in_view(camera, 0.7, 0.4), in_view(camera, 0.66, 0.56)};
    tools.protractor = tools.protractor ? std::nullopt : std::optional(placed);
}

void show_instruments(Canvas& canvas, const Session& session, Tools& tools) {
    if (!tools.ruler && !tools.protractor) return;
    const std::vector<Vec2> points = canvas.handle_points();
    const auto end = [&](const WidgetName& name, Vec2& point) {
        // The arrow keys go by the grid: a magnet would never let go.
        const bool dragged = canvas.is_dragged(name.id);
        const bool moved = canvas.handle(name, point, {.ink = ink, .look = HandleLook::ring, .snaps = !dragged});
        if (moved && dragged) point = clung(canvas, session, points, point);
    };
    if (tools.ruler) {
        auto& [from, to] = *tools.ruler;
        end({"ruler/start", "Ruler start"}, from);
        end({"ruler/end", "Ruler end"}, to);
        draw_ruler(canvas, from, to);
    }
    if (tools.protractor) {
        auto& [corner, first, second] = *tools.protractor;
        end({"protractor/corner", "Protractor corner"}, corner);
        end({"protractor/first", "First arm"}, first);
        end({"protractor/second", "Second arm"}, second);
        draw_protractor(canvas, corner, first, second);
    }
}

}  // namespace linelab
