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

Formula reason_for(const Prediction& prediction, const Block& block, double limit) {
    if (block.theta == 0) return block.flat ? "on the level" : "there is no slope";
    if (block.theta > radians(89.99)) return "the ramp is vertical";
    const double slope = std::tan(block.theta);
    const bool steeper = slope > limit + 1e-12;
    if (!steeper && block.sample.motion == Motion::sliding) return "it was already moving";
    return equation({"tan θ", prediction.answer(told_from(amount(slope), limit))}) + (steeper ? " > " : " ≤ ") +
           equation({"µ" + subscript("s"), given(limit, {}, 2)});
}

std::string_view place_of(const Block& block) {
    if (block.theta == 0) return block.flat ? "On level ground:" : "If it lay flat on level ground:";
    return block.flat ? "On the ramp:" : "If it lay flat on the ramp:";
}

/// On level ground no formula has a θ, which would be taken for the ramp's.
void force_rows(const ViewFrame& frame, const Block& block, const SlopeAnswer& expected, const Formula& mu,
                double friction) {
    Ui& ui = frame.ui;
    const Prediction& prediction = frame.prediction;
    const bool level = block.theta == 0;
    paragraph(ui, place_of(block));
    formula(ui, equation({term("N", Ink::normal), level ? "mg" : "mg cos θ",
                          result(prediction, amount(expected.normal, "N"), Ink::normal)}));
    const Figure size = amount(std::abs(expected.friction), "N");
    std::vector<Formula> sides{term("f", Ink::friction)};
    if (expected.slipping)
        sides.insert(sides.end(),
                     {mu + "N", (setting(friction) * found(expected.normal)).leading_to(size, prediction)});
    if (!expected.slipping && !level) sides.emplace_back("mg sin θ");
    sides.push_back(result(prediction, size, Ink::friction));
    formula(ui, equation(sides));
}

void acceleration_rows(const ViewFrame& frame, const Block& block, const SlopeAnswer& expected, const Formula& mu) {
    Ui& ui = frame.ui;
    formula(ui, !expected.slipping ? "a = 0: the forces balance"
                : block.theta == 0 ? "a = −" + mu + "g"
                                   : (block.speed_down < 0 ? "a = g (sin θ + " : "a = g (sin θ − ") + mu + " cos θ)");
    divider(ui);
    const Figure worked = amount(expected.acceleration.x, "m/s²", 3);
    const Vec2 acceleration = block.sample.acceleration;
    const double measured = block.flat ? dot(acceleration, block.down) : length(acceleration);
    readout(ui, block.flat ? "formula" : "formula, if flat", frame.prediction.answer(worked));
    readout(ui, block.flat ? "measured" : "measured now",
            frame.prediction.answer(Figure{measured, worked.decimals, "m/s²"}));
}

}  // namespace

void show_playground_forces(const ViewFrame& frame) {
    Ui& ui = frame.ui;
    const Prediction& prediction = frame.prediction;
    const Scene& scene = frame.scene();
    const Block block = block_of(scene, frame.sample());
    const Surface& surface = scene.walls[floor_wall].surface;
    const Card card(ui);
    motion_verdict(ui, prediction, block.sample.motion, reason_for(prediction, block, surface.static_friction));
    if (prediction.hides(Answer::verdict)) return paragraph(ui, "Will it slide, or stay?", {});
    if (!block.flat && outcome_of(laid_on_slope(scene, degrees(block.theta), surface)) == Outcome::tips) {
        paragraph(ui,
                  "Laid flat on the ramp, a box this tall would tip over, so the formulas for sliding do not apply.");
        return readout(ui, "acceleration now",
                       prediction.answer(quantity(length(block.sample.acceleration), "m/s²", 3)));
    }
    const SlopeAnswer expected = block_answer({.mass = scene.bodies[0].mass,
                                               .gravity = scene.gravity,
                                               .theta = block.theta,
                                               .surface = surface,
                                               .state = {.velocity = {block.speed_down, 0}}});
    const Formula mu = frame.flag("linked") ? "µ" : "µ" + subscript("k");
    force_rows(frame, block, expected, mu, surface.friction);
    acceleration_rows(frame, block, expected, mu);
}

}  // namespace linelab
