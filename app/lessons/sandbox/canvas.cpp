// What the pointer does in the Sandbox: picking, dragging, launching and drawing walls.
#include "files/wall_end.hpp"
#include "geometry/angle.hpp"
#include "lessons/sandbox/sandbox.hpp"
#include "physics/scene/placement.hpp"
#include "text/message.hpp"
#include "widgets/figure.hpp"
#include "widgets/motion/scene_drawing.hpp"

namespace linelab {
namespace {

constexpr double near = 11;  // before Ui::scale

std::optional<Part> part_at(const EditFrame& frame, Vec2 point) {
    const Recording& recording = frame.recording();
    const Scene& scene = frame.scene();
    for (const double time : {frame.session.time(), 0.0}) {
        for (std::size_t body = 0; body < std::min(scene.bodies.size(), recording.body_count()); ++body) {
            const State state = recording.state_at(body, time);
            if (distance(state.position, point) < frame.canvas.metres(near) ||
                contains(shown_outline(scene.bodies[body].shape, state, frame.canvas.metres(1)), point)) {
                return Part{Part::Kind::body, body};
            }
        }
    }
    const auto wall = nearest_wall(scene, point, frame.canvas.metres(near));
    return wall ? std::optional(Part{Part::Kind::wall, *wall}) : std::nullopt;
}

/// Another wall's end if there is one close by, or else the grid.
Vec2 joined(const EditFrame& frame, Vec2 point, std::optional<std::size_t> except = {}) {
    const double reach = frame.ui.free_drag ? 0 : frame.canvas.metres(near);
    return nearest_wall_end(frame.scene(), point, reach, except).value_or(frame.canvas.snap(point));
}

/// A drag makes one wall, and clicks make a chain of them.
void draw_with_pen(const EditFrame& frame, SandboxState& state) {
    Canvas& canvas = frame.canvas;
    const bool down = canvas.background_held();
    const bool changed = std::exchange(state.pen_was_down, down) != down;
    const auto pointer = canvas.pointer();
    if (!pointer) return;
    const Vec2 tip = joined(frame, *pointer);
    const bool has_length = state.wall_start && *state.wall_start != tip;
    if (changed && has_length) add_wall_or_explain(frame, {*state.wall_start, tip});
    if (changed && down) state.wall_start = state.wall_start == tip ? std::nullopt : std::optional(tip);
    if (changed && !down && has_length) state.wall_start.reset();
    if (state.wall_start) canvas.segment(*state.wall_start, tip, {Ink::accent, 3, Dash::dashed});
    canvas.dot(tip, Ink::accent, 6);
    canvas.label(tip, canvas.coordinates(tip), {.colour = Ink::accent, .size = type_size::small, .clearance = 14});
}

void whole_wall_handle(const EditFrame& frame, std::size_t wall) {
    const auto [from, to] = frame.scene().walls[wall].segment();
    const Vec2 side = perp(normalize(to - from)) * frame.canvas.metres(near);
    const HandleStyle style{.look = HandleLook::hidden,
                            .area = {from - side, to - side, to + side, from + side},
                            .offset = (to - from) / 2.0};
    Vec2 moved = from;
    const Part part{Part::Kind::wall, wall};
    if (frame.canvas.handle({handle_id(part), handle_label(part)}, moved, style)) {
        move_wall(frame.scene(), wall, {moved, to + (moved - from)});
    }
}

void wall_end_handles(const EditFrame& frame, std::size_t wall) {
    Canvas& canvas = frame.canvas;
    Scene& scene = frame.scene();
    for (const auto& [name, end] :
         {std::pair{WidgetName{"from", "From"}, &Segment::from}, {{"to", "To"}, &Segment::to}}) {
        Segment place = scene.walls[wall].segment();
        const bool dragged = canvas.is_dragged(name.id);
        if (canvas.handle(name, place.*end, {.ink = Ink::accent, .look = HandleLook::ring, .snaps = !dragged})) {
            if (dragged) place.*end = joined(frame, place.*end, wall);
            move_wall(scene, wall, place);
        }
        const Vec2 shown = scene.walls[wall].segment().*end;
        canvas.label(shown, canvas.coordinates(shown), {.size = type_size::small, .clearance = 14});
    }
}

/// A body that is dragged close to a wall or a track lies down on it.
void whole_body_handles(const EditFrame& frame, SandboxState& state, std::size_t body) {
    Scene& scene = frame.scene();
    const Part part{Part::Kind::body, body};
    const bool selected = state.selected == part;
    const bool dragged = is_body_dragged(frame.canvas, handle_id(part));
    if (selected && !dragged) state.picked_up.reset();
    if (dragged && !state.picked_up) state.picked_up = free_start_of(scene, scene.bodies[body]);
    if (!body_handles(frame.canvas, frame.session, body, {handle_id(part), handle_label(part)}, selected) || !dragged)
        return;
    auto& start = std::get<FreeStart>(scene.bodies[body].start);
    start = {start.position, state.picked_up->angle_deg, state.picked_up->velocity};
    const double tolerance = frame.canvas.metres(near);
    if (!frame.ui.free_drag && !settle_on_wall(scene, body, tolerance)) settle_on_track(scene, body, tolerance);
}

/// The arrow grows ever more slowly with the speed, so that a bullet's fits on the screen too. Its tip rests just
/// outside the body.
void launch_handle(const EditFrame& frame, std::size_t index) {
    constexpr double unit_speed = 5;
    Canvas& canvas = frame.canvas;
    Scene& scene = frame.scene();
    Body& body = scene.bodies[index];
    const FreeStart start = free_start_of(scene, body);
    const Vec2 centre = start.position;
    const double rest = std::min(shown_reach(canvas, body.shape), canvas.metres(90)) + canvas.metres(24);
    const double unit_length = canvas.metres(70);
    const bool laid = is_laid(body);
    const Vec2 under = laid ? heading_under(scene, body) : Vec2{1, 0};
    const Vec2 level = under.x < 0 || (under.x == 0 && under.y < 0) ? -under : under;
    const double speed = length(start.velocity);
    const Vec2 tip =
        centre + (speed > 0 ? start.velocity / speed : level) * (rest + unit_length * std::asinh(speed / unit_speed));

    const Vec2 arrows = canvas.is_focused("launch") ? frame.ui.take_arrows() : Vec2{};
    if (arrows != Vec2{})
        set_launch(scene, body, start.velocity + 0.5 * (laid ? level * (arrows.x + arrows.y) : arrows));
    Vec2 held = tip;
    if (canvas.handle({"launch", "Launch"}, held, {.ink = Ink::velocity, .look = HandleLook::ring, .snaps = false})) {
        const Vec2 pull = laid ? level * dot(held - centre, level) : held - centre;
        const double asked = unit_speed * std::sinh(std::clamp((length(pull) - rest) / unit_length, 0.0, 7.0));
        const double heading = degrees(heading_of(pull));
        const bool fine = frame.ui.free_drag;
        set_launch(scene, body,
                   wall_end({}, laid ? heading : snapped(heading, fine ? 1 : 5), snapped(asked, fine ? 0.1 : 0.5)));
    }
    if (speed > 0) canvas.arrow(centre, tip, {Ink::velocity, 3});
    if (speed > 0 || canvas.is_lit("launch") || frame.session.time() == 0) {
        canvas.label(tip, speed > 0 ? equation({"v₀", given(speed, "m/s")}) : "drag to launch",
                     {Ink::velocity, tip - centre, speed > 0, type_size::small, 13});
    }
}

void corner_handles(const EditFrame& frame, std::size_t index) {
    Scene& scene = frame.scene();
    Body& body = scene.bodies[index];
    if (!std::holds_alternative<Polygon>(body.shape)) return;
    const HandleStyle style{.ink = Ink::accent, .look = HandleLook::ring};
    for (std::size_t i = 0; i < std::get<Polygon>(body.shape).points.size(); ++i) {
        const std::vector<Vec2>& points = std::get<Polygon>(body.shape).points;
        const State start = described_state(scene, body);
        Vec2 corner = start.position + rotated(points[i] - centroid(points), start.angle);
        const std::string label = fmt::format("Corner {number}", "number"_a = i + 1);
        if (!frame.canvas.handle({fmt::format("corner/{}", i), label}, corner, style)) continue;
        set_free(scene, body);
        move_corner(body, i, rotated(corner - start.position, -start.angle));
    }
}

void part_handles(const EditFrame& frame, SandboxState& state, Part part) {
    const bool selected = state.selected == part;
    if (part.kind == Part::Kind::wall) {
        const Wall& wall = frame.scene().walls[part.index];
        if (selected) frame.canvas.segment(wall.from, wall.to, {{Ink::accent, 0.45}, 10});
        whole_wall_handle(frame, part.index);
        if (selected) wall_end_handles(frame, part.index);
        return;
    }
    whole_body_handles(frame, state, part.index);
    if (!selected || frame.session.playback.playing) return;
    launch_handle(frame, part.index);
    corner_handles(frame, part.index);
}

}  // namespace

std::string handle_id(Part part) {
    return fmt::format("{}/{}", part.kind == Part::Kind::wall ? "wall" : "body", part.index);
}

std::string handle_label(Part part) {
    const std::size_t number = part.index + 1;
    return part.kind == Part::Kind::wall ? fmt::format("Wall {number}", "number"_a = number)
                                         : fmt::format("Body {number}", "number"_a = number);
}

// Only two parts have handles at a time, so that Tab and the pointer cope with thousands of walls.
void edit_parts_on_canvas(const EditFrame& frame, SandboxState& state) {
    Canvas& canvas = frame.canvas;
    if (state.draws_walls) return draw_with_pen(frame, state);
    state.wall_start.reset();
    if (state.pointed) {
        if (is_body_dragged(canvas, handle_id(*state.pointed))) state.selected = state.pointed;
    }
    if (const auto point = canvas.clicked()) state.selected = part_at(frame, *point);
    const auto pointer = canvas.pointer();
    state.pointed = pointer && !canvas.is_dragging() ? part_at(frame, *pointer) : std::nullopt;

    // Of two areas under the pointer the later wins, and a body is on top of its wall.
    const bool other = state.pointed && state.pointed != state.selected;
    const bool on_top = other && state.pointed->kind == Part::Kind::body;
    if (other && !on_top) part_handles(frame, state, *state.pointed);
    if (state.selected) part_handles(frame, state, *state.selected);
    if (on_top) part_handles(frame, state, *state.pointed);
}

}  // namespace linelab
