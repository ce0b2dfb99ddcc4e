#include "lessons/playground_forces.hpp"

#include "physics/placement.hpp"
#include "physics/textbook.hpp"
#include "widgets/scene_controls.hpp"

namespace linelab {
namespace {

Formula slope_test(double theta, double limit) {
    if (theta > radians(89.99)) return "the ramp is vertical";
    const int decimals = decimals_to_tell_apart(std::tan(theta), limit);
    const bool steeper = std::tan(theta) > limit + 1e-12;
    return "tan θ = " + fixed(std::tan(theta), decimals) + (steeper ? " > µ" : " ≤ µ") + subscript("s") + " = " +
           fixed(limit, decimals);
}

}  // namespace

// The formulas are for the wall that the box lies flat on, or else for the ramp that it is heading for.
void show_playground_forces(LessonFrame& frame) {
    Ui& ui = frame.ui;
    const Sample sample = frame.sample();
    const Scene& scene = frame.document.scene;
    const bool turning = std::abs(sample.state.spin) + std::abs(sample.angular_acceleration) > 1e-9;
    const bool flat = sample.contacts.size() == 1 && !turning;
    const double slope = slope_of(flat ? scene.walls[sample.contacts[0].wall] : scene.walls.back());
    const double theta = std::abs(slope);
    const bool leftward = slope == 0 ? sample.state.velocity.x < 0 : slope > 0;
    const Vec2 down = direction(slope) * (leftward ? -1.0 : 1.0);
    const double speed_down = flat ? dot(sample.state.velocity, down) : 0;
    const Surface& surface = scene.walls.front().surface;
    const SlopeAnswer expected = block_answer({.mass = scene.bodies[0].mass,
                                               .gravity = scene.gravity,
                                               .theta = theta,
                                               .surface = surface,
                                               .state = {.velocity = {speed_down, 0}}});

    const Card card(ui);
    motion_verdict(ui, sample.motion, flat && theta == 0 ? "on the level" : slope_test(theta, surface.static_friction));
    if (ui.hides(Answer::verdict)) return paragraph(ui, "Will it slide, or stay?", {});
    if (!flat && outcome_of(laid_on_slope(scene, degrees(theta), surface)) == Outcome::tips) {
        paragraph(ui,
                  "Laid flat on the ramp, a box this tall would tip over, so the formulas for sliding do not apply.");
        return readout(ui, "acceleration now", ui.answer(quantity(length(sample.acceleration), "m/s²", 3)));
    }
    const bool on_floor = flat && sample.contacts[0].wall == 0;
    paragraph(ui, on_floor ? "On the floor, θ = 0:" : flat ? "On the ramp:" : "If it lay flat on the ramp:");
    formula(ui,
            term("N", Ink::normal) + " = mg cos θ = " + term(ui.answer(quantity(expected.normal, "N")), Ink::normal));
    const std::string product = "µN = " + trimmed(surface.friction, 4) + " × " + ui.answer(fixed(expected.normal));
    formula(ui, term("f", Ink::friction) + " = " + (!expected.slipping ? "mg sin θ" : product) + " = " +
                    term(ui.answer(quantity(std::abs(expected.friction), "N")), Ink::friction));
    formula(ui, !expected.slipping ? "a = 0: the forces balance"
                : speed_down < 0   ? "a = g (sin θ + µ cos θ)"
                                   : "a = g (sin θ − µ cos θ)");
    divider(ui);
    const int decimals = decimals_to_tell_apart(expected.acceleration.x, 0, 3);
    const double measured = flat ? dot(sample.acceleration, down) : length(sample.acceleration);
    readout(ui, flat ? "formula" : "formula, if flat", ui.answer(quantity(expected.acceleration.x, "m/s²", decimals)));
    readout(ui, flat ? "measured" : "measured now", ui.answer(quantity(measured, "m/s²", decimals)));
}

}  // namespace linelab
