#include "lessons/playground/forces.hpp"

#include "lessons/shared/slope_parts.hpp"
#include "physics/scene/placement.hpp"
#include "physics/textbook.hpp"
#include "widgets/motion/scene_controls.hpp"

namespace linelab {
namespace {

/// The box on the wall that it lies flat on, or else as if on the ramp that it is heading for.
struct Block {
    Sample sample;
    bool flat = false;
    double theta = 0;
    Vec2 down{};  ///< along the wall
    double speed_down = 0;
};

Block block_of(const Scene& scene, const Sample& sample) {
    const bool turning = std::abs(sample.state.spin) + std::abs(sample.angular_acceleration) > 1e-9;
    const bool flat = sample.contacts.size() == 1 && !turning;
    const double slope = slope_of(flat ? scene.walls[sample.contacts[0].wall] : scene.walls.back());
    const bool leftward = slope == 0 ? sample.state.velocity.x < 0 : slope > 0;
    const Vec2 down = direction(slope) * (leftward ? -1.0 : 1.0);
    return {sample, flat, std::abs(slope), down, flat ? dot(sample.state.velocity, down) : 0};
}

Formula reason_for(const Block& block, double limit) {
    if (block.flat && block.theta == 0) return "on the level";
    if (block.theta > radians(89.99)) return "the ramp is vertical";
    const double slope = std::tan(block.theta);
    const bool steeper = slope > limit + 1e-12;
    if (!steeper && block.sample.motion == Motion::sliding) return "it was already moving";
    const int decimals = decimals_to_tell_apart(slope, limit);
    return "tan θ = " + fixed(slope, decimals) + (steeper ? " > µ" : " ≤ µ") + subscript("s") + " = " +
           fixed(limit, decimals);
}

void force_rows(Ui& ui, const Block& block, const SlopeAnswer& expected, double friction) {
    const bool on_floor = block.flat && block.sample.contacts[0].wall == floor_wall;
    paragraph(ui, on_floor ? "On the floor, θ = 0:" : block.flat ? "On the ramp:" : "If it lay flat on the ramp:");
    formula(ui,
            term("N", Ink::normal) + " = mg cos θ = " + term(ui.answer(quantity(expected.normal, "N")), Ink::normal));
    const std::string product = "µN = " + trimmed(friction, 4) + " × " + ui.answer(fixed(expected.normal));
    formula(ui, term("f", Ink::friction) + " = " + (!expected.slipping ? "mg sin θ" : product) + " = " +
                    term(ui.answer(quantity(std::abs(expected.friction), "N")), Ink::friction));
}

void acceleration_rows(Ui& ui, const Block& block, const SlopeAnswer& expected) {
    formula(ui, !expected.slipping     ? "a = 0: the forces balance"
                : block.speed_down < 0 ? "a = g (sin θ + µ cos θ)"
                                       : "a = g (sin θ − µ cos θ)");
    divider(ui);
    const int decimals = decimals_to_tell_apart(expected.acceleration.x, 0, 3);
    const Vec2 acceleration = block.sample.acceleration;
    const double measured = block.flat ? dot(acceleration, block.down) : length(acceleration);
    readout(ui, block.flat ? "formula" : "formula, if flat",
            ui.answer(quantity(expected.acceleration.x, "m/s²", decimals)));
    readout(ui, block.flat ? "measured" : "measured now", ui.answer(quantity(measured, "m/s²", decimals)));
}

}  // namespace

void show_playground_forces(LessonFrame& frame) {
    Ui& ui = frame.ui;
    const Scene& scene = frame.document.scene;
    const Block block = block_of(scene, frame.sample());
    const Surface& surface = scene.walls[floor_wall].surface;
    const Card card(ui);
    motion_verdict(ui, block.sample.motion, reason_for(block, surface.static_friction));
    if (ui.hides(Answer::verdict)) return paragraph(ui, "Will it slide, or stay?", {});
    if (!block.flat && outcome_of(laid_on_slope(scene, degrees(block.theta), surface)) == Outcome::tips) {
        paragraph(ui,
                  "Laid flat on the ramp, a box this tall would tip over, so the formulas for sliding do not apply.");
        return readout(ui, "acceleration now", ui.answer(quantity(length(block.sample.acceleration), "m/s²", 3)));
    }
    const SlopeAnswer expected = block_answer({.mass = scene.bodies[0].mass,
                                               .gravity = scene.gravity,
                                               .theta = block.theta,
                                               .surface = surface,
                                               .state = {.velocity = {block.speed_down, 0}}});
    force_rows(ui, block, expected, surface.friction);
    acceleration_rows(ui, block, expected);
}

}  // namespace linelab
