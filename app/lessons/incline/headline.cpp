// The banner on the canvas, which says what the body does and why, or who wins the race.
#include <array>

#include "lessons/incline/incline.hpp"
#include "widgets/motion/scene_drawing.hpp"

namespace linelab::incline {
namespace {

/// "left = 9.81 N > right = 2.55 N", with enough digits to show which is larger.
Formula compared(const Ui& ui, const Formula& left, double a, bool larger, const Formula& right, double b,
                 std::string_view unit) {
    const int decimals = decimals_to_tell_apart(a, b);
    return left + " = " + ui.answer(quantity(a, unit, decimals)) + (larger ? " > " : " ≤ ") + right + " = " +
           ui.answer(quantity(b, unit, decimals));
}

Formula why_it_tips(const Ui& ui, const Case& now) {
    if (!now.answer.lying_size)
        return now.answer.slipping ? "on one corner, which slips" : "on one corner, which grips";
    const double ratio = now.answer.lying_size->x / now.answer.lying_size->y;
    if (now.answer.slipping) return compared(ui, mu("k"), now.problem.surface.friction, true, "w/h", ratio, "");
    if (now.pushed()) return "mg + F points outside the base";
    return compared(ui, "tan θ", std::tan(now.problem.theta), true, "w/h", ratio, "");
}

Formula reason_for(const Ui& ui, const Case& now) {
    const auto& [sample, problem, answer] = now;
    if (answer.regime == Regime::tips) return why_it_tips(ui, now);
    if (answer.regime == Regime::flies) {
        if (problem.applied().y <= 0) return "nothing touches it";
        return compared(ui, "F sin φ", problem.push.y, true, "mg cos θ", -problem.weight().y, "N");
    }
    if (answer.friction_needed) {
        const bool by_weight = answer.lying_size && !now.pushed();
        return compared(ui, by_weight ? "mg sin θ" : "f needed", std::abs(*answer.friction_needed), answer.slipping,
                        mu("s") + "N", problem.surface.static_friction * answer.normal, "N");
    }
    if (answer.regime == Regime::skids) return "its rim slips, since v is not ωr";
    if (answer.friction == 0) return "there is no friction";
    if (problem.theta == 0) return "friction points against the motion";
    return problem.state.velocity.x < 0 ? "moving up, so friction points down" : "moving down, so friction points up";
}

Formula word_for(const Case& now) {
    constexpr std::array<std::pair<const char*, Ink>, 6> by_regime{{{"Holds", Ink::positive},
                                                                    {"Slides", Ink::friction},
                                                                    {"Tips", Ink::second},
                                                                    {"Rolls", Ink::velocity},
                                                                    {"Rolls and slips", Ink::friction},
                                                                    {"In the air", Ink::velocity}}};
    if (now.answer.regime == Regime::flies && now.problem.applied().y > 0) return term("Lifts off", Ink::push);
    const auto [word, ink] = by_regime.at(static_cast<std::size_t>(now.answer.regime));
    return term(word, ink);
}

/// The acceleration that tells most: angular for a box that tips, the whole in the air, otherwise along the slope.
Formula formula_and_measurement(const Ui& ui, const Case& now) {
    const auto both = [&](const std::string& name, double worked, double measured, std::string_view unit) {
        return tinted(name + ": formula ", Ink::muted) + term(amount(ui, worked, "", 3)) + ", measured " +
               term(amount(ui, measured, unit, 3));
    };
    const auto& [sample, problem, answer] = now;
    if (answer.regime == Regime::tips)
        return both("α", answer.angular_acceleration, sample.angular_acceleration, "rad/s²");
    if (answer.regime == Regime::flies)
        return both("a", length(answer.acceleration), length(sample.acceleration), "m/s²");
    return both("a", answer.acceleration.x, dot(sample.acceleration, now.in_plane({1, 0})), "m/s²");
}

/// When the body hit the floor at the foot of the slope, if it has by now.
std::optional<double> arrival_of(LessonFrame& frame, std::size_t body) {
    for (const Event* event : frame.recording().events(body)) {
        if (event->time > frame.session.time()) break;
        if (event->kind == EventKind::impact && event->wall != slope_wall) return event->time;
    }
    return std::nullopt;
}

Formula progress_of(LessonFrame& frame, std::size_t body) {
    if (const auto arrival = arrival_of(frame, body)) return "down in " + term(amount(frame.ui, *arrival, "s", 3));
    const auto now = case_of(frame, body);
    return now ? formula_and_measurement(frame.ui, *now) : "has no formula here";
}

void show_race(LessonFrame& frame) {
    const Scene& scene = frame.document.scene;
    std::vector<Formula> lines;
    std::string result = "Which wins?";
    double best = HUGE_VAL;
    for (std::size_t body = 0; body < scene.bodies.size(); ++body) {
        const std::string title = body_title(scene, body);
        lines.push_back(term(title, racer_ink(body)) + " " + progress_of(frame, body));
        const auto arrival = arrival_of(frame, body);
        if (!arrival || *arrival > best + 1e-6) continue;
        result = *arrival < best - 1e-6 ? "The " + title + " wins" : "A tie";
        best = *arrival;
    }
    frame.canvas.banner(term(result), lines);
}

}  // namespace

void show_headline(LessonFrame& frame, const std::optional<Case>& now) {
    const Ui& ui = frame.ui;
    if (frame.document.scene.bodies.size() > 1) return show_race(frame);
    if (ui.hides(Answer::verdict)) return frame.canvas.banner("What will it do?");
    const bool cramped = ui.presenting && frame.canvas.camera().box.height() < ui.px(roomy_canvas);
    if (now && cramped) return frame.canvas.banner(word_for(*now), {reason_for(ui, *now)});
    if (now) return frame.canvas.banner(word_for(*now), {reason_for(ui, *now), formula_and_measurement(ui, *now)});
    frame.canvas.banner("No formula here",
                        {"a: measured " + term(amount(ui, length(frame.sample().acceleration), "m/s²", 3))});
}

}  // namespace linelab::incline
