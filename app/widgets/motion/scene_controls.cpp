#include "widgets/motion/scene_controls.hpp"

#include <array>

#include "widgets/motion/scene_drawing.hpp"

namespace linelab {

SliderSpec spec_within(const Limit& limit, Range track, double step, Ink ink) {
    return {.range = track, .step = step, .unit = limit.unit, .ink = ink, .typed_range = Range{limit.min, limit.max}};
}

bool friction_slider(Ui& ui, Surface& surface, bool linked) {
    const SliderSpec spec = spec_within(limits::friction, {0, 1.2}, 0.01, Ink::friction);
    if (!slider(ui, {"friction", linked ? "Friction µ" : "Kinetic µk"}, surface.friction, spec)) return false;
    surface.static_friction = linked ? surface.friction : std::max(surface.friction, surface.static_friction);
    return true;
}

bool static_friction_slider(Ui& ui, Surface& surface) {
    const SliderSpec spec = spec_within(limits::friction, {0, 1.2}, 0.01, Ink::friction);
    if (!slider(ui, {"static friction", "Static µs"}, surface.static_friction, spec)) return false;
    surface.friction = std::min(surface.friction, surface.static_friction);
    return true;
}

bool static_friction_controls(Ui& ui, Surface& surface, bool& linked) {
    const Surface before = surface;
    bool differs = !linked;
    if (toggle(ui, {"unlinked", "µs differs from µk"}, differs) && !differs) surface.static_friction = surface.friction;
    linked = !differs;
    if (differs) static_friction_slider(ui, surface);
    return surface != before;
}

bool restitution_slider(Ui& ui, Surface& surface) {
    return slider(ui, {"restitution", "Bounce e"}, surface.restitution, spec_within(limits::restitution, {0, 1}, 0.05));
}

void gravity_slider(Ui& ui, double& gravity) {
    slider(ui, {"gravity", "Gravity g"}, gravity, spec_within(limits::gravity, {0, 30}, 0.1, Ink::weight));
}

void choose_world(Ui& ui, double& gravity) {
    constexpr std::array worlds{1.62, 3.71, 9.81, 24.79};
    const auto present = static_cast<std::size_t>(std::ranges::find(worlds, gravity) - worlds.begin());
    if (const auto chosen = choice(ui, "world", {"Moon", "Mars", "Earth", "Jupiter"}, present))
        gravity = worlds.at(*chosen);
}

void gravity_controls(Ui& ui, double& gravity) {
    gravity_slider(ui, gravity);
    choose_world(ui, gravity);
    gap(ui, 0);
}

bool mass_slider(Ui& ui, double& mass) {
    return slider(ui, {"mass", "Mass m"}, mass, spec_within(limits::mass, {0.5, 20}, 0.5));
}

bool size_sliders(Ui& ui, Shape& shape) {
    if (auto* round = std::get_if<Round>(&shape)) {
        return slider(ui, {"radius", "Radius"}, round->radius, spec_within(limits::size, {0.1, 1.5}, 0.05));
    }
    auto* box = std::get_if<Box>(&shape);
    if (box == nullptr) return false;
    const SliderSpec side = spec_within(limits::size, {0.2, 3}, 0.05);
    const bool widened = slider(ui, {"width", "Width"}, box->size.x, side);
    return slider(ui, {"height", "Height"}, box->size.y, side) || widened;
}

void choose_body(Ui& ui, const Scene& scene, std::size_t& chosen) {
    if (scene.bodies.size() < 2 || scene.bodies.size() > 6) return;
    std::vector<std::string> titles(scene.bodies.size());
    for (std::size_t body = 0; body < titles.size(); ++body)
        titles[body] = shortened(ui, body_title(scene, body), small_text, row_width(ui) / 2);
    chosen = choice(ui, "watched", {titles.begin(), titles.end()}, chosen).value_or(chosen);
}

void motion_verdict(Ui& ui, const Prediction& prediction, Motion motion, const Formula& reason) {
    constexpr std::array<std::pair<std::string_view, Ink>, 6> by_motion{{{"In the air", Ink::velocity},
                                                                         {"At rest", Ink::positive},
                                                                         {"Sliding", Ink::friction},
                                                                         {"Rolling", Ink::spin},
                                                                         {"Tipping", Ink::second},
                                                                         {"Carried", Ink::positive}}};
    const auto [word, ink] = by_motion.at(static_cast<std::size_t>(motion));
    verdict(ui, prediction, word, ink, reason);
}

}  // namespace linelab
