#include "widgets/motion/scene_drawing.hpp"

#include <array>

#include "geometry/angle.hpp"
#include "physics/scene/placement.hpp"
#include "widgets/numbers.hpp"

namespace linelab {
namespace {

constexpr double weight_arrow = 115;  // before Ui::scale, on Earth
constexpr double least_force = 1e-9;

bool has_lanes(const Scene& scene) {
    return scene.walls.size() <= 40;
}

/// A hoop is hollow and a shell is pale inside; the spoke shows the turning.
void draw_round(Canvas& canvas, const Round& round, const State& state, Colour fill, const Stroke& stroke) {
    const bool hollow = round.kind == RoundKind::hoop || round.kind == RoundKind::shell;
    if (round.kind != RoundKind::hoop) canvas.disc(state.position, round.radius, fill.faded(hollow ? 0.4 : 1));
    if (hollow) {
        const double rim = std::min(7.0, 0.3 * round.radius / canvas.metres(1));
        canvas.circle(state.position, round.radius - canvas.metres(rim / 2), {fill, rim});
    }
    if (round.kind == RoundKind::sphere || round.kind == RoundKind::shell) {
        canvas.disc(state.position + round.radius * Vec2{-0.35, 0.4}, 0.22 * round.radius,
                    {Ink::canvas, 0.6 * fill.opacity});
    }
    canvas.circle(state.position, round.radius, stroke);
    canvas.segment(state.position, state.position + round.radius * direction(state.angle), {stroke.colour, 1.2});
}

void draw_shape(Canvas& canvas, const Shape& shape, const State& state, Colour fill, const Stroke& stroke) {
    if (const auto* round = std::get_if<Round>(&shape)) return draw_round(canvas, *round, state, fill, stroke);
    const std::vector<Vec2> corners = outline_at(shape, state);
    canvas.fill(corners, fill);
    canvas.outline(corners, stroke);
}

}  // namespace

std::vector<Vec2> outline_at(const Shape& shape, const State& state) {
    std::vector<Vec2> corners = corners_of(shape);
    if (const auto* round = std::get_if<Round>(&shape)) {
        for (int i = 0; i < 36; ++i) corners.push_back(round->radius * direction(i * pi / 18));
    }
    const Vec2 turn = direction(state.angle);
    for (Vec2& corner : corners) corner = state.position + rotated(corner, turn);
    return corners;
}

Vec2 lane_offset(const Canvas& canvas, const Scene& scene, std::size_t body) {
    if (!has_lanes(scene)) return {};
    const double spacing = std::min(34.0, 150.0 / static_cast<double>(scene.bodies.size()));
    return Vec2{0.4, 1} * canvas.metres(spacing * static_cast<double>(body));
}

Ink lane_ink(std::size_t body) {
    constexpr std::array inks{Ink::line, Ink::positive, Ink::second, Ink::negative, Ink::distance, Ink::impulse};
    return body == 0 ? Ink::body : inks.at((body - 1) % inks.size());
}

Ink racer_ink(std::size_t body) {
    return body == 0 ? Ink::push : lane_ink(body);
}

std::string body_title(const Scene& scene, std::size_t body) {
    const std::string& name = scene.bodies.at(body).name;
    return name.empty() ? "body " + std::to_string(body + 1) : name;
}

void draw_walls(Canvas& canvas, const Scene& scene) {
    if (!canvas.ui().drawing) return;
    const std::size_t lanes = has_lanes(scene) ? scene.bodies.size() : 1;
    const Rect sight = canvas.camera().visible().grown(canvas.metres(200));
    std::vector<Segment> shown;
    for (const Wall& wall : scene.walls) {
        if (const auto part = clipped(wall.segment(), sight)) shown.push_back(*part);
    }
    for (std::size_t lane = 1; lane < lanes; ++lane) {
        const Vec2 near = lane_offset(canvas, scene, lane - 1);
        const Vec2 far = lane_offset(canvas, scene, lane);
        for (const auto& [from, to] : shown) {
            canvas.fill(std::array{from + near, to + near, to + far, from + far}, {Ink::ground, 0.1});
            canvas.path(std::array{from + far, to + far}, {{lane_ink(lane), 0.8}, 2});
        }
    }
    for (const auto& [from, to] : shown) canvas.segment(from, to, {Ink::text, 3.2});
}

void draw_slope(Canvas& canvas, Segment slope) {
    const auto [low, high] = std::minmax(slope.from, slope.to, [](Vec2 a, Vec2 b) { return a.y < b.y; });
    if (high.y > 0) {
        const Vec2 foot = low.y >= 0 ? low : low - (high - low) * low.y / (high.y - low.y);
        canvas.fill(std::array{high, foot, Vec2{foot.x, 0}, Vec2{high.x, 0}}, {Ink::ground, 0.2});
    }
    if (low.y == high.y) return;
    const Vec2 level{high.x > low.x ? 1 : -1, 0};
    const double sweep = signed_angle(level, high - low);
    const double radius = std::min(70.0, 0.6 * distance(low, high) / canvas.metres(1));
    if (low.y != 0) canvas.segment(low, low + level * canvas.metres(radius + 12), {Ink::muted, 1, Dash::dashed});
    canvas.angle(low, level, sweep, Ink::muted, "θ = " + quantity(degrees(std::abs(sweep)), "°", 1), radius);
}

void draw_body(Canvas& canvas, const Shape& shape, const State& state, Ink ink) {
    draw_shape(canvas, shape, state, {ink, ink == Ink::body ? 1 : 0.75}, {Ink::text, 2});
    // A ring marks a body that is too small to see.
    if (reach_of(shape) < canvas.metres(6)) canvas.circle(state.position, canvas.metres(11), {ink, 3});
    // Of a ladder, only the middle: the square of its whole length would drive every label away.
    const Vec2 size{std::min(1.4 * reach_of(shape), 4 * extent_towards(shape, {0, 1})) * canvas.camera().zoom()};
    canvas.labels().avoid(Rect::around(canvas.camera().to_screen(state.position), size), 2);
}

void draw_ghost(Canvas& canvas, const Shape& shape, const State& state, Ink ink) {
    draw_shape(canvas, shape, state, {ink, ink == Ink::body ? 0.28 : 0.14}, {{Ink::muted, 0.3}, 1});
}

// The scale is that of the Earth, so that another planet shows as another length, until an arrow would grow too long.
double force_scale(const Canvas& canvas, const Scene& scene, std::size_t body) {
    const Body& pushed = scene.bodies.at(body);
    const double largest = std::max(pushed.mass * scene.gravity, length(pushed.force));
    return canvas.metres(weight_arrow) / std::max(pushed.mass * 9.81, largest / 1.6);
}

void draw_force(Canvas& canvas, Vec2 point, Vec2 force, double scale, Ink ink, const std::string& name) {
    const double size = length(force);
    if (size < least_force) return;
    const std::string value = quantity(size, "N", decimals_to_tell_apart(size, 0));
    canvas.arrow(point, point + force * scale, {ink, 3.5}, name + " = " + canvas.ui().answer(value));
}

void draw_forces(Canvas& canvas, const Scene& scene, std::size_t body, const Sample& sample) {
    const double scale = force_scale(canvas, scene, body);
    const Vec2 offset = lane_offset(canvas, scene, body);
    const Vec2 centre = sample.state.position + offset;
    // The arrows' lengths would give the answers away.
    if (!canvas.ui().hides(Answer::values) && !canvas.ui().hides(Answer::verdict)) {
        for (const ContactForce& contact : sample.contacts) {
            draw_force(canvas, contact.point + offset, contact.normal * contact.normal_force, scale, Ink::normal, "N");
            draw_force(canvas, contact.point + offset, contact.friction, scale, Ink::friction, "f");
        }
    }
    draw_force(canvas, centre, {0, -scene.bodies[body].mass * scene.gravity}, scale, Ink::weight, "mg");
    draw_force(canvas, centre, scene.bodies[body].force, scale, Ink::push, "F");
    canvas.dot(centre, Ink::text, 4);
}

}  // namespace linelab
