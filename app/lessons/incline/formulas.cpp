#include <array>

#include "lessons/incline/incline.hpp"
#include "widgets/motion/scene_drawing.hpp"

namespace linelab::incline {
namespace {

Formula mu(const char* kind) {
    return "µ" + subscript(kind);
}

/// The forces along the slope, but for friction. Down the slope is positive.
std::string pull_symbols(const Case& now) {
    return std::string("mg sin θ") + (!now.pushed() ? "" : now.problem.push.x < 0 ? " − F cos φ" : " + F cos φ");
}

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

Formula result_in(const Ui& ui, double value, std::string_view unit, Ink ink, int decimals = 2) {
    return " = " + term(amount(ui, value, unit, decimals), ink);
}

void normal_row(Ui& ui, const Case& now) {
    const std::string symbols = now.pushed() ? " = mg cos θ − F sin φ" : " = mg cos θ";
    const bool plain = now.answer.regime != Regime::tips;
    formula(ui, term("N", Ink::normal) + (plain ? symbols : "") + result_in(ui, now.answer.normal, "N", Ink::normal));
}

void friction_rows(Ui& ui, const Case& now) {
    const SlopeAnswer& answer = now.answer;
    const double friction = std::abs(answer.friction);
    Formula working;
    if (answer.slipping) {
        working =
            " = " + mu("k") + "N = " + trimmed(now.problem.surface.friction, 4) + " × " + amount(ui, answer.normal, "");
    } else if (answer.regime != Regime::tips) {
        const std::string pull = now.pushed() ? "|" + pull_symbols(now) + "|" : pull_symbols(now);
        working = " = " + (answer.regime == Regime::rolls ? fraction("k " + pull, "1 + k") : pull);
    }
    formula(ui, term("f", Ink::friction) + working + result_in(ui, friction, "N", Ink::friction));
    if (ui.hides(Answer::values)) return;
    const double limit = now.problem.surface.static_friction * answer.normal;
    gauge(ui, limit > 0 ? friction / limit : 0, Ink::friction,
          "limit " + mu("s") + "N = " + quantity(limit, "N", decimals_to_tell_apart(limit, friction)));
}

void net_rows(Ui& ui, const Case& now) {
    const auto& [sample, problem, answer] = now;
    const double net = problem.mass * answer.acceleration.x;
    const Formula a = result_in(ui, answer.acceleration.x, "m/s²", Ink::net, 3);
    const std::string symbols = pull_symbols(now) + (answer.friction > 0 ? " + f" : " − f");
    formula(ui, term("net") + " = " + symbols + result_in(ui, net, "N", Ink::net));
    const Formula stacked = fraction("net", "m") + " = " + fraction(amount(ui, net, ""), trimmed(problem.mass, 3));
    formula(ui, term("a") + " = " + (ui.presenting ? "net / m" : stacked) + a);
    if (const auto* round = std::get_if<Round>(&problem.shape)) {
        formula(ui, "k = I / mr² = " + trimmed(inertia_factor(*round), 3), muted_text);
    }
    paragraph(ui, problem.theta == 0 ? "To the right is positive." : "Down the slope is positive.");
}

/// Moments about the corner if it grips, and about the centre if it slips.
void tipping_rows(Ui& ui, const Case& now) {
    const auto& [sample, problem, answer] = now;
    const double inertia = problem.inertia() + (answer.slipping ? 0 : problem.mass * dot(answer.arm, answer.arm));
    const double torque = inertia * answer.angular_acceleration;
    formula(ui, term("α", Ink::spin) + " = " + fraction("torque", "I") + " = " +
                    fraction(amount(ui, torque, "", 3), amount(ui, inertia, "", 3)) +
                    result_in(ui, answer.angular_acceleration, "rad/s²", Ink::spin, 3));
    const std::string pivot = answer.slipping ? "About the centre." : "About the corner.";
    paragraph(ui, pivot + (ui.presenting ? "" : " Clockwise is negative. While it tips, N is not mg cos θ."));
}

}  // namespace

std::optional<Case> case_of(LessonFrame& frame, std::size_t body) {
    const Sample sample = frame.sample(body);
    const auto problem = problem_at(frame.document.scene, body, sample, slope_wall);
    const auto answer = problem ? textbook_answer(*problem) : std::nullopt;
    if (!answer) return std::nullopt;
    return Case{sample, *problem, *answer};
}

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

void show_working(LessonFrame& frame, const std::optional<Case>& now) {
    Ui& ui = frame.ui;
    const Card card(ui);
    if (ui.hides_step(normal_step)) return paragraph(ui, "Which forces act on it?", {});
    if (!now) {
        const bool wedged = frame.sample(frame.session.watched_body).contacts.size() > 1;
        return paragraph(
            ui, std::string(wedged ? "It touches the slope and the floor at once" : "It is caught on a corner") +
                    ", so the formulas for a slope do not apply.");
    }
    if (now->answer.regime == Regime::flies) {
        formula(ui, term("N", Ink::normal) + " = " + term("f", Ink::friction) + " = 0");
        return formula(ui, term("a") + " = " + (now->pushed() ? fraction("|mg + F|", "m") : "g") +
                               result_in(ui, length(now->answer.acceleration), "m/s²", Ink::net, 3));
    }
    normal_row(ui, *now);
    if (!ui.hides_step(friction_step)) friction_rows(ui, *now);
    if (!ui.hides_step(net_step)) (now->answer.regime == Regime::tips ? tipping_rows : net_rows)(ui, *now);
}

}  // namespace linelab::incline
