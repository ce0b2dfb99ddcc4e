// The part of scene_drawing.hpp that draws a whole session.
#include <ranges>

#include "physics/scene/placement.hpp"
#include "widgets/motion/scene_drawing.hpp"
#include "widgets/numbers.hpp"

namespace linelab {
namespace {

constexpr int most_ghosts = 12;
constexpr int events_searched = 500;

State shifted(State state, Vec2 offset) {
    state.position += offset;
    return state;
}

/// In predict mode, only the part already travelled.
void draw_path(Canvas& canvas, const Recording& recording, std::size_t body, double now, const Stroke& stroke) {
    if (!canvas.ui().drawing) return;
    std::vector<Vec2> path = recording.path(body, now, canvas.ui().hides(Answer::path) ? now : HUGE_VAL);
    const Vec2 offset = lane_offset(canvas, recording.scene_at(now), body);
    for (Vec2& point : path) point += offset;
    canvas.path(path, stroke);
}

void draw_ghosts(Canvas& canvas, const Recording& recording, std::size_t body, double now) {
    if (canvas.ui().hides(Answer::path)) return;
    const Vec2 offset = lane_offset(canvas, recording.scene_at(now), body);
    const auto ghost = [&](double time, const State& state) {
        draw_ghost(canvas, recording.scene_at(time).bodies[body].shape, shifted(state, offset), lane_ink(body));
    };
    const double reach = reach_of(recording.scene_at(now).bodies[body].shape);
    std::optional<Vec2> last;
    int count = 0;
    for (const Event* event : recording.events(body) | std::views::take(events_searched)) {
        if (event->kind != EventKind::impact || (last && distance(*last, event->after.position) < 2 * reach)) continue;
        if (++count > most_ghosts) break;
        last = event->after.position;
        ghost(event->time, event->after);
    }
    const auto rest = recording.rest_time(body);
    if (!rest || *rest <= now) return;
    const State stopped = recording.state_at(body, *rest);
    ghost(*rest, stopped);
    const double clearance = reach / canvas.metres(1);
    canvas.label(stopped.position + offset, "stops", {Ink::muted, {0, 1}, false, type_size::small, clearance});
}

void draw_start(Canvas& canvas, const Recording& recording, std::size_t body, const State& present) {
    const Scene& scene = recording.scene_at(0);
    const Shape& shape = scene.bodies[body].shape;
    const State start = shifted(recording.state_at(body, 0), lane_offset(canvas, scene, body));
    if (distance(start.position, present.position) < reach_of(shape)) return;
    canvas.outline(outline_at(shape, start), {Ink::muted, 1.4, Dash::dashed});
    if (scene.bodies.size() > 1) return;
    canvas.label(start.position, "start",
                 {Ink::muted, {1, 0}, false, type_size::small, reach_of(shape) / canvas.metres(1)});
}

void draw_pins(Canvas& canvas, const Session& session) {
    const double now = session.time();
    for (std::size_t pin = 0; pin < session.pinned().size(); ++pin) {
        const Recording& recording = session.pinned()[pin];
        const Scene& scene = recording.scene_at(now);
        const std::vector<Wall>& present = session.document.scene.walls;
        for (std::size_t i = 0; i < scene.walls.size(); ++i) {
            const Segment wall = scene.walls[i].segment();
            if (i < present.size() && present[i].segment() == wall) continue;
            canvas.segment(wall.from, wall.to, {{Ink::muted, 0.6}, 1.5, Dash::dashed});
        }
        for (std::size_t body = 0; body < recording.body_count(); ++body) {
            const Shape& shape = scene.bodies[body].shape;
            const State state =
                shifted(recording.state_at(body, now), lane_offset(canvas, recording.scene_at(now), body));
            draw_path(canvas, recording, body, now, {{Ink::muted, 0.5}, 1.2});
            draw_ghost(canvas, shape, state, Ink::muted);
            canvas.outline(outline_at(shape, state), {Ink::muted, 1.5});
            const LabelStyle style{Ink::muted, {0.3, 1}, true, type_size::small, reach_of(shape) / canvas.metres(1)};
            if (body == 0) canvas.label(state.position, pin_title(session, pin), style);
        }
    }
}

/// A long, thin body has its name on its flank, since beyond its reach the name could be another's.
void draw_name(Canvas& canvas, const Scene& scene, std::size_t body, const State& state) {
    const Shape& shape = scene.bodies[body].shape;
    const double flank = extent_towards(shape, {0, 1});
    const bool thin = flank < 0.4 * reach_of(shape);
    const Vec2 side = thin ? perp(direction(state.angle)) : Vec2{1, 0.4};
    const double clearance = (thin ? flank : reach_of(shape)) / canvas.metres(1) + 3;
    canvas.label(state.position, shortened(canvas.ui(), body_title(scene, body), small_text, canvas.ui().px(200)),
                 {body == 0 ? Ink::text : lane_ink(body), side, true, type_size::small, clearance});
}

/// The user has moved the view away: it goes with the body while that moves, and otherwise points to it.
void keep_in_sight(Canvas& canvas, const Session& session, Vec2 position) {
    canvas.follow(position, session.playing());
    const Rect sight = canvas.camera().visible();
    if (sight.contains(position)) return;
    const Vec2 edge = sight.grown(-canvas.metres(12)).nearest_to(position);
    const Vec2 tail = edge - normalize(position - edge) * canvas.metres(40);
    canvas.arrow(tail, edge, {Ink::accent, 4});
    canvas.label(tail, "F shows the body", {.colour = Ink::accent, .side = tail - edge, .size = type_size::small});
}

double slope_degrees(const Wall& wall) {
    return std::abs(degrees(slope_of(wall)));
}

}  // namespace

void draw_run(Canvas& canvas, Session& session, const RunLook& look) {
    session.apply_edits();
    const Recording& recording = session.recording();
    const double now = session.time();
    const Scene& scene = recording.scene_at(now);
    const std::size_t count = recording.body_count();
    draw_walls(canvas, scene);
    draw_pins(canvas, session);
    if (count == 0) return;
    for (std::size_t body = count; body-- > 0;) {
        const Shape& shape = scene.bodies[body].shape;
        const State state = shifted(recording.state_at(body, now), lane_offset(canvas, scene, body));
        if (look.ghosts && body == session.watched_body) draw_ghosts(canvas, recording, body, now);
        draw_path(canvas, recording, body, now, {body == 0 ? Ink::muted : lane_ink(body), 1.8, Dash::dotted});
        draw_start(canvas, recording, body, state);
        draw_body(canvas, shape, state, lane_ink(body));
        if (count == 1) continue;
        canvas.follow(recording.state_at(body, now).position);
        draw_name(canvas, scene, body, state);
    }
    const Sample sample = recording.sample(session.watched_body, now);
    if (look.forces) draw_forces(canvas, scene, session.watched_body, sample);
    keep_in_sight(canvas, session, sample.state.position);
}

std::string pin_name(std::size_t pin) {
    return std::string("pin ") + static_cast<char>('A' + pin);
}

std::string pin_title(const Session& session, std::size_t pin) {
    const Scene& was = session.pinned().at(pin).scene_at(session.time());
    const Scene& is = session.document.scene;
    std::vector<std::string> parts;
    const auto compare = [&](const std::string& name, double pinned, double present, std::string_view unit) {
        const std::string part = name + " = " + with_unit(trimmed(pinned, unit == "°" ? 1 : 3), unit);
        if (std::abs(pinned - present) > 1e-9 && std::ranges::count(parts, part) == 0) parts.push_back(part);
    };
    for (std::size_t i = 0; i < std::min(was.walls.size(), is.walls.size()); ++i) {
        const Surface& old = was.walls[i].surface;
        const Surface& now = is.walls[i].surface;
        compare("µ", old.friction, now.friction, "");
        if (old.friction == now.friction) compare("µs", old.static_friction, now.static_friction, "");
        compare("e", old.restitution, now.restitution, "");
        compare("θ", slope_degrees(was.walls[i]), slope_degrees(is.walls[i]), "°");
    }
    compare("g", was.gravity, is.gravity, "m/s²");
    if (!was.bodies.empty() && !is.bodies.empty()) {
        compare("m", was.bodies[0].mass, is.bodies[0].mass, "kg");
        compare("F", length(was.bodies[0].force), length(is.bodies[0].force), "N");
    }
    std::string title = pin_name(pin);
    for (std::size_t i = 0; i < std::min<std::size_t>(parts.size(), 3); ++i) title += (i == 0 ? ": " : ", ") + parts[i];
    return title;
}

}  // namespace linelab
