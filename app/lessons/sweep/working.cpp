#include "lessons/sweep/working.hpp"

#include "lessons/shared/geometry_parts.hpp"
#include "widgets/code_panel.hpp"

namespace linelab {
namespace {

/// The steps of time_of_impact() for the earliest hit.
struct Steps {
    ExactLine line;
    Rational before;
    Rational after;
    Rational t;
    Rational u;
};

Steps steps_of(const SweptFrame& swept) {
    const auto& hit = swept.hits.front();
    const ExactSegment wall = exact(swept.walls[hit.wall]);
    const ExactSegment path = swept.path_of(hit.keypoint);
    const ExactLine line = line_through(wall.from, wall.to).value();
    return {line, side(line, path.from), side(line, path.to), hit.time, place_along(wall, point_at(path, hit.time))};
}

/// A machine without floats counts in a unit small enough to make both sides whole, down to thousandths.
void show_percent(const ViewFrame& frame, const Steps& steps) {
    int factor = 1;
    while (factor < 1000 && (factor * steps.before).denominator() * (factor * steps.after).denominator() != 1)
        factor *= 10;
    const double before = std::round(to_double(factor * steps.before));
    const double after = std::round(to_double(factor * steps.after));
    if (before == after || std::abs(before - after) > 1e15) return;
    const auto percent = impact_percent(std::llround(before), std::llround(after));
    formula_line(frame.ui,
                 factor == 1 ? "In integers, rounded down:"
                             : sentence("Integers (×{factor}), rounded down:", {{"factor", std::to_string(factor)}}),
                 muted_text);
    const Formula division = "⌊100 × " + as_factor(written(before)) + " ÷ " + as_factor(written(before - after)) + "⌋";
    working(frame.ui, {{frame.prediction.answer(division),
                        result(frame.prediction, std::to_string(percent) + "%", Ink::negative)}});
}

/// Some tutorials find t from the path's length, and misprint that.
void show_misprint(const ViewFrame& frame, const ExactVec& move) {
    Ui& ui = frame.ui;
    const Prediction& prediction = frame.prediction;
    const auto rows = [&](const char* name, const char* rule, const Arithmetic& inside, const Rational& square,
                          Ink ink) {
        const Figure size = written(std::sqrt(std::max(0.0, to_double(square))));
        const Formula numbers = root(inside.leading_to({.decimals = 6}, prediction));
        formula_line(ui, sentence(name, {{"formula", tinted(root(rule), ink)}}), small_text);
        const bool has_root = square >= 0 || prediction.hides(Answer::values);
        formula_line(ui,
                     has_root ? equation({numbers, result(prediction, size, ink)})
                              : sentence("{root} has no real value", {{"root", numbers}}),
                     small_text);
    };
    const Arithmetic dx2 = squared(setting(move.x));
    const Arithmetic dy2 = squared(setting(move.y));
    const Rational misprinted = move.x * move.x - move.y * move.y;
    rows("The path's length: {formula}", "dx² + dy²", dx2 + dy2, dot(move, move), Ink::positive);
    rows("A common misprint: {formula}", "dx² − dy²", dx2 - dy2, misprinted, Ink::impulse);
    if (prediction.hides(Answer::values) || move.y == 0) return;
    paragraph(ui,
              misprinted == 0  ? "So t = distance ÷ length divides by 0."
              : misprinted < 0 ? "So t = distance ÷ length is lost, and the hit with it."
                               : "So t = distance ÷ length comes out too late.",
              alert_text);
}

void show_time_of_impact(const ViewFrame& frame, const Steps& steps) {
    Ui& ui = frame.ui;
    const Prediction& prediction = frame.prediction;
    const Figure time = amount(to_double(steps.t));
    formula_line(ui, sentence("side: {before} → {after}", {{"before", prediction.answer(written(steps.before))},
                                                           {"after", prediction.answer(written(steps.after))}}));
    const Formula numbers = over(found(steps.before), found(steps.before - steps.after)).leading_to(time, prediction);
    working(ui, {{term("t", Ink::negative), fraction("side₀", "side₀ − side₁"), numbers},
                 {result(prediction, beside_decimal(steps.t, time), Ink::negative)}});
    formula_line(ui,
                 sentence("Along the wall: {u}, in 0…1",
                          {{"u", equation({"u", prediction.answer(amount(to_double(steps.u)))})}}),
                 small_text);
}

}  // namespace

void show_sweep_working(const ViewFrame& frame, const SweptFrame& swept, bool sweeps) {
    Ui& ui = frame.ui;
    const Prediction& prediction = frame.prediction;
    const Card card(ui);
    const Figure jump = amount(length(swept.travel.move), "m");
    const double rate = frame.number("frame_rate");
    const Formula name = term("jump", Ink::line);
    const Formula numbers = (setting(jump.value * rate) / setting(rate)).leading_to(jump, prediction);
    const Formula answer = result(prediction, jump, Ink::line);
    using Rows = std::vector<std::vector<Formula>>;
    working(ui, ui.presenting && sweeps ? Rows{{name, numbers, answer}}
                                        : Rows{{name, "speed ÷ frame rate"}, {numbers, answer}});
    if (!sweeps) return;
    if (swept.travel.turn != 0) {
        const Formula time = swept.curved_hit ? equation({"t", amount(swept.curved_hit->time)}) : "no hit";
        readout(ui, "With spin", result(prediction, time, Ink::second));
    }
    if (swept.hits.empty() || prediction.hides(Answer::verdict)) return;
    divider(ui);
    const Steps steps = steps_of(swept);
    show_time_of_impact(frame, steps);
    const bool shows_misprint = frame.flag("point") && frame.flag("misprint");
    if (!ui.presenting || (frame.flag("point") && !shows_misprint)) show_percent(frame, steps);
    if (!shows_misprint) return;
    divider(ui);
    show_misprint(frame, exact(swept.travel.move));
}

Listing sweep_listing(const SweptFrame& swept) {
    const bool hits = !swept.hits.empty();
    const Steps steps = hits ? steps_of(swept) : Steps{};
    const auto value = [&](std::string_view function, std::string_view variable, const Rational& number) {
        return live(function, variable, hits ? std::optional<Formula>(written(number)) : std::nullopt);
    };
    return {
        {"sweep",
         {literal("keypoints", swept.keypoints), literal("move", swept.travel.move), literal("walls", swept.walls)}},
        "Cost: O(keypoints) for each wall. The values are those of the earliest hit in this frame.",
        {value("earliest_hit", "time", steps.t), value("time_of_impact", "before", steps.before),
         value("time_of_impact", "after", steps.after), value("time_of_impact", "t", steps.t),
         value("time_of_impact", "u", steps.u), value("line_through", "a", steps.line.a),
         value("line_through", "b", steps.line.b), value("line_through", "c", steps.line.c)}};
}

}  // namespace linelab
