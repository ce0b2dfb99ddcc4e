// The card in the panel, which works out each force and the acceleration.
#include "lessons/incline/incline.hpp"

namespace linelab::incline {
namespace {

/// The forces along the slope, but for friction. Down the slope is positive.
std::string pull_symbols(const Case& now) {
    return std::string("mg sin θ") + (!now.pushed() ? "" : now.problem.push.x < 0 ? " − F cos φ" : " + F cos φ");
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
