#include "lessons/circle/working.hpp"

#include <array>

namespace linelab::circle_test {
namespace {

const char* gap_name(const Test& test) {
    return test.segment_only ? "|CQ|²" : "side²";
}

const char* reach_name(const Test& test) {
    return test.segment_only ? "r²" : "r²(a² + b²)";
}

Figure gap_figure(const Test& test) {
    return told_from(written(test.gap), to_double(test.reach));
}

Figure reach_figure(const Test& test) {
    return told_from(written(test.reach), to_double(test.gap));
}

void show_verdict(const ViewFrame& frame, const Test& test) {
    const Prediction& prediction = frame.prediction;
    const Formula gap = result(prediction, gap_figure(test), Ink::distance);
    const Formula reach = result(prediction, reach_figure(test), circle_ink);
    const char* word = test.touches ? "Touching" : "Clear";
    const Ink ink = test.touches ? Ink::negative : Ink::positive;
    const bool grazes = test.gap == test.reach;
    const bool reads_the_same = gap_figure(test).text() == reach_figure(test).text();
    const Formula sign = grazes ? sign_between(gap, reach) : reads_the_same ? " ≈ " : test.touches ? " < " : " > ";
    const Formula rule = tinted(gap_name(test), Ink::distance) + " ≤ " + tinted(reach_name(test), circle_ink);
    frame.canvas.banner(prediction.hides(Answer::verdict)
                            ? sentence("{gap} vs {reach}", {{"gap", gap}, {"reach", reach}})
                            : term(word, ink) + ": " + gap + sign + reach,
                        {sentence("touches if {test}", {{"test", rule}})});
    verdict(frame.ui, prediction, word, ink, test.is_clamped() ? "at an end" : grazes ? "a tangent" : Formula{});
}

void show_bars(Ui& ui, const Test& test) {
    const double gap = to_double(test.gap);
    const double reach = to_double(test.reach);
    const double longest = std::max({gap, reach, 1e-300});
    bars(ui, std::array{Bar{gap_name(test), 0, gap / longest, Ink::distance, gap_figure(test).text()},
                        Bar{"limit", 0, reach / longest, circle_ink, reach_figure(test).text()}});
}

void show_test(const ViewFrame& frame, const Test& test) {
    Ui& ui = frame.ui;
    const Prediction& prediction = frame.prediction;
    if (!prediction.hides(Answer::values)) show_bars(ui, test);
    divider(ui);
    const Arithmetic r2 = squared(setting(test.circle.radius));
    const Formula limit = term(reach_name(test), circle_ink);
    const Formula reach = result(prediction, reach_figure(test), circle_ink);
    const auto gap_row = [&](const Arithmetic& numbers) {
        working(ui, {{term(gap_name(test), Ink::distance), numbers.leading_to(gap_figure(test), prediction),
                      result(prediction, gap_figure(test), Ink::distance)}});
    };
    if (test.segment_only) {
        working(ui, {{"C − Q", prediction.answer(written(test.circle.centre - test.closest))}});
        gap_row(sum_of_squares(test.circle.centre - test.closest));
        return working(ui, {{limit, r2.leading_to(reach_figure(test), prediction), reach}});
    }
    formula_line(ui, general_form(prediction, test.line));
    side_formula(frame, test.line, test.circle.centre);
    gap_row(squared(found(side(test.line, test.circle.centre))));
    working(ui, {{"limit", limit},
                 {(r2 * sum_of_squares(test.line.normal())).leading_to(reach_figure(test), prediction), reach}});
}

void show_why(const ViewFrame& frame, const Test& test) {
    Ui& ui = frame.ui;
    const auto step = [&](const char* words, const Formula& left, const Formula& right) {
        paragraph(ui, words);
        formula_line(ui, tinted(left, Ink::distance) + " ≤ " + tinted(right, circle_ink));
    };
    const OverRoot d = test.segment_only ? OverRoot{test.gap, test.gap == 0 ? 1 : test.gap}
                                         : unsigned_distance(test.line, test.circle.centre);
    const Figure decimal = told_from(amount(to_double(d), "m"), to_double(test.circle.radius));
    const char* name = test.segment_only ? "|CQ|" : "|d|";
    working(ui, {{name,
                  result(frame.prediction, test.segment_only ? decimal : beside_decimal(d, decimal), Ink::distance)}});
    step("It touches if", name, "r");
    if (!test.segment_only) {
        step("Put in the distance:", fraction("|side|", root("a² + b²")), "r");
        step("Multiply by the root:", "|side|", "r " + root("a² + b²"));
    }
    step("Square; neither is negative:", gap_name(test), reach_name(test));
}

void show_closest(const ViewFrame& frame, const Test& test) {
    Ui& ui = frame.ui;
    const Prediction& prediction = frame.prediction;
    const ExactVec v = test.points.to - test.points.from;
    const ExactVec w = test.circle.centre - test.points.from;
    working(ui, {{"v", "P₂ − P₁", written(v)}});
    working(ui, {{"w", "C − P₁", written(w)}});
    const Arithmetic numbers = over(setting(w.x) * setting(v.x) + setting(w.y) * setting(v.y), sum_of_squares(v));
    const std::vector<Formula> sides = worked(prediction, numbers, test.place);
    working(ui, {{term("t"), fraction("w·v", "v·v"), sides[0]}, {sides[1]}});
    const Rational t = place_along(test.points, test.closest);
    if (test.segment_only) {
        formula_line(ui, sentence("Clamped to 0…1: {t}", {{"t", equation({"t", result(prediction, written(t))})}}));
    } else {
        paragraph(ui, "A line has no ends to clamp to.");
    }
    working(ui, {{term("Q", Ink::distance), "P₁ + t v"},
                 {leading_to_point(setting_pair(test.points.from) + found(t) * setting_pair(v), prediction)},
                 {result(prediction, written(test.closest), Ink::distance)}});
}

void show_cuts(const ViewFrame& frame, const Test& test) {
    Ui& ui = frame.ui;
    const Prediction& prediction = frame.prediction;
    const Rational h2 = half_chord_squared(test.circle, test.line);
    const Rational n2 = dot(test.line.normal(), test.line.normal());
    const Arithmetic numbers =
        over(found(test.circle.radius * test.circle.radius * n2) - squared(found(side(test.line, test.circle.centre))),
             squared(found(n2)));
    working(ui, {{"h²", fraction("r²(a² + b²) − side²", "(a² + b²)²")}, worked(prediction, numbers, h2)});
    working(ui, {{"foot", prediction.answer(written(foot(test.line, test.circle.centre)))}});
    formula_line(ui, term("X", Ink::negative) + " = foot ∓ h (P₂ − P₁)");
    if (prediction.hides(Answer::verdict)) return;
    if (h2 < 0) return paragraph(ui, "h² is negative, so the circle does not reach the line.", small_text);
    const auto h = h2.square_root();
    working(ui, {{"h", prediction.answer(h ? written(*h) : written(std::sqrt(to_double(h2))))}});
    for (const Cut& cut : cuts_of(test)) {
        const Formula place = equation({cut.name, prediction.answer(cut.coordinates)});
        formula_line(ui,
                     cut.counts ? term(place, Ink::negative) : sentence("{point}: past the end", {{"point", place}}));
    }
}

}  // namespace

std::optional<Test> test_of(const CircleOf<ExactVec>& circle, const ExactSegment& points, bool segment_only) {
    const auto line = line_through(points.from, points.to);
    if (!line) return std::nullopt;
    Test test{circle, points, *line, segment_only, place_along(points, circle.centre)};
    test.closest = segment_only ? closest_point(points, circle.centre) : foot(*line, circle.centre);
    const Rational factor = segment_only ? 1 : dot(line->normal(), line->normal());
    test.gap = factor * dot(circle.centre - test.closest, circle.centre - test.closest);
    test.reach = factor * circle.radius * circle.radius;
    test.touches = segment_only ? touches_segment(circle, points) : touches_line(circle, *line);
    return test;
}

std::vector<Cut> cuts_of(const Test& test) {
    const Rational h2 = half_chord_squared(test.circle, test.line);
    if (h2 < 0) return {};
    const auto h = h2.square_root();
    const auto cut = [&](const char* name, int sign) {
        const Vec2 point = point_at(to_double(test.points), to_double(test.place) + sign * std::sqrt(to_double(h2)));
        // It is on the segment if h lies between these, which is decided on the squares.
        const Rational least = sign > 0 ? -test.place : test.place - 1;
        const Rational most = least + 1;
        const bool is_on = (least <= 0 || least * least <= h2) && most >= 0 && h2 <= most * most;
        return Cut{name, point, h ? written(point_at(test.points, test.place + sign * *h)) : written(point),
                   is_on || !test.segment_only};
    };
    if (h2 == 0) return {cut("X", 1)};
    return {cut("X₁", -1), cut("X₂", 1)};
}

void show_working(const ViewFrame& frame, const Test& test, Page page) {
    const Card card(frame.ui);
    show_verdict(frame, test);
    constexpr std::array by_page{show_test, show_why, show_closest, show_cuts};
    by_page.at(static_cast<std::size_t>(page))(frame, test);
}

}  // namespace linelab::circle_test
