#include "widgets/questions/plain_figure.hpp"

#include "editing/building/picking.hpp"
#include "editing/scene_bounds.hpp"
#include "geometry/angle.hpp"
#include "physics/scene/placement.hpp"
#include "physics/scene/rigging.hpp"
#include "physics/scene/track.hpp"
#include "text/message.hpp"
#include "widgets/figure.hpp"
#include "widgets/motion/apparatus_drawing.hpp"
#include "widgets/motion/scene_drawing.hpp"

namespace linelab {
namespace {

/// Of an arrow that shows only a direction, before Ui::scale.
constexpr double arrow_length = 70;
/// With more, their names would hide the figure.
constexpr std::size_t most_named = 8;

LabelStyle small_label(Ink ink, Vec2 side, double clearance = 8) {
    return {ink, side, false, type_size::small, clearance};
}

void draw_sketch(Canvas& canvas, const PlainFigure& figure) {
    const Sketch& sketch = figure.sketch;
    for (const std::vector<Vec2>& plate : sketch.plates) {
        canvas.fill(plate, {Ink::body, 0.5});
        canvas.outline(plate, {Ink::text, 2});
    }
    for (const auto& [centre, radius] : sketch.circles) {
        canvas.disc(centre, radius, {Ink::second, 0.1});
        canvas.circle(centre, radius, {Ink::second, 2.5});
    }
    for (const auto& [from, to] : sketch.lines) canvas.endless_line(from, to, {Ink::text, 2.5});
    for (const auto& [from, to] : sketch.segments) canvas.segment(from, to, {Ink::text, 3});
    for (const auto& [from, to] : sketch.arrows) canvas.arrow(from, to, {Ink::velocity, 2.5});
    for (const auto& [name, place] : sketch.points) {
        if (name == figure.dragged) continue;
        canvas.dot(place, Ink::line, 5.5);
        canvas.label(place, named_point(name, canvas.coordinates(place)), {.clearance = 10});
    }
}

/// The givens name a part by its number. A slope is marked where its lower end is in sight.
void draw_named_walls(Canvas& canvas, const Scene& scene, bool names_parts) {
    const Rect sight = canvas.camera().visible();
    for (std::size_t i = 0; i < scene.walls.size(); ++i) {
        const Wall& wall = scene.walls[i];
        canvas.segment(wall.from, wall.to, {Ink::text, 3});
        const auto seen = clipped(wall.segment(), sight);
        if (!seen || i >= most_named || distance(seen->from, seen->to) < canvas.metres(arrow_length)) continue;
        if (names_parts)
            canvas.label(point_at(*seen, 0.5), fmt::format("wall {number}", "number"_a = i + 1),
                         small_label(Ink::muted, -perp(direction(slope_of(wall)))));
        const auto [low, high] = std::minmax(wall.from, wall.to, [](Vec2 a, Vec2 b) { return a.y < b.y; });
        if (high.y - low.y < 1e-9 || std::abs(high.x - low.x) < 1e-9 || !sight.contains(low)) continue;
        const Vec2 level{high.x > low.x ? 1 : -1, 0};
        canvas.segment(low, low + level * canvas.metres(arrow_length), {Ink::muted, 1, Dash::dashed});
        canvas.angle(low, level, signed_angle(level, high - low), Ink::muted, "θ", 56);
    }
}

void name_attachments(Canvas& canvas, const Scene& scene, std::span<const State> states) {
    const auto name = [&](const char* words, std::size_t count, const auto& place_of) {
        for (std::size_t i = 0; count > 1 && i < std::min(count, most_named); ++i)
            canvas.label(place_of(i), fmt::format(fmt::runtime(words), "number"_a = i + 1),
                         small_label(Ink::muted, {1, 1}, 12));
    };
    name("spring {number}", scene.springs.size(), [&](std::size_t i) {
        return (position_of(scene.springs[i].from, states) + position_of(scene.springs[i].to, states)) / 2.0;
    });
    name("rope {number}", scene.ropes.size(),
         [&](std::size_t i) { return point_at(spans_of(scene, scene.ropes[i], states).front(), 0.5); });
    name("track {number}", scene.tracks.size(), [&](std::size_t i) { return scene.tracks[i].from; });
}

/// Which way each body is launched and pushed. The arrows are all alike in length.
void draw_causes(Canvas& canvas, const Scene& scene, std::span<const Sample> samples, std::span<const State> states) {
    const auto arrow = [&](Vec2 from, Vec2 way, Ink ink, const std::string& name) {
        if (length(way) > 1e-9)
            canvas.followed_arrow(from, from + normalize(way) * canvas.metres(arrow_length), {ink, 3}, name);
    };
    for (std::size_t body = 0; body < states.size(); ++body) {
        const State& state = states[body];
        const Vec2 aside =
            state.velocity == Vec2{} ? Vec2{} : perp(normalize(state.velocity)) * std::copysign(1.0, state.velocity.x);
        const double clear =
            samples[body].contacts.empty() ? 0 : shown_reach(canvas, scene.bodies[body].shape) + canvas.metres(12);
        arrow(state.position + aside * clear, state.velocity, Ink::velocity, "v₀");
        arrow(state.position, scene.bodies[body].force, Ink::push, "F");
    }
    for (std::size_t i = 0; i < scene.forces.size(); ++i) {
        const Segment push = arrow_of(scene, scene.forces[i], states, canvas.metres(1));
        arrow(push.from, push.to - push.from, Ink::push,
              scene.forces.size() == 1 ? "F" : fmt::format("force {number}", "number"_a = i + 1));
    }
}

}  // namespace

PlainFigure figure_for(const Topic& topic, const Document& document, std::span<const Asked> asked) {
    PlainFigure figure{listed(topic.sketch, document)};
    for (const Asked& each : asked) {
        const Reading* reading = reading_in(each);
        const auto* passing = reading == nullptr ? nullptr : std::get_if<Passing>(&reading->when);
        if (passing != nullptr && std::ranges::count(figure.gates, passing->gate) == 0)
            figure.gates.push_back(passing->gate);
    }
    const auto names_a_wall = [](const Variable& variable) {
        return variable.is_given && variable.key.starts_with("wall.");
    };
    figure.names_walls = std::ranges::any_of(listed(topic.variables, document), names_a_wall);
    return figure;
}

Rect bounds_of(const Scene& scene, const PlainFigure& figure) {
    const Sketch& sketch = figure.sketch;
    std::vector<Vec2> points;
    if (!scene.bodies.empty() || edge_count(scene) > 0)
        points = {bounds_to_show(scene).low, bounds_to_show(scene).high};
    if (!sketch.points.empty() && points.empty()) points = {{0, 0}, {8, 5}};
    for (const auto& [name, place] : sketch.points) points.push_back(place);
    for (const auto& [centre, radius] : sketch.circles) points.insert(points.end(), {centre - radius, centre + radius});
    for (const auto& plate : sketch.plates) points.insert(points.end(), plate.begin(), plate.end());
    for (const auto* list : {&sketch.segments, &sketch.arrows}) {
        for (const auto& [from, to] : *list) points.insert(points.end(), {from, to});
    }
    // A gate may be far longer than it needs to be.
    for (const Segment gate : figure.gates)
        points.push_back(points.empty() ? gate.from : closest_point(gate, points.front()));
    const Bounds all = points.empty() ? Bounds{{0, 0}, {10, 6}} : bounds_of(points);
    return Rect{all.low, all.high}.grown((sketch.points.empty() ? 0.15 : 0.06) * length(all.size()));
}

void draw_plain_figure(Canvas& canvas, const PlainFigure& figure, const Recording& recording, double time) {
    const Scene& scene = recording.scene_at(time);
    draw_named_walls(canvas, scene, figure.names_walls);
    for (const Track& track : scene.tracks) draw_track(canvas, track, {Ink::text, 3});
    std::vector<Sample> samples;
    std::vector<State> states;
    for (std::size_t body = 0; body < recording.body_count(); ++body) {
        const State& state = states.emplace_back(samples.emplace_back(recording.sample(body, time)).state);
        draw_body(canvas, scene, body, samples.back());
        const double reach = shown_reach(canvas, scene.bodies[body].shape);
        if (recording.body_count() > 1) {
            canvas.label(
                state.position, shortened(canvas.ui(), body_title(scene, body), small_text, canvas.ui().px(200)),
                {racer_ink(body), {1, 0.4}, true, type_size::small, std::min(50.0, reach / canvas.metres(1)) + 3});
        }
        for (const double side : {-1, 1}) canvas.follow({state.position, Vec2{side * canvas.ui().px(40)}});
    }
    draw_attachments(canvas, scene, samples);
    name_attachments(canvas, scene, states);
    if (time == 0) draw_causes(canvas, scene, samples, states);
    for (const auto& [from, to] : figure.gates) {
        canvas.segment(from, to, {Ink::accent, 2, Dash::dashed});
        if (const auto seen = clipped({from, to}, canvas.camera().visible().grown(-canvas.metres(30))))
            canvas.label(seen->from.y > seen->to.y ? seen->from : seen->to, "gate", small_label(Ink::accent, {1, 1}));
    }
    draw_sketch(canvas, figure);
}

}  // namespace linelab
