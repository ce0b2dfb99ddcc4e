// What the pointer does in the Sandbox: picking, dragging, launching and drawing walls.
#include "files/wall_end.hpp"
#include "geometry/angle.hpp"
#include "lessons/sandbox/sandbox.hpp"
#include "physics/scene/placement.hpp"
#include "widgets/motion/scene_drawing.hpp"

namespace linelab {
namespace {

constexpr double near = 11;  // before Ui::scale

std::optional<Part> part_at(LessonFrame& frame, Vec2 point) {
    const Recording& recording = frame.recording();
    const Scene& scene = frame.document.scene;
    for (const double time : {frame.session.time(), 0.0}) {
        for (std::size_t body = 0; body < scene.bodies.size(); ++body) {
            State state = recording.state_at(body, time);
            state.position += lane_offset(frame.canvas, scene, body);
            if (distance(state.position, point) < frame.canvas.metres(near) ||
                contains(outline_at(scene.bodies[body].shape, state), point)) {
                return Part{Part::Kind::body, body};
            }
        }
    }
    const auto wall = nearest_wall(scene, point, frame.canvas.metres(near));
    return wall ? std::optional(Part{Part::Kind::wall, *wall}) : std::nullopt;
}

/// Another wall's end if there is one close by, or else the grid.
Vec2 joined(LessonFrame& frame, Vec2 point, std::optional<std::size_t> except = {}) {
    const double reach = frame.ui.free_drag ? 0 : frame.canvas.metres(near);
    return nearest_wall_end(frame.document.scene, point, reach, except).value_or(frame.canvas.snap(point));
}

/// A drag makes one wall, and clicks make a chain of them.
void draw_with_pen(LessonFrame& frame, Workbench& bench) {
    Canvas& canvas = frame.canvas;
    const bool down = canvas.background_held();
    const bool changed = std::exchange(bench.pen_was_down, down) != down;
    const auto pointer = canvas.pointer();
    if (!pointer) return;
    const Vec2 tip = joined(frame, *pointer);
    const bool has_length = bench.wall_start && *bench.wall_start != tip;
    if (changed && has_length) add_wall_or_explain(frame, {*bench.wall_start, tip});
    if (changed && down) bench.wall_start = bench.wall_start == tip ? std::nullopt : std::optional(tip);
    if (changed && !down && has_length) bench.wall_start.reset();
    if (bench.wall_start) canvas.segment(*bench.wall_start, tip, {Ink::accent, 3, Dash::dashed});
    canvas.dot(tip, Ink::accent, 6);
    canvas.label(tip, point_text(tip), {.colour = Ink::accent, .size = type_size::small, .clearance = 14});
}

void whole_wall_handle(LessonFrame& frame, std::size_t wall) {
    const auto [from, to] = frame.document.scene.walls[wall].segment();
    const Vec2 side = perp(normalize(to - from)) * frame.canvas.metres(near);
    const HandleStyle style{.look = HandleLook::hidden,
                            .area = {from - side, to - side, to + side, from + side},
                            .offset = (to - from) / 2.0};
    Vec2 moved = from;
    if (frame.canvas.handle(handle_name({Part::Kind::wall, wall}), moved, style)) {
        move_wall(frame.document.scene, wall, {moved, to + (moved - from)});
    }
}

void wall_end_handles(LessonFrame& frame, std::size_t wall) {
    Canvas& canvas = frame.canvas;
    Scene& scene = frame.document.scene;
    for (const auto& [name, end] : {std::pair{"From", &Segment::from}, {"To", &Segment::to}}) {
        Segment place = scene.walls[wall].segment();
        const bool dragged = canvas.is_dragged(name);
        if (canvas.handle(name, place.*end, {.ink = Ink::accent, .look = HandleLook::ring, .snaps = !dragged})) {
            if (dragged) place.*end = joined(frame, place.*end, wall);
            move_wall(scene, wall, place);
        }
        const Vec2 shown = scene.walls[wall].segment().*end;
        canvas.label(shown, point_text(shown), {.size = type_size::small, .clearance = 14});
    }
}

/// A body that is dragged close to a wall lies down on it.
void whole_body_handles(LessonFrame& frame, Workbench& bench, std::size_t body) {
    Scene& scene = frame.document.scene;
    const std::string name = handle_name({Part::Kind::body, body});
    const bool selected = bench.selected == Part{Part::Kind::body, body};
    const bool dragged = is_body_dragged(frame.canvas, name);
    if (selected && !dragged) bench.picked_up.reset();
    if (dragged && !bench.picked_up) bench.picked_up = free_start_of(scene, scene.bodies[body]);
    if (!body_handles(frame.canvas, frame.session, body, name, selected) || !dragged) return;
    auto& start = std::get<FreeStart>(scene.bodies[body].start);
    start = {start.position, bench.picked_up->angle_deg, bench.picked_up->velocity};
    if (!frame.ui.free_drag) settle_on_wall(scene, body, frame.canvas.metres(near));
}

/// The arrow grows ever more slowly with the speed, so that a bullet's fits on the screen too. Its tip rests just
/// outside the body.
void launch_handle(LessonFrame& frame, std::size_t index) {
    constexpr double unit_speed = 5;
    Canvas& canvas = frame.canvas;
    Scene& scene = frame.document.scene;
    Body& body = scene.bodies[index];
    const FreeStart start = free_start_of(scene, body);
    const Vec2 centre = start.position + lane_offset(canvas, scene, index);
    const double rest = std::min(reach_of(body.shape), canvas.metres(90)) + canvas.metres(24);
    const double unit_length = canvas.metres(70);
    const bool laid = std::holds_alternative<OnWall>(body.start);
    const Vec2 level = direction(laid ? radians(start.angle_deg) : 0);
    const double speed = length(start.velocity);
    const Vec2 tip =
        centre + (speed > 0 ? start.velocity / speed : level) * (rest + unit_length * std::asinh(speed / unit_speed));

    const Vec2 arrows = canvas.is_focused("Launch") ? frame.ui.take_arrows() : Vec2{};
    if (arrows != Vec2{})
        set_launch(scene, body, start.velocity + 0.5 * (laid ? level * (arrows.x + arrows.y) : arrows));
    Vec2 held = tip;
    if (canvas.handle("Launch", held, {.ink = Ink::velocity, .look = HandleLook::ring, .snaps = false})) {
        const Vec2 pull = laid ? level * dot(held - centre, level) : held - centre;
        const double asked = unit_speed * std::sinh(std::clamp((length(pull) - rest) / unit_length, 0.0, 7.0));
        const double heading = degrees(heading_of(pull));
        const bool fine = frame.ui.free_drag;
        set_launch(scene, body,
                   wall_end({}, laid ? heading : snapped(heading, fine ? 1 : 5), snapped(asked, fine ? 0.1 : 0.5)));
    }
    if (speed > 0) canvas.arrow(centre, tip, {Ink::velocity, 3});
    if (speed > 0 || canvas.is_lit("Launch") || frame.session.time() == 0) {
        canvas.label(tip, speed > 0 ? "v₀ = " + with_unit(trimmed(speed), "m/s") : "drag to launch",
                     {Ink::velocity, tip - centre, speed > 0, type_size::small, 13});
    }
}

void corner_handles(LessonFrame& frame, std::size_t index) {
    Scene& scene = frame.document.scene;
    Body& body = scene.bodies[index];
    if (!std::holds_alternative<Polygon>(body.shape)) return;
    const HandleStyle style{
        .ink = Ink::accent, .look = HandleLook::ring, .offset = lane_offset(frame.canvas, scene, index)};
    for (std::size_t i = 0; i < std::get<Polygon>(body.shape).points.size(); ++i) {
        const std::vector<Vec2>& points = std::get<Polygon>(body.shape).points;
        const State start = described_state(scene, body);
        Vec2 corner = start.position + rotated(points[i] - centroid(points), start.angle);
        if (!frame.canvas.handle("Corner " + std::to_string(i + 1), corner, style)) continue;
        body.start = free_start_of(scene, body);
        move_corner(body, i, rotated(corner - start.position, -start.angle));
    }
}

void part_handles(LessonFrame& frame, Workbench& bench, Part part) {
    const bool selected = bench.selected == part;
    if (part.kind == Part::Kind::wall) {
        const Wall& wall = frame.document.scene.walls[part.index];
        if (selected) frame.canvas.segment(wall.from, wall.to, {{Ink::accent, 0.45}, 10});
        whole_wall_handle(frame, part.index);
        if (selected) wall_end_handles(frame, part.index);
        return;
    }
    whole_body_handles(frame, bench, part.index);
    if (!selected || frame.session.playing()) return;
    launch_handle(frame, part.index);
    corner_handles(frame, part.index);
}

}  // namespace

std::string handle_name(Part part) {
    return (part.kind == Part::Kind::wall ? "Wall " : "Body ") + std::to_string(part.index + 1);
}

// Only two parts have handles at a time, so that Tab and the pointer cope with thousands of walls.
void edit_parts_on_canvas(LessonFrame& frame, Workbench& bench) {
    Canvas& canvas = frame.canvas;
    if (bench.draws_walls) return draw_with_pen(frame, bench);
    bench.wall_start.reset();
    if (bench.pointed) {
        const std::string name = handle_name(*bench.pointed);
        if (canvas.is_dragged(name) || is_body_dragged(canvas, name)) bench.selected = bench.pointed;
    }
    if (const auto point = canvas.clicked()) bench.selected = part_at(frame, *point);
    const auto pointer = canvas.pointer();
    bench.pointed = pointer && !canvas.is_dragging() ? part_at(frame, *pointer) : std::nullopt;

    // Of two areas under the pointer the later wins, and a body is on top of its wall.
    const bool other = bench.pointed && bench.pointed != bench.selected;
    const bool on_top = other && bench.pointed->kind == Part::Kind::body;
    if (other && !on_top) part_handles(frame, bench, *bench.pointed);
    if (bench.selected) part_handles(frame, bench, *bench.selected);
    if (on_top) part_handles(frame, bench, *bench.pointed);
}

}  // namespace linelab
