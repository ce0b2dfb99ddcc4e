#include <array>

#include "document/limits.hpp"
#include "files/keys.hpp"
#include "lessons/incline/incline.hpp"
#include "physics/scene/placement.hpp"
#include "widgets/motion/scene_controls.hpp"
#include "widgets/motion/scene_drawing.hpp"

namespace linelab::incline {
namespace {

constexpr double handle_reach = 6.4;
constexpr double round_radius = 0.45;
/// Small, so that they soon draw apart.
constexpr double racer_radius = 0.25;

OnWall& start_of(Body& body) {
    return std::get<OnWall>(body.start);
}

/// From the plane to metres up the slope and away from it.
Vec2 on_slope(const Scene& scene, Vec2 v) {
    return rotated(v, radians(incline_of(scene))) * Vec2{-1, 1};
}

Vec2 from_slope(const Scene& scene, Vec2 v) {
    return rotated(v * Vec2{-1, 1}, -radians(incline_of(scene)));
}

void body_handle(const EditFrame& frame) {
    Scene& scene = frame.scene();
    const State state = frame.sample().state;
    Vec2 centre = state.position;
    const HandleStyle style{
        .look = HandleLook::hidden, .snaps = false, .area = outline_at(scene.bodies[0].shape, state)};
    if (!frame.canvas.handle({"body", "Body"}, centre, style)) return;
    const double along = Range{0.5, 1000}.clamp(snapped(on_slope(scene, centre).x, 0.1));
    for (Body& body : scene.bodies) start_of(body).along = along;
}

/// The box's upper corner, before it moves.
void size_handle(const EditFrame& frame) {
    Scene& scene = frame.scene();
    auto* box = std::get_if<Box>(&scene.bodies[0].shape);
    if (box == nullptr || frame.session.time() > 0 || frame.session.playback.playing) return;
    const double along = start_of(scene.bodies[0]).along;
    const auto place = [&] { return from_slope(scene, {along + box->size.x / 2, box->size.y}); };
    Vec2 corner = place();
    if (frame.canvas.handle({"corner", "Corner"}, corner,
                            {.ink = Ink::muted, .look = HandleLook::ring, .snaps = false})) {
        const Vec2 size = (on_slope(scene, corner) - Vec2{along, 0}) * Vec2{2, 1};
        const Range sides{0.2, 3};
        box->size = {sides.clamp(snapped(size.x, 0.1)), sides.clamp(snapped(size.y, 0.1))};
    }
    frame.canvas.settle_handle(place());
}

void push_handle(const EditFrame& frame) {
    const Scene& scene = frame.scene();
    const Vec2 centre = frame.sample().state.position;
    const double scale = arrow_scale(frame.view());
    Vec2 tip = centre + scene.bodies[0].force * scale;
    if (frame.canvas.handle({push_handle_id, "Push arrow"}, tip,
                            {.ink = Ink::push, .look = HandleLook::ring, .snaps = false})) {
        // Any longer, and the arrows' scale would shrink under the pointer.
        const double most = longest_force(frame.view()) / scale;
        const Vec2 push = on_slope(scene, tip - centre) / scale;
        const double newtons = std::min(length(push), most);
        set_push(frame.document(), std::min(snapped(newtons, round_step(most / 80)), limits::force.max),
                 snapped(degrees(std::atan2(push.y, std::abs(push.x))), frame.ui.free_drag ? 1 : 5), push.x >= 0);
    }
    frame.canvas.settle_handle(centre + scene.bodies[0].force * scale);
}

void launch_handle(const EditFrame& frame) {
    Scene& scene = frame.scene();
    Body& body = scene.bodies[0];
    const Vec2 tail = velocity_tail(frame.canvas, scene, described_state(scene, body));
    const double scale = frame.canvas.metres(velocity_arrow);
    const auto place = [&] { return tail + from_slope(scene, {start_of(body).speed * scale, 0}); };
    Vec2 tip = place();
    if (frame.canvas.handle({"launch", "Launch arrow"}, tip,
                            {.ink = Ink::velocity, .look = HandleLook::ring, .snaps = false})) {
        set_launch(frame.document(), Range{-20, 20}.clamp(snapped(on_slope(scene, tip - tail).x / scale, 0.1)));
    }
    frame.canvas.settle_handle(place());
}

void shape_rows(Ui& ui, Document& document) {
    const auto round = [](RoundKind kind) { return std::vector<Shape>{Round{kind, round_radius}}; };
    const std::array options{std::vector<Shape>{Box{{1.2, 0.8}}}, round(RoundKind::disc), round(RoundKind::hoop),
                             round(RoundKind::sphere), racers()};
    std::vector<Body>& bodies = document.scene.bodies;
    std::optional<std::size_t> present = bodies.size() > 1 ? 4 : 0;
    if (const auto* one = std::get_if<Round>(&bodies[0].shape); one != nullptr && bodies.size() == 1) {
        present = one->kind == RoundKind::shell ? std::nullopt : std::optional(1 + static_cast<std::size_t>(one->kind));
    }
    const auto chosen = choice(ui, "shape", {"Box", "Disc", "Hoop", "Sphere", "Race all three"}, present);
    if (chosen && chosen != present) set_shapes(document, options.at(*chosen));
    if (bodies.size() == 1) size_sliders(ui, bodies[0].shape);
}

void push_rows(const EditFrame& frame) {
    double newtons = frame.number("push");
    double angle = frame.number("push_angle");
    const double most = std::min(20 * frame.scene().bodies[0].mass, limits::force.max);
    bool changed = slider(frame.ui, {"push", "Push F"}, newtons,
                          {{0, most}, round_step(most / 100), "N", 2, Ink::push, Range{0, limits::force.max}});
    changed = slider(frame.ui, {"push angle", "Its angle φ"}, angle, {{-90, 90}, 1, "°", 1, Ink::push}) || changed;
    const bool level = incline_of(frame.scene()) == 0;
    const auto way = choice(frame.ui, "push way", {level ? "◀ Left" : "◀ Uphill", level ? "Right ▶" : "Downhill ▶"},
                            frame.flag("push_uphill") ? 0 : 1);
    if (changed || way) set_push(frame.document(), newtons, angle, way ? way == 0 : frame.flag("push_uphill"));
}

void unfolded_rows(const EditFrame& frame, Surface& surface) {
    Ui& ui = frame.ui;
    Scene& scene = frame.scene();
    const double unfolded = frame.number("controls");
    if (unfolded == double{weight_controls}) {
        if (double mass = scene.bodies[0].mass; mass_slider(ui, mass)) {
            for (Body& body : scene.bodies) body.mass = mass;
        }
        gravity_controls(ui, scene.gravity);
    }
    if (unfolded == double{shape_controls}) shape_rows(ui, frame.document());
    if (unfolded == double{push_controls}) push_rows(frame);
    if (unfolded == double{static_controls}) static_friction_controls(ui, surface, frame.flag("linked"));
    if (unfolded != double{launch_controls}) return;
    double speed = start_of(scene.bodies[0]).speed;
    const SliderSpec spec{{-8, 8}, 0.1, "m/s", 1, Ink::velocity, Range{limits::speed.min, limits::speed.max}};
    if (slider(ui, {"launch", incline_of(scene) == 0 ? "Speed to the left" : "Speed uphill"}, speed, spec))
        set_launch(frame.document(), speed);
}

/// One group is open at a time, so that the working stays in sight. Its button folds it away again.
void choose_controls(const EditFrame& frame) {
    double& unfolded = frame.number("controls");
    const auto present = static_cast<std::size_t>(Range{0, no_controls}.clamp(unfolded));
    const auto row = [&](std::size_t first, const std::vector<std::string_view>& names) {
        const IdScope scope(first);
        const auto pressed = choice(frame.ui, "controls", names, present >= first ? present - first : names.size());
        if (pressed) unfolded = static_cast<double>(first + *pressed == present ? no_controls : first + *pressed);
    };
    row(weight_controls, {"Mass, gravity", "Shape", "Push"});
    row(launch_controls, {"Launch", "Static friction"});
}

}  // namespace

Vec2 push_of(const Document& document) {
    const LessonValues& values = document.values;
    const Vec2 way = direction(radians(values.numbers.at("push_angle")));
    const Vec2 push = values.numbers.at("push") * way * Vec2{values.switches.at("push_uphill") ? 1 : -1, 1};
    return from_slope(document.scene, push) + 0.0;
}

void tilt(Document& document, double incline_deg) {
    set_incline(document.scene, incline_deg);
    for (Body& body : document.scene.bodies) body.force = push_of(document);
}

void set_push(Document& document, double newtons, double angle_deg, bool uphill) {
    document.values.numbers["push"] = newtons;
    document.values.numbers["push_angle"] = angle_deg;
    document.values.switches["push_uphill"] = uphill;
    for (Body& body : document.scene.bodies) body.force = push_of(document);
}

void set_launch(Document& document, double speed_uphill) {
    for (Body& body : document.scene.bodies) start_of(body).speed = speed_uphill;
}

void set_shapes(Document& document, const std::vector<Shape>& shapes) {
    std::vector<Body>& bodies = document.scene.bodies;
    bodies.assign(shapes.size(), Body(bodies[0]));
    for (std::size_t i = 0; i < shapes.size(); ++i) {
        const auto* round = std::get_if<Round>(&shapes[i]);
        bodies[i].shape = shapes[i];
        bodies[i].lane = own_lane;
        bodies[i].name = round != nullptr ? shape_names[static_cast<std::size_t>(round->kind)] : "box";
    }
}

std::vector<Shape> racers() {
    return {Round{RoundKind::hoop, racer_radius}, Round{RoundKind::disc, racer_radius},
            Round{RoundKind::sphere, racer_radius}};
}

void edit(const EditFrame& frame) {
    Document& document = frame.document();
    const double unfolded = frame.number("controls");
    body_handle(frame);
    const bool pushed = unfolded == double{push_controls} || frame.number("push") > 0;
    // Otherwise it would be mistaken for an arrow's handle.
    if (unfolded == double{shape_controls} || (!pushed && unfolded != double{launch_controls})) size_handle(frame);
    if ((pushed || frame.canvas.is_dragged(push_handle_id)) && document.scene.bodies.size() == 1) push_handle(frame);
    if (unfolded == double{launch_controls} && frame.session.time() == 0) launch_handle(frame);

    if (const auto incline = incline_controls(frame, handle_reach)) tilt(document, *incline);
    Surface surface = surface_of(document.scene);
    friction_slider(frame.ui, surface, frame.flag("linked"));
    choose_controls(frame);
    unfolded_rows(frame, surface);
    set_surface(document.scene, surface);
    // On a projector the working needs the room.
    const bool crowded = frame.ui.presenting && unfolded < double{launch_controls};
    if (document.scene.bodies.size() == 1 && !crowded)
        toggle(frame.ui, {"split", "Split the weight"}, frame.flag("split"));
    choose_body(frame.ui, document.scene, frame.session.playback.watched_body);
}

}  // namespace linelab::incline
