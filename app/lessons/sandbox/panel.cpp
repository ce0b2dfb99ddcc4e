// The Sandbox's settings for a wall, for a body and for the scene as a whole.
#include "document/limits.hpp"
#include "files/wall_end.hpp"
#include "geometry/angle.hpp"
#include "lessons/sandbox/sandbox.hpp"
#include "physics/scene/placement.hpp"
#include "text/message.hpp"
#include "widgets/field.hpp"
#include "widgets/motion/scene_controls.hpp"

namespace linelab {
namespace {

constexpr SliderSpec angle_spec{
    .range = {-180, 180}, .step = 1, .unit = "°", .decimals = 1, .typed_range = Range{-360, 360}};

bool surface_controls(Ui& ui, Surface& surface) {
    const Surface before = surface;
    friction_slider(ui, surface, surface.friction == surface.static_friction);
    static_friction_slider(ui, surface);
    restitution_slider(ui, surface);
    return surface != before;
}

void edit_scene(const EditFrame& frame) {
    Ui& ui = frame.ui;
    Scene& scene = frame.scene();
    if (!ui.presenting) {
        text_field(ui, {"title", "Title"}, scene.title);
        text_field(ui, {"notes", "Notes"}, scene.notes);
        const bool has_answer = !scene.notes.empty() || !scene.answer.empty();
        if (has_answer && !frame.prediction.hides(Answer::verdict)) text_field(ui, {"answer", "Answer"}, scene.answer);
    }
    gravity_controls(ui, scene.gravity);
    if (!ui.presenting)
        slider(ui, {"duration", "Duration"}, scene.duration, spec_within(limits::duration, {1, 30}, 0.5));
}

void edit_wall(Ui& ui, Scene& scene, std::size_t index) {
    const Wall wall = scene.walls[index];
    surface_controls(ui, scene.walls[index].surface);
    double angle = degrees(heading_of(wall.to - wall.from));
    double span = distance(wall.from, wall.to);
    const bool turned = number_field(ui, {"angle", "Angle"}, angle, angle_spec);
    const bool stretched = number_field(ui, {"length", "Length"}, span, spec_within(limits::wall_length, {}, 0.25));
    if ((turned || stretched) && !move_wall(scene, index, {wall.from, wall_end(wall.from, angle, span)})) {
        ui.message = "A wall must stay within 10 km of the origin.";
    }
    if (scene.walls.size() > 1 && button(ui, {"share surface", "Give every wall this surface"})) {
        for (Wall& other : scene.walls) other.surface = wall.surface;
    }
}

void edit_laid_start(Ui& ui, Scene& scene, Body& body) {
    const auto* on_wall = std::get_if<OnWall>(&body.start);
    slider(ui, {"speed", "Launch speed"}, speed_of(body), spec_within(limits::speed, {-10, 10}, 0.5, Ink::velocity));
    number_field(ui, {"along", on_wall != nullptr ? "Along the wall" : "Along the track"}, along_of(body),
                 {.range = {0, length_under(scene, body)}, .step = 0.1, .unit = "m"});
    const std::string label = on_wall != nullptr
                                  ? fmt::format("Set it free of wall {number}", "number"_a = on_wall->wall + 1)
                                  : "Set it free of the track";
    if (button(ui, {"free", label})) set_free(scene, body);
}

void edit_free_start(Ui& ui, Scene& scene, std::size_t index) {
    Body& body = scene.bodies[index];
    auto& start = std::get<FreeStart>(body.start);
    double speed = length(start.velocity);
    double heading = speed > 0 ? degrees(heading_of(start.velocity)) : 0;
    const Limit forward{0, limits::speed.max, limits::speed.unit};
    bool launched = slider(ui, {"speed", "Launch speed"}, speed, spec_within(forward, {0, 20}, 0.5, Ink::velocity));
    if (speed > 0) launched = number_field(ui, {"direction", "Direction"}, heading, angle_spec) || launched;
    if (launched) set_launch(scene, body, wall_end({}, heading, speed));
    if (has_tilt(body.shape)) number_field(ui, {"tilt", "Tilt"}, start.angle_deg, angle_spec);
    if (button(ui, {"lay", "Lay it on the nearest wall"}, {.enabled = !scene.walls.empty()})) {
        lay_on_wall(scene, index, nearest_wall(scene, start.position).value());
    }
}

void edit_corners(Ui& ui, Body& body) {
    const auto pressed = choice(ui, "corners", {"Add a corner", "Remove a corner"});
    if (pressed && !(*pressed == 0 ? add_corner(body) : remove_corner(body))) {
        ui.message = fmt::format("A polygon has from 3 to {most} corners.", "most"_a = limits::polygon_points);
    }
}

Surface surface_under(const Scene& scene, const Body& body) {
    if (const auto* laid = std::get_if<OnTrack>(&body.start)) return scene.tracks[laid->track].surface;
    const auto wall = nearest_wall(scene, free_start_of(scene, body).position);
    return wall ? scene.walls[*wall].surface : Surface{};
}

void edit_own_surface(Ui& ui, const Scene& scene, Body& body) {
    Surface surface = surface_between(body.surface, surface_under(scene, body));
    const auto keep = [&] { body.surface = {surface.friction, surface.static_friction, surface.restitution}; };
    bool own = body.surface != OwnSurface{};
    if (toggle(ui, {"own surface", "Its own surface, in place of the walls'"}, own))
        own ? keep() : void(body.surface = {});
    if (own && surface_controls(ui, surface)) keep();
}

void edit_spin(Ui& ui, const Scene& scene, Body& body) {
    double spin = described_state(scene, body).spin;
    if (!slider(ui, {"spin", "Spin ω"}, spin, spec_within(limits::spin, {-20, 20}, 0.5, Ink::spin))) return;
    body.spin = std::clamp(spin, limits::spin.min, limits::spin.max);
    body.starts_rolling = false;
}

/// Only a file gives these, but where it does they must not act unseen.
void edit_typed_extras(Ui& ui, Body& body) {
    if (body.inertia) number_field(ui, {"inertia", "Inertia I"}, *body.inertia, spec_within(limits::inertia, {}, 0.01));
    if (body.drag == 0 && body.quadratic_drag == 0) return;
    number_field(ui, {"drag", "Drag"}, body.drag, spec_within(limits::drag, {}, 0.1));
    number_field(ui, {"quadratic drag", "Quadratic drag"}, body.quadratic_drag,
                 spec_within(limits::quadratic_drag, {}, 0.01));
}

void edit_body(Ui& ui, Scene& scene, std::size_t index) {
    Body& body = scene.bodies[index];
    mass_slider(ui, body.mass);
    if (is_laid(body)) {
        edit_laid_start(ui, scene, body);
    } else {
        edit_free_start(ui, scene, index);
    }
    if (ui.presenting || !fold(ui, {"more of a body", "More: name, size, spin, push, surface"})) return;
    text_field(ui, {"name", "Name"}, body.name);
    size_sliders(ui, body.shape);
    if (std::holds_alternative<Polygon>(body.shape)) edit_corners(ui, body);
    if (auto* rod = std::get_if<Rod>(&body.shape))
        slider(ui, {"rod", "Length"}, rod->length, spec_within(limits::size, {0.2, 6}, 0.05));
    if (!std::holds_alternative<Particle>(body.shape)) edit_spin(ui, scene, body);
    edit_typed_extras(ui, body);
    number_field(ui, {"force x", "Push in x"}, body.force.x, spec_within(limits::force, {}, 1));
    number_field(ui, {"force y", "Push in y"}, body.force.y, spec_within(limits::force, {}, 1));
    edit_own_surface(ui, scene, body);
}

}  // namespace

void edit_part_in_panel(const EditFrame& frame, std::optional<Part> part) {
    Scene& scene = frame.scene();
    if (!part) return edit_scene(frame);
    // A number that is half typed for one part must not land in the next.
    const IdScope scope(2 * part->index + (part->kind == Part::Kind::wall ? 1 : 0));
    part->kind == Part::Kind::wall ? edit_wall(frame.ui, scene, part->index) : edit_body(frame.ui, scene, part->index);
}

}  // namespace linelab
