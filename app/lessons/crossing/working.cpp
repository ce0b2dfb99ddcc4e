#include "lessons/crossing/working.hpp"

namespace linelab::segment_pair {
namespace {

Figure place_decimal(const Rational& t) {
    return told_from(amount(to_double(t)), 1);
}

Arithmetic cross_numbers(const ExactVec& p, const ExactVec& q) {
    return products(p.x, q.y, p.y, q.x);
}

Formula cross_rule() {
    const auto part = [](const char* vector, const char* axis) { return vector + subscript(axis); };
    return part("r", "x") + part("s", "y") + " − " + part("r", "y") + part("s", "x");
}

/// Whether to go on as if the lines met. While the values are hidden, any two seem to.
bool seem_to_meet(const ViewFrame& frame, const Pair& pair) {
    return pair.meeting || frame.prediction.hides(Answer::values);
}

void show_stretch(const ViewFrame& frame, const Pair& pair, const Stretch& stretch) {
    Ui& ui = frame.ui;
    const auto row = [&](const char* name, const char* above, const ExactVec& to_end, const Rational& t) {
        const Formula numbers =
            over(found(dot(to_end, pair.r)), found(dot(pair.r, pair.r))).leading_to(written(t), frame.prediction);
        working(ui, {{name, fraction(above, "r·r"), numbers, result(frame.prediction, written(t))}});
    };
    paragraph(ui, "So they lie on one line, where:");
    row("t₃", "w·r", pair.w, stretch.t3);
    row("t₄", "(w + s)·r", pair.w + pair.s, stretch.t4);
    if (stretch.start > stretch.end) return paragraph(ui, "Nothing from t₃ to t₄ is within 0…1.", small_text);
    formula_line(ui, sentence("Within 0…1: {start} to {end}", {{"start", term(written(stretch.start), Ink::negative)},
                                                               {"end", term(written(stretch.end), Ink::negative)}}));
}

void show_parallel(const ViewFrame& frame, const Pair& pair) {
    Ui& ui = frame.ui;
    const bool is_a_point = pair.r == ExactVec{};
    const ExactVec& along = is_a_point ? pair.s : pair.r;
    const Rational apart = cross(pair.w, along);
    working(ui,
            {worked(is_a_point ? "det(w, s)" : "det(w, r)", frame.prediction, cross_numbers(pair.w, along), apart)});
    if (apart != 0) return paragraph(ui, "That is not 0, so they do not lie on one line.", small_text);
    if (const auto stretch = stretch_of(pair)) return show_stretch(frame, pair, *stretch);
    working(ui, {{"w·(w + s)", exact_result(frame.prediction, dot(pair.w, pair.w + pair.s))}});
    paragraph(ui, "P₁ is between P₃ and P₄ unless that is positive.", small_text);
}

void show_determinants(const ViewFrame& frame, const Pair& pair) {
    Ui& ui = frame.ui;
    const Prediction& prediction = frame.prediction;
    working(ui, {{term("r", first_ink), "P₂ − P₁", written(pair.r)}});
    working(ui, {{term("s", second_ink), "P₄ − P₃", written(pair.s)}});
    working(ui, {{term("w"), "P₃ − P₁", written(pair.w)}});
    const Rational det = cross(pair.r, pair.s);
    working(ui, {{"det(r, s)", cross_rule()}, worked(prediction, cross_numbers(pair.r, pair.s), det)});
    if (!seem_to_meet(frame, pair)) return show_parallel(frame, pair);
    const auto row = [&](const char* name, const char* above, const ExactVec& other, const Rational& value, Ink ink) {
        const Formula numbers =
            over(found(cross(pair.w, other)), found(det)).leading_to(place_decimal(value), prediction);
        working(ui, {{term(name, ink), fraction(above, "det(r, s)"), numbers},
                     {result(prediction, beside_decimal(value, place_decimal(value)), ink)}});
    };
    const auto [t, u] = pair.meeting.value_or(MeetingOf<ExactVec>{});
    row("t", "det(w, s)", pair.s, t, first_ink);
    row("u", "det(w, r)", pair.r, u, second_ink);
    working(ui, {{"P₁ + t r",
                  leading_to_point(setting_pair(pair.first.from) + found(t) * setting_pair(pair.r), prediction)},
                 {result(prediction, written(pair.point), Ink::negative)}});
}

void show_four_points(const ViewFrame& frame, const Pair& pair) {
    Ui& ui = frame.ui;
    const Prediction& prediction = frame.prediction;
    const auto& [p1, p2] = pair.first;
    const auto& [p3, p4] = pair.second;
    const Rational d = cross(p1 - p2, p3 - p4);
    const Rational a = cross(p1, p2);
    const Rational b = cross(p3, p4);
    working(ui, {{"D", "(x₁−x₂)(y₃−y₄) − (y₁−y₂)(x₃−x₄)"}, worked(prediction, cross_numbers(p1 - p2, p3 - p4), d)});
    if (!seem_to_meet(frame, pair))
        return paragraph(ui, "x and y would divide by 0. Determinants has the tests for this case.", small_text);
    working(ui, {{"A", "x₁y₂ − y₁x₂"}, worked(prediction, cross_numbers(p1, p2), a)});
    working(ui, {{"B", "x₃y₄ − y₃x₄"}, worked(prediction, cross_numbers(p3, p4), b)});
    const auto row = [&](const char* name, const char* above, Rational ExactVec::* axis) {
        const Arithmetic numbers =
            over(found(a) * setting((p3 - p4).*axis) - found(b) * setting((p1 - p2).*axis), found(d));
        working(ui, {{name, fraction(above, "D")}, worked(prediction, numbers, pair.point.*axis, Ink::negative)});
    };
    row("x", "A(x₃ − x₄) − B(x₁ − x₂)", &ExactVec::x);
    row("y", "A(y₃ − y₄) − B(y₁ − y₂)", &ExactVec::y);
}

using Form = SlopeFormOf<ExactVec>;

/// Shows the segment's slope form, or why it has none. While values are hidden, every segment seems to have one.
std::optional<Form> show_slope_form(const ViewFrame& frame, const std::string& name, const ExactSegment& segment,
                                    Ink ink) {
    const auto line = line_through(segment.from, segment.to);
    auto form = line ? slope_form(*line) : std::nullopt;
    if (frame.prediction.hides(Answer::values)) form = Form{};
    const Formula why_not = line ? sentence("{line}, so no slope", {{"line", equation({"x", given(segment.from.x)})}})
                                 : "one point, so no line";
    formula_line(frame.ui, term(name + ": ", ink) + (form ? slope_equation(frame.prediction, *form) : why_not));
    return form;
}

void show_slopes(const ViewFrame& frame, const Pair& pair) {
    Ui& ui = frame.ui;
    const Prediction& prediction = frame.prediction;
    const auto one = show_slope_form(frame, "P₁P₂", pair.first, first_ink);
    const auto two = show_slope_form(frame, "P₃P₄", pair.second, second_ink);
    const Rational& x = pair.point.x;
    if (one && two) {
        const std::vector<Formula> rule{"x", fraction("q₂ − q₁", "k₁ − k₂")};
        const Arithmetic numbers = over(found(two->q) - found(one->q), found(one->k) - found(two->k));
        const Formula undefined = numbers.leading_to({}, prediction) + ": " + term("undefined", Ink::negative);
        working(ui, {rule, seem_to_meet(frame, pair) ? worked(prediction, numbers, x) : std::vector{undefined}});
    } else if (pair.meeting) {
        paragraph(ui, "The vertical line gives x. Put that into the other line.", small_text);
    }
    if (!seem_to_meet(frame, pair))
        return paragraph(ui, "The slope method fails here. Determinants has the tests for this case.", alert_text);
    const Form& form = one ? *one : two.value();
    working(ui, {{"y", one ? "k₁x + q₁" : "k₂x + q₂"},
                 worked(prediction, found(form.k) * found(x) + found(form.q), pair.point.y)});
}

}  // namespace

Pair pair_of_segments(const ExactSegment& first, const ExactSegment& second) {
    Pair pair{first,
              second,
              first.to - first.from,
              second.to - second.from,
              second.from - first.from,
              lines_meet(first, second),
              crossing(first, second)};
    pair.point = point_at(first, pair.meeting ? pair.meeting->t : pair.crossed.t);
    return pair;
}

std::optional<Stretch> stretch_of(const Pair& pair) {
    if (pair.meeting || pair.r == ExactVec{} || cross(pair.w, pair.r) != 0) return std::nullopt;
    const Rational t3 = place_along(pair.first, pair.second.from);
    const Rational t4 = place_along(pair.first, pair.second.to);
    return Stretch{t3, t4, std::max<Rational>(std::min(t3, t4), 0), std::min<Rational>(std::max(t3, t4), 1)};
}

Figure place_figure(const Rational& t) {
    return written(t).denominator != 0 ? written(t) : place_decimal(t);
}

void show_working(const ViewFrame& frame, const Pair& pair, Method method) {
    const Card card(frame.ui);
    if (method == Method::four_points) return show_four_points(frame, pair);
    formula_line(frame.ui, sentence("0 ≤ {t} ≤ 1 and 0 ≤ {u} ≤ 1 ?",
                                    {{"t", term("t", first_ink)}, {"u", term("u", second_ink)}}));
    divider(frame.ui);
    (method == Method::slopes ? show_slopes : show_determinants)(frame, pair);
}

}  // namespace linelab::segment_pair
