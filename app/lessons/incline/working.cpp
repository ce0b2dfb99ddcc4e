// The card in the panel, which works out each force and the acceleration.
#include "lessons/incline/incline.hpp"

namespace linelab::incline {
namespace {

/// The forces along the surface, but for friction; nothing if there are none. Down the slope, or right, is positive.
std::optional<Formula> pull_of(const Case& now) {
    if (!now.pushed()) return now.level() ? std::nullopt : std::optional<Formula>("mg sin θ");
    if (now.on_floor) return "F" + subscript("x");
    const bool back = now.problem.push.x < 0;
    if (now.level()) return back ? "−F cos φ" : "F cos φ";
    return back ? "mg sin θ − F cos φ" : "mg sin θ + F cos φ";
}

void normal_row(const ViewFrame& frame, const Case& now) {
    std::vector<Formula> sides{term("N", Ink::normal)};
    if (now.answer.regime != Regime::tips)
        sides.push_back(now.pushed() ? now.pressing() + " − " + now.lifting() : now.pressing());
    sides.push_back(result(frame.prediction, amount(now.answer.normal, "N"), Ink::normal));
    formula(frame.ui, equation(sides));
}

void friction_rows(const ViewFrame& frame, const Case& now) {
    const Prediction& prediction = frame.prediction;
    const SlopeAnswer& answer = now.answer;
    const Figure friction = amount(std::abs(answer.friction), "N");
    std::vector<Formula> sides{term("f", Ink::friction)};
    if (answer.slipping) {
        const Arithmetic numbers = setting(now.problem.surface.friction) * found(answer.normal);
        sides.insert(sides.end(), {mu("k") + "N", numbers.leading_to(friction, prediction)});
    } else if (const auto pull = pull_of(now); pull && answer.regime != Regime::tips) {
        const Formula size = now.pushed() ? "|" + *pull + "|" : *pull;
        sides.push_back(answer.regime == Regime::rolls ? fraction("k " + size, "1 + k") : size);
    }
    sides.push_back(result(prediction, friction, Ink::friction));
    formula(frame.ui, equation(sides));
    if (prediction.hides(Answer::values)) return;
    const double limit = now.problem.surface.static_friction * answer.normal;
    gauge(frame.ui, limit > 0 ? friction.value / limit : 0, Ink::friction,
          sentence("limit {force}",
                   {{"force", equation({mu("s") + "N", told_from(amount(limit, "N"), friction.value)})}}));
}

void net_rows(const ViewFrame& frame, const Case& now) {
    Ui& ui = frame.ui;
    const Prediction& prediction = frame.prediction;
    const SlopeProblem& problem = now.problem;
    const double net = problem.mass * now.answer.acceleration.x;
    const bool forward = now.answer.friction > 0;
    const auto pull = pull_of(now);
    const Formula sum = pull ? *pull + (forward ? " + f" : " − f") : forward ? "f" : "−f";
    formula(ui, equation({term("net"), sum, result(prediction, amount(net, "N"), Ink::net)}));
    const Figure a = amount(now.answer.acceleration.x, "m/s²", 3);
    std::vector<Formula> sides{term("a"), ui.presenting ? "net / m" : fraction("net", "m")};
    if (!ui.presenting) sides.push_back(over(found(net), setting(problem.mass)).leading_to(a, prediction));
    sides.push_back(result(prediction, a, Ink::net));
    formula(ui, equation(sides));
    if (const auto* round = std::get_if<Round>(&problem.shape))
        formula(ui, equation({"k", "I / mr²", given(inertia_factor(*round), {}, 0, 3)}), muted_text);
    paragraph(ui, now.on_floor  ? "On the floor. Right is positive."
                  : now.level() ? "To the right is positive."
                                : "Down the slope is positive.");
}

/// Moments about the corner if it grips, and about the centre if it slips.
void tipping_rows(const ViewFrame& frame, const Case& now) {
    const auto& [sample, problem, answer, on_floor] = now;
    const double inertia = problem.inertia() + (answer.slipping ? 0 : problem.mass * dot(answer.arm, answer.arm));
    const Figure alpha = amount(answer.angular_acceleration, "rad/s²", 3);
    const Formula numbers = over(found(inertia * alpha.value), found(inertia)).leading_to(alpha, frame.prediction);
    formula(frame.ui, equation({term("α", Ink::spin), fraction("torque", "I"), numbers,
                                result(frame.prediction, alpha, Ink::spin)}));
    paragraph(frame.ui, answer.slipping ? "About the centre." : "About the corner.");
    if (frame.ui.presenting) return;
    paragraph(frame.ui, now.level() ? "Clockwise is negative. While it tips, N is not mg."
                                    : "Clockwise is negative. While it tips, N is not mg cos θ.");
}

}  // namespace

void show_working(const ViewFrame& frame, const std::optional<Case>& now) {
    Ui& ui = frame.ui;
    const Prediction& prediction = frame.prediction;
    const Card card(ui);
    if (prediction.hides_step(normal_step)) return paragraph(ui, "Which forces act on it?", {});
    if (!now) {
        const std::vector<ContactForce> contacts = frame.sample(frame.session.playback.watched_body).contacts;
        const bool on_the_arc = std::ranges::any_of(
            contacts, [](const ContactForce& contact) { return contact.source.kind == SourceKind::track; });
        return paragraph(ui,
                         on_the_arc ? "It is on the rounded foot, so the formulas for a slope do not apply."
                         : contacts.size() > 1
                             ? "It touches the slope and the floor at once, so the formulas for a slope do not apply."
                             : "It is caught on a corner, so the formulas for a slope do not apply.");
    }
    if (now->answer.regime == Regime::flies) {
        formula(ui, equation({term("N", Ink::normal), term("f", Ink::friction), "0"}));
        return formula(ui,
                       equation({term("a"), now->pushed() ? fraction("|ΣF|", "m") : "g",
                                 result(prediction, amount(length(now->answer.acceleration), "m/s²", 3), Ink::net)}));
    }
    normal_row(frame, *now);
    if (!prediction.hides_step(friction_step)) friction_rows(frame, *now);
    if (!prediction.hides_step(net_step)) (now->answer.regime == Regime::tips ? tipping_rows : net_rows)(frame, *now);
}

}  // namespace linelab::incline
