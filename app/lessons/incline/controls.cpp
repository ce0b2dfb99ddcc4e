#include <array>

#include "document/limits.hpp"
#include "lessons/incline/incline.hpp"
#include "physics/scene/placement.hpp"
#include "widgets/motion/scene_controls.hpp"
#include "widgets/motion/scene_drawing.hpp"

namespace linelab::incline {
namespace {

constexpr double handle_reach = 6.4;
constexpr double round_radius = 0.45;

void body_handle(const EditFrame& frame) {
    const Scene& scene = frame.scene();
    const Sample sample = frame.sample();
    Vec2 centre = sample.state.position;
    const HandleStyle style{.look = HandleLook::hidden,
                            .snaps = false,
                            .area = shown_outline(scene.bodies[0].shape, sample, frame.canvas.metres(1))};
    if (!frame.canvas.handle({"body", "Body"}, centre, style)) return;
    const double foot = foot_along(frame.document());
    lay_out(frame.document(),
            Range{0.1, ramp_length(scene) - foot}.clamp(snapped(on_slope(scene, centre).x - foot, 0.1)));
}

/// The box's upper corner, before it moves.
void size_handle(const EditFrame& frame) {
    Scene& scene = frame.scene();
    auto* box = std::get_if<Box>(&scene.bodies[0].shape);
    if (box == nullptr || frame.session.time() > 0 || frame.session.playback.playing) return;
    const double along = along_of(scene.bodies[0]);
    const auto place = [&] { return from_slope(scene, {along + box->size.x / 2, box->size.y}); };
    Vec2 corner = place();
    if (frame.canvas.handle({"corner", "Corner"}, corner,
                            {.ink = Ink::muted, .look = HandleLook::ring, .snaps = false})) {
        const Vec2 size = (on_slope(scene, corner) - Vec2{along, 0}) * Vec2{2, 1};
        const Range sides{0.2, 3};
        box->size = {sides.clamp(snapped(size.x, 0.1)), sides.clamp(snapped(size.y, 0.1))};
        lay_out(frame.document(), slide_of(frame.document()));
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
    const auto place = [&] { return tail + from_slope(scene, {speed_of(body) * scale, 0}); };
    Vec2 tip = place();
    if (frame.canvas.handle({"launch", "Launch arrow"}, tip,
                            {.ink = Ink::velocity, .look = HandleLook::ring, .snaps = false})) {
        set_launch(frame.document(), Range{-20, 20}.clamp(snapped(on_slope(scene, tip - tail).x / scale, 0.1)));
    }
    frame.canvas.settle_handle(place());
}

void shape_rows(const EditFrame& frame) {
    Document& document = frame.document();
    const auto round = [](RoundKind kind) { return std::vector<Shape>{Round{kind, round_radius}}; };
    const std::array options{std::vector<Shape>{Particle{}}, std::vector<Shape>{Box{{1.2, 0.8}}},
                             round(RoundKind::disc),         round(RoundKind::hoop),
                             round(RoundKind::sphere),       racers()};
    std::vector<Body>& bodies = document.scene.bodies;
    std::optional<std::size_t> present = bodies.size() > 1 ? 5 : is_block(document.scene) ? 0 : 1;
    if (const auto* one = std::get_if<Round>(&bodies[0].shape); one != nullptr && bodies.size() == 1) {
        present = one->kind == RoundKind::shell ? std::nullopt : std::optional(2 + static_cast<std::size_t>(one->kind));
    }
    const auto chosen = choice(frame.ui, "shape", {"Block", "Box", "Disc", "Hoop", "Sphere", "Race"}, present);
    if (chosen && chosen != present) {
        // A block is on the surface, where no other body's centre can be.
        if (chosen == 0 || present == 0) frame.session.restart();
        set_shapes(document, options.at(*chosen));
    }
    const double slide = slide_of(document);
    if (bodies.size() == 1 && size_sliders(frame.ui, bodies[0].shape)) lay_out(document, slide);
}

void ramp_rows(const EditFrame& frame) {
    Ui& ui = frame.ui;
    Document& document = frame.document();
    const auto distance_field = [&](const WidgetName& name, double value, Range range, const auto& set) {
        return [=, &ui]() mutable {
            if (number_field(ui, name, value, {range, 0.1, "m", ends_within(value, 6) ? 0 : 2})) set(value);
        };
    };
    const double slide = slide_of(document);
    const double sine = std::sin(radians(incline_of(document.scene)));
    side_by_side(ui,
                 distance_field({"slide", ui.presenting ? "s" : "Slide s"}, slide, {0, 1000},
                                [&](double s) { lay_out(document, s); }),
                 distance_field({"height", ui.presenting ? "h" : "Height h"}, slide * sine, {0, 1000 * sine},
                                [&](double h) { lay_out(document, h / sine); }));
    side_by_side(ui,
                 distance_field({"length", "Length"}, ramp_length(document.scene), {0.1, floor_length},
                                [&](double length) { set_length(document, length); }),
                 [&] {
                     number_field(ui, {"duration", "Run for"}, document.scene.duration,
                                  {{limits::duration.min, limits::duration.max}, 1, "s", 0});
                 });
    if (is_block(document.scene)) return;
    const double kept = slide_of(document);
    if (const auto foot = choice(ui, "foot", {"Rounded foot", "Sharp corner"}, frame.flag("rounded") ? 0 : 1)) {
        frame.flag("rounded") = foot == 0;
        lay_out(document, kept);
    }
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

void unfolded_rows(const EditFrame& frame) {
    Ui& ui = frame.ui;
    Scene& scene = frame.scene();
    const double unfolded = frame.number("controls");
    if (unfolded == double{weight_controls}) {
        choose_world(ui, scene.gravity);
        if (scene.bodies.size() == 1) toggle(ui, {"split", "Split the weight"}, frame.flag("split"));
    }
    if (unfolded == double{shape_controls}) shape_rows(frame);
    if (unfolded == double{push_controls}) push_rows(frame);
    if (unfolded == double{ramp_controls}) ramp_rows(frame);
    if (unfolded != double{launch_controls}) return;
    double speed = speed_of(scene.bodies[0]);
    const SliderSpec spec{{-8, 8}, 0.1, "m/s", 1, Ink::velocity, Range{limits::speed.min, limits::speed.max}};
    if (slider(ui, {"launch", incline_of(scene) == 0 ? "Speed to the left" : "Speed uphill"}, speed, spec))
        set_launch(frame.document(), speed);
}

/// µs goes along with µk until it is given a value of its own.
void friction_rows(const EditFrame& frame) {
    Surface surface = surface_of(frame.scene());
    bool& linked = frame.flag("linked");
    side_by_side(
        frame.ui, [&] { friction_slider(frame.ui, surface, linked); },
        [&] {
            if (static_friction_slider(frame.ui, surface)) linked = surface.friction == surface.static_friction;
        });
    set_surface(frame.scene(), surface);
}

void weight_rows(const EditFrame& frame) {
    side_by_side(
        frame.ui,
        [&] {
            if (double mass = frame.scene().bodies[0].mass; mass_slider(frame.ui, mass))
                set_mass(frame.document(), mass);
        },
        [&] { gravity_slider(frame.ui, frame.scene().gravity); }, 0.46);
}

}  // namespace

void edit(const EditFrame& frame) {
    Document& document = frame.document();
    const double unfolded = frame.number("controls");
    body_handle(frame);
    const bool pushed = unfolded == double{push_controls} || frame.number("push") > 0;
    // Otherwise it would be mistaken for an arrow's handle.
    if (unfolded == double{shape_controls} || (!pushed && unfolded != double{launch_controls})) size_handle(frame);
    if ((pushed || frame.canvas.is_dragged(push_handle_id)) && document.scene.bodies.size() == 1) push_handle(frame);
    if (unfolded == double{launch_controls} && frame.session.time() == 0) launch_handle(frame);

    // Beyond the top of a short ramp, where the body may start.
    const double reach = std::min(handle_reach, ramp_length(document.scene) + 1);
    if (const auto incline = incline_controls(frame, reach)) tilt(document, *incline);
    friction_rows(frame);
    // On a projector the working needs the room.
    if (!frame.ui.presenting || unfolded == double{weight_controls}) weight_rows(frame);
    choose_controls(frame, {"Weight", "Shape", "Push", "Launch", "Ramp"});
    unfolded_rows(frame);
    if (frame.ui.presenting && document.scene.bodies.size() == 1 && unfolded == double{no_controls}) {
        bool& results = frame.flag("results");
        results = choice(frame.ui, "card", {"Forces", "Results"}, results ? 1 : 0).value_or(results ? 1 : 0) == 1;
    }
    choose_body(frame.ui, document.scene, frame.session.playback.watched_body);
}

}  // namespace linelab::incline
