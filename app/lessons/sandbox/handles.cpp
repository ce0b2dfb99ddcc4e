// The handles that shape the one part that is selected.
#include <array>

#include "document/limits.hpp"
#include "editing/building/aligning.hpp"
#include "editing/building/corners.hpp"
#include "editing/building/picking.hpp"
#include "editing/building/track_edits.hpp"
#include "files/wall_end.hpp"
#include "geometry/angle.hpp"
#include "lessons/sandbox/sandbox.hpp"
#include "physics/scene/placement.hpp"
#include "physics/scene/rigging.hpp"
#include "text/message.hpp"
#include "widgets/figure.hpp"
#include "widgets/motion/scene_drawing.hpp"

namespace linelab {
namespace {

constexpr std::size_t most_pieces_with_handles = 24;
constexpr std::array<std::pair<WidgetName, Vec2 Segment::*>, 2> ends{
    {{{"from", "From"}, &Segment::from}, {{"to", "To"}, &Segment::to}}};

/// A ring whose new place makes a change. Only a drag snaps: what is typed or stepped by key is taken as it is.
void grip(const EditFrame& frame, const SandboxState& state, const WidgetName& name, Vec2 point,
          const std::function<bool(Scene&, Vec2, const Snap&)>& change) {
    const bool dragged = frame.canvas.is_dragged(name.id);
    const Vec2 shown = point;
    if (frame.canvas.handle(name, point, {.ink = Ink::accent, .look = HandleLook::ring, .snaps = !dragged})) {
        const Snap snap = dragged ? snap_of(frame) : Snap{frame.canvas.metres(0.1), 1e-9, false};
        reshape(frame, state, [&](Scene& scene) { return change(scene, point, snap); });
    }
    frame.canvas.settle_handle(shown);
}

void label_span(Canvas& canvas, Segment span) {
    const Vec2 way = span.to - span.from;
    if (way == Vec2{}) return;
    const Formula text =
        equation({"L", given(length(way), "m")}) + ", " + equation({"θ", given(degrees(heading_of(way)), "°", 0, 1)});
    canvas.label(point_at(span, 0.5), text,
                 {Ink::accent, way.x > 0 ? -perp(way) : perp(way), false, type_size::small, 12});
}

void wall_handles(const EditFrame& frame, const SandboxState& state, std::size_t wall) {
    const Segment shown = sharp_segment(frame.scene(), wall);
    for (const auto& [name, which] : ends) {
        const auto end = which;
        grip(frame, state, name, shown.*end, [&](Scene& scene, Vec2 point, const Snap& snap) {
            Segment place = sharp_segment(scene, wall);
            place.*end = snapped_point(scene, point, snap, end == &Segment::from ? place.to : place.from, place.*end);
            return reshape_wall(scene, wall, place, !frame.ui.is_shifted);
        });
        frame.canvas.label(shown.*end, frame.canvas.coordinates(shown.*end),
                           {.size = type_size::small, .clearance = 14});
    }
    label_span(frame.canvas, shown);
}

void track_handles(const EditFrame& frame, const SandboxState& state, std::size_t index) {
    if (corner_rounded_by(frame.scene(), index)) return;
    const Track shown = frame.scene().tracks[index];
    grip(frame, state, ends[0].first, shown.from, [&](Scene& scene, Vec2 point, const Snap& snap) {
        scene.tracks[index].from = snapped_point(scene, point, snap, {}, scene.tracks[index].from);
        return true;
    });
    for (std::size_t piece = 0; piece < std::min(shown.pieces.size(), most_pieces_with_handles); ++piece) {
        const std::string label = fmt::format("End of piece {number}", "number"_a = piece + 1);
        grip(frame, state, {fmt::format("piece/{}", piece), label}, grip_of(shown, piece),
             [&](Scene& scene, Vec2 point, const Snap& snap) {
                 if (piece >= scene.tracks[index].pieces.size()) return false;
                 drag_piece(scene.tracks[index], piece, point, snap);
                 return true;
             });
    }
}

void rod_handles(const EditFrame& frame, const SandboxState& state, std::size_t index) {
    const auto span_in = [index](const Scene& scene) {
        const Outline rod = outline_of(scene.bodies[index].shape, described_state(scene, scene.bodies[index]));
        return Segment{rod.centre + rod.corners[0], rod.centre + rod.corners[1]};
    };
    const Segment shown = span_in(frame.scene());
    for (const auto& [name, which] : ends) {
        const auto end = which;
        grip(frame, state, name, shown.*end, [&](Scene& scene, Vec2 point, const Snap& snap) {
            Body& body = scene.bodies[index];
            if (!std::holds_alternative<Rod>(body.shape)) return false;
            Segment span = span_in(scene);
            span.*end = snapped_point(scene, point, snap, end == &Segment::from ? span.to : span.from, span.*end);
            set_free(scene, body);
            auto& start = std::get<FreeStart>(body.start);
            start = {point_at(span, 0.5), snapped(degrees(heading_of(span.to - span.from)), 1e-9), start.velocity};
            body.shape = Rod{snapped(distance(span.from, span.to), 1e-9)};
            return limits::size.allows(std::get<Rod>(body.shape).length);
        });
    }
    label_span(frame.canvas, shown);
}

std::vector<Place> places_of(const Scene& scene, Part part) {
    if (part.kind == SourceKind::rope) return scene.ropes[part.index].path;
    return {scene.springs[part.index].from, scene.springs[part.index].to};
}

/// Each place of a rope or a spring can be tied elsewhere.
void place_handles(const EditFrame& frame, const SandboxState& state, Part part) {
    const std::vector<Place> shown = places_of(frame.scene(), part);
    const std::vector<State> start = start_states(frame.scene());
    for (std::size_t i = 0; i < shown.size(); ++i) {
        if (shown[i].rim != Rim::none || (shown[i].body && frame.session.time() > 0)) continue;
        const std::string label = i == 0                  ? "From"
                                  : i + 1 == shown.size() ? "To"
                                                          : fmt::format("Pulley {number}", "number"_a = i);
        grip(frame, state, {fmt::format("place/{}", i), label}, position_of(shown[i], start),
             [&](Scene& scene, Vec2 point, const Snap& snap) {
                 std::vector<Place> path = places_of(scene, part);
                 if (path.size() != shown.size()) return false;
                 path[i] = place_at(scene, point, snap, position_of(path[i == 0 ? 1 : i - 1], start_states(scene)));
                 align(scene, path, snap);
                 if (part.kind == SourceKind::rope) {
                     scene.ropes[part.index].path = path;
                 } else {
                     scene.springs[part.index].from = path[0];
                     scene.springs[part.index].to = path[1];
                 }
                 return std::ranges::adjacent_find(path, std::not_equal_to{}, &Place::body) != path.end();
             });
    }
    if (shown.size() == 2 && frame.session.time() == 0)
        label_span(frame.canvas, {position_of(shown[0], start), position_of(shown[1], start)});
}

void force_handle(const EditFrame& frame, const SandboxState& state, std::size_t index) {
    const AppliedForce& force = frame.scene().forces[index];
    const Segment arrow = arrow_of(frame.scene(), force, start_states(frame.scene()), frame.canvas.metres(1));
    const auto is_steady = [](const std::optional<Expression>& formula) { return !formula || formula->is_constant(); };
    if (arrow.from == arrow.to ||
        !std::ranges::all_of(std::array{force.x, force.y, force.size, force.angle_deg}, is_steady))
        return;
    grip(frame, state, {"tip", "Tip of the force"}, arrow.to, [&](Scene& scene, Vec2 point, Snap snap) {
        snap.unit = frame.canvas.metres(1);
        aim_force(scene, scene.forces[index], point - arrow.from, snap);
        return true;
    });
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
    // A long rod has it part-way along, clear of the ring at its end.
    const double reach = shown_reach(canvas, body.shape);
    const bool is_long_rod = std::holds_alternative<Rod>(body.shape) && reach > canvas.metres(70);
    const double rest =
        is_long_rod ? std::min(reach / 2, canvas.metres(90)) : std::min(reach, canvas.metres(90)) + canvas.metres(24);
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

}  // namespace

void shaping_handles(const EditFrame& frame, const SandboxState& state, Part part) {
    if (part.kind == SourceKind::wall) return wall_handles(frame, state, part.index);
    if (part.kind == SourceKind::track) return track_handles(frame, state, part.index);
    if (frame.session.playback.playing || part.kind == SourceKind::hinge) return;
    if (part.kind == SourceKind::force) {
        if (frame.session.time() == 0) force_handle(frame, state, part.index);
        return;
    }
    if (part.kind != SourceKind::body) return place_handles(frame, state, part);
    launch_handle(frame, part.index);
    corner_handles(frame, part.index);
    if (std::holds_alternative<Rod>(frame.scene().bodies[part.index].shape)) rod_handles(frame, state, part.index);
}

}  // namespace linelab
