#include "widgets/motion/scene_drawing.hpp"

#include <array>

#include "geometry/angle.hpp"
#include "physics/scene/placement.hpp"
#include "text/message.hpp"
#include "widgets/figure.hpp"

namespace linelab {
namespace {

constexpr double weight_arrow = 115;  // before Ui::scale, on Earth
constexpr double least_force = 1e-9;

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

Ink body_ink(std::size_t body) {
    constexpr std::array inks{Ink::line, Ink::positive, Ink::second, Ink::negative, Ink::distance, Ink::impulse};
    return body == 0 ? Ink::body : inks.at((body - 1) % inks.size());
}

Ink racer_ink(std::size_t body) {
    return body == 0 ? Ink::push : body_ink(body);
}

std::string body_title(const Scene& scene, std::size_t body) {
    const std::string& name = scene.bodies.at(body).name;
    return name.empty() ? fmt::format("body {number}", "number"_a = body + 1) : name;
}

void draw_walls(Canvas& canvas, const Scene& scene) {
    if (!canvas.ui().drawing) return;
    for (const Wall& wall : scene.walls) canvas.segment(wall.from, wall.to, {Ink::text, 3.2});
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
    canvas.angle(low, level, sweep, Ink::muted, equation({"θ", given(degrees(std::abs(sweep)), "°", 1, 1)}), radius);
}

void draw_body(Canvas& canvas, const Scene& scene, std::size_t body, const State& state) {
    const Shape& shape = scene.bodies[body].shape;
    const Ink ink = body_ink(body);
    if (scene.bodies.size() == 1) {
        draw_shape(canvas, shape, state, ink, {Ink::text, 2});
    } else {
        // An outline is wider than those that are drawn over it, so that bodies in one place all show.
        const double width = 1.8 + 1.5 * static_cast<double>(std::min<std::size_t>(2, scene.bodies.size() - 1 - body));
        draw_shape(canvas, shape, state, {ink, body == 0 ? 0.7 : 0.3}, {racer_ink(body), width});
    }
    // A ring marks a body that is too small to see.
    if (reach_of(shape) < canvas.metres(6)) canvas.circle(state.position, canvas.metres(11), {ink, 3});
    // Of a ladder, only the middle: the square of its whole length would drive every label away.
    const Vec2 size{std::min(1.4 * reach_of(shape), 4 * extent_towards(shape, {0, 1})) * canvas.camera().zoom()};
    canvas.labels().avoid(Rect::around(canvas.camera().to_screen(state.position), size), 2);
}

void draw_ghost(Canvas& canvas, const Shape& shape, const State& state, Ink ink) {
    draw_shape(canvas, shape, state, {ink, ink == Ink::body ? 0.28 : 0.14}, {{Ink::muted, 0.3}, 1});
}

double longest_arrow(const Canvas& canvas, double enlargement) {
    return std::min(canvas.metres(1.6 * enlargement * weight_arrow), 0.35 * canvas.camera().visible().height());
}

// The scale is that of the Earth, so that another planet shows as another length, until an arrow would grow too long.
double force_scale(const Canvas& canvas, const Scene& scene, std::size_t body, std::span<const ContactForce> contacts,
                   double enlargement) {
    const Body& pushed = scene.bodies.at(body);
    double largest = std::max(pushed.mass * scene.gravity, length(pushed.force));
    for (const ContactForce& contact : contacts)
        largest = std::max({largest, contact.normal_force, length(contact.friction)});
    const double usual = canvas.metres(enlargement * weight_arrow) / (pushed.mass * 9.81);
    const double longest = longest_arrow(canvas, enlargement);
    return largest * usual > longest ? longest / largest : usual;
}

void draw_force(Canvas& canvas, const Prediction& prediction, Vec2 point, Vec2 force, double scale, Ink ink,
                const std::string& name) {
    if (length(force) < least_force) return;
    canvas.followed_arrow(point, point + force * scale, {ink, 3.5},
                          equation({name, prediction.answer(amount(length(force), "N"))}));
}

void draw_forces(Canvas& canvas, const Prediction& prediction, const Scene& scene, std::size_t body,
                 const Sample& sample) {
    const double scale = force_scale(canvas, scene, body, sample.contacts);
    const auto draw = [&](Vec2 point, Vec2 force, Ink ink, const char* name) {
        draw_force(canvas, prediction, point, force, scale, ink, name);
    };
    // The arrows' lengths would give the answers away.
    if (!prediction.hides(Answer::values) && !prediction.hides(Answer::verdict)) {
        for (const ContactForce& contact : sample.contacts) {
            draw(contact.point, contact.normal * contact.normal_force, Ink::normal, "N");
            draw(contact.point, contact.friction, Ink::friction, "f");
        }
    }
    draw(sample.state.position, {0, -scene.bodies[body].mass * scene.gravity}, Ink::weight, "mg");
    draw(sample.state.position, scene.bodies[body].force, Ink::push, "F");
    canvas.dot(sample.state.position, Ink::text, 4);
}

}  // namespace linelab
