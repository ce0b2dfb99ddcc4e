#include "lessons/shared/slope_charts.hpp"

#include "physics/textbook.hpp"
#include "widgets/figure.hpp"

namespace linelab {
namespace {

std::vector<Boundary> slope_boundaries(const Shape& shape) {
    const auto tangent_curve = [factor = grip_factor(shape)](double last_degrees) {
        std::vector<Vec2> points;
        for (int i = 0; i <= 40; ++i)
            points.emplace_back(last_degrees * i / 40, factor * std::tan(radians(last_degrees * i / 40)));
        return points;
    };
    if (std::holds_alternative<Round>(shape))
        return {{equation({"µ", Figure{grip_factor(shape), 3} + " tan θ"}), tangent_curve(89)}};
    const auto* box = std::get_if<Box>(&shape);
    if (box == nullptr) return {{"µ = tan θ", tangent_curve(89)}};
    const double ratio = tipping_ratio(*box);
    const double tipping = degrees(std::atan(ratio));
    return {{"µ = tan θ", tangent_curve(tipping)},
            {"tan θ = w/h", {{tipping, ratio}, {tipping, ratio + 10}}},
            {"µ = w/h", {{tipping, ratio}, {90, ratio}}}};
}

}  // namespace

MapSpec slope_map() {
    return {.title = "Friction µ against slope θ",
            .x = {"slope θ", "°", {0, 75}},
            .y = {"Friction µ", "", {0, 1.2}},
            .trial = [](const Document& d, Vec2 at) { return laid_on_slope(d.scene, at.x, {at.y, at.y}); },
            .boundaries = [](const Document& d) { return slope_boundaries(d.scene.bodies[0].shape); }};
}

Plot friction_plot(const Axis& x, double present_x, const std::function<Scene(double)>& trial) {
    constexpr int steps = 60;
    Plot plot{x,
              {"", "N", {0, 0}},
              {{"f", {Ink::friction, 2.5}}, {"limit µsN", {Ink::normal, 1.6, Dash::dashed}}},
              present_x};
    const auto run = [&](double at) { return first_moment(trial(at)).value_or(Sample{}); };
    const auto forces = [](const Sample& sample) {
        double limit = 0;
        for (const ContactForce& contact : sample.contacts)
            limit += contact.surface.static_friction * contact.normal_force;
        return Vec2{length(sample.friction), limit};
    };
    const auto add = [&](double at, const Sample& sample) {
        for (const int i : {0, 1}) plot.curves[static_cast<std::size_t>(i)].points.emplace_back(at, forces(sample)[i]);
    };
    Motion motion = Motion::resting;
    for (int step = 0; step <= steps; ++step) {
        const double at = x.range.at(1.0 * step / steps);
        const Sample sample = run(at);
        // Friction drops where the body breaks loose, so that place is found closely.
        if (step > 0 && sample.motion != motion) {
            Range change{x.range.at((step - 1.0) / steps), at};
            for (int halvings = 0; halvings < 10; ++halvings)
                (run(change.at(0.5)).motion == motion ? change.min : change.max) = change.at(0.5);
            add(change.min, run(change.min));
            add(change.max, run(change.max));
        }
        add(at, sample);
        motion = sample.motion;
    }
    const Vec2 present = forces(run(present_x));
    plot.curves[0].at_cursor = present[0];
    plot.curves[1].at_cursor = present[1];
    return plot;
}

}  // namespace linelab
