#include "geometry/crossing.hpp"

#include "geometry/decimal.hpp"
#include "lessons/shared/geometry_parts.hpp"
#include "widgets/code_panel.hpp"

namespace linelab {
namespace {

constexpr Ink first_ink = Ink::line;
constexpr Ink second_ink = Ink::second;

/// With digits enough to show on which side of 0 or 1 it lies.
std::string place_text(const Ui& ui, double t) {
    return ui.answer(fixed(t, std::max(decimals_to_tell_apart(t, 0), decimals_to_tell_apart(t, 1))));
}

void draw_segment(Canvas& canvas, Segment segment, Ink ink) {
    canvas.endless_line(segment.from, segment.to, {{ink, 0.6}, 1.5, Dash::dashed});
    canvas.segment(segment.from, segment.to, {ink, 4});
}

/// Shows how far t or u reaches from the start of its segment.
void draw_band(Canvas& canvas, Segment band, const std::string& text, Ink ink) {
    canvas.segment(band.from, band.to, {{ink, 0.2}, 15});
    canvas.label(point_at(band, 0.5), text, {ink, perp(band.to - band.from), true, type_size::body, 14});
}

void draw_meeting(LessonFrame& frame, Segment first, Segment second, const Crossing& found) {
    Canvas& canvas = frame.canvas;
    const auto meeting = lines_meet(first, second);
    if (found.shared == Shared::overlap) {
        canvas.segment(point_at(first, found.t), point_at(first, found.t_end), {{Ink::negative, 0.5}, 16});
        canvas.label(point_at(first, (found.t + found.t_end) / 2), "shared",
                     {Ink::negative, perp(first.to - first.from), true});
        return;
    }
    if (!meeting && found.shared == Shared::none) return;
    const Vec2 point = point_at(first, meeting ? meeting->t : found.t);
    const bool crosses = found.shared == Shared::point;
    const Ink ink = crosses ? Ink::negative : Ink::muted;
    if (meeting) {
        draw_band(canvas, {first.from, point}, "t = " + place_text(frame.ui, meeting->t), first_ink);
        draw_band(canvas, {second.from, point}, "u = " + place_text(frame.ui, meeting->u), second_ink);
    }
    canvas.circle(point, canvas.metres(crosses ? 14 : 9), {ink, 3});
    if (crosses) canvas.dot(point, ink, 8);
    canvas.label(point, (crosses ? "" : "lines meet at ") + frame.ui.answer(written_point(point)),
                 {ink, {0, -1}, crosses, type_size::body, 18});
}

std::string reason_for(Segment first, Segment second, const Crossing& found) {
    if (const auto meeting = lines_meet(first, second)) {
        if (found.shared == Shared::point) return "within both segments";
        if (within(meeting->t) == within(meeting->u)) return "outside both";
        return within(meeting->t) ? "outside P₃P₄" : "outside P₁P₂";
    }
    if (first.from == first.to || second.from == second.to) return "a segment of no length";
    if (determinant(minus(second.from, first.from), minus(first.to, first.from)) != 0) return "parallel";
    return found.shared == Shared::none ? "on one line, but apart" : "on one line";
}

void show_headline(LessonFrame& frame, Segment first, Segment second, const Crossing& found) {
    Ui& ui = frame.ui;
    const bool none = found.shared == Shared::none;
    const char* word = none ? "No crossing" : found.shared == Shared::point ? "Crossing" : "Overlap";
    const Ink ink = none ? Ink::positive : Ink::negative;
    const std::string reason = reason_for(first, second, found);
    const Formula outcome = ui.hides(Answer::verdict) ? "Do they cross?" : term(word, ink) + ": " + reason;
    const auto meeting = lines_meet(first, second);
    if (!meeting) return frame.canvas.banner("det(r, s) = " + result(ui, "0", Ink::text), {outcome});
    frame.canvas.banner("t = " + term(place_text(ui, meeting->t), first_ink) +
                            "    u = " + term(place_text(ui, meeting->u), second_ink),
                        {outcome});
}

Formula cross_rule() {
    const auto part = [](const char* vector, const char* axis) { return vector + subscript(axis); };
    return part("r", "x") + part("s", "y") + " − " + part("r", "y") + part("s", "x");
}

void show_determinants(Ui& ui, Segment first, Segment second) {
    const Vec2 r = minus(first.to, first.from);
    const Vec2 s = minus(second.to, second.from);
    const Vec2 w = minus(second.from, first.from);
    formula_line(ui, term("r", first_ink) + " = P₂ − P₁ = " + written_point(r));
    formula_line(ui, term("s", second_ink) + " = P₄ − P₃ = " + written_point(s));
    formula_line(ui, term("w") + " = P₃ − P₁ = " + written_point(w));
    const std::string d = ui.answer(written(determinant(r, s)));
    working(ui, "det(r, s) = " + cross_rule(), {written_products(r.x, s.y, r.y, s.x) + " = " + term(d)});
    const auto meeting = lines_meet(first, second);
    if (!meeting) {
        if (ui.hides(Answer::values)) return;
        return paragraph(ui,
                         "t and u would divide by 0. Instead, check whether the segments lie on one line, and then "
                         "whether their ranges overlap.",
                         small_text);
    }
    const auto row = [&](const char* name, const char* above, Vec2 other, double value, Ink ink) {
        const Formula numbers = fraction(ui.answer(written(determinant(w, other))), d);
        working(ui, term(name, ink) + " = " + fraction(above, "det(r, s)") + " = " + numbers,
                {term(place_text(ui, value), ink)});
    };
    row("t", "det(w, s)", s, meeting->t, first_ink);
    row("u", "det(w, r)", r, meeting->u, second_ink);
}

/// Shows the segment's slope form, or why it has none.
std::optional<SlopeForm> show_slope_form(Ui& ui, const std::string& name, Segment segment, Ink ink) {
    const auto line = line_through(segment.from, segment.to);
    const auto form = line ? slope_form(*line) : std::nullopt;
    const Formula why_not = line ? "vertical, so no slope" : "one point, so no line";
    formula_line(ui, term(name + ": ", ink) + (form ? slope_equation(ui, *form) : why_not));
    return form;
}

void show_slopes(Ui& ui, Segment first, Segment second) {
    const auto one = show_slope_form(ui, "P₁P₂", first, first_ink);
    const auto two = show_slope_form(ui, "P₃P₄", second, second_ink);
    if (!one || !two) {
        if (ui.hides(Answer::verdict)) return;
        return paragraph(ui, "The slope method fails here. Determinants need no slope.", alert_text);
    }
    const auto difference = [&](double a, double b) { return ui.answer(written(a) + " − " + written_factor(b)); };
    const Formula rule = "x = " + fraction("q₂ − q₁", "k₁ − k₂");
    const Formula numbers = fraction(difference(two->q, one->q), difference(one->k, two->k));
    const auto meeting = lines_meet(first, second);
    if (!meeting) return working(ui, rule, {numbers + ": " + result(ui, "undefined", Ink::negative)});
    const Vec2 point = point_at(first, meeting->t);
    working(ui, rule, {numbers + " = " + result(ui, written(point.x), Ink::text)});
    formula_line(ui, "y = k₁x + q₁ = " + result(ui, written(point.y), Ink::text));
}

void show(LessonFrame& frame) {
    Ui& ui = frame.ui;
    const Segment first = line_handles(frame);
    const Segment second = segment_handles(frame.canvas, "P₃", frame.point("p3"), "P₄", frame.point("p4"), second_ink);
    const Crossing found = crossing(first, second);
    draw_segment(frame.canvas, first, first_ink);
    draw_segment(frame.canvas, second, second_ink);
    if (!ui.hides(Answer::verdict)) draw_meeting(frame, first, second, found);
    show_headline(frame, first, second, found);

    code_panel(ui, "crossing", "O(1)");
    flag_choice(ui, "Determinants", "Slopes", frame.flag("slopes"));
    const Card card(ui);
    formula_line(ui, "0 ≤ " + term("t", first_ink) + " ≤ 1 and 0 ≤ " + term("u", second_ink) + " ≤ 1 ?");
    divider(ui);
    (frame.flag("slopes") ? show_slopes : show_determinants)(ui, first, second);
}

SetUp segments(std::string name, std::string note, Segment first, Segment second, bool slopes = false) {
    return set_up_with(std::move(name), std::move(note),
                       {.switches = {{"slopes", slopes}},
                        .points = {{"p1", first.from}, {"p2", first.to}, {"p3", second.from}, {"p4", second.to}}});
}

}  // namespace

Lesson crossing_lesson() {
    return {
        .title = "Crossing",
        .explanation =
            "The two lines meet at P₁ + t r, which is also P₃ + u s. So t and u say how far along each segment "
            "that point is: 0 at its start and 1 at its end. The segments cross only if it lies within both.",
        .defaults = {.values = {.switches = {{"slopes", false}},
                                .points = {{"p1", {1, 1}}, {"p2", {7, 4}}, {"p3", {2.5, 5.5}}, {"p4", {4.5, 1.5}}}}},
        .set_ups =
            {segments("Too short",
                      "The lines meet. Do the segments? No: u is over 1, so P₃P₄ stops before it gets there.",
                      {{1, 1}, {7, 4}}, {{1.5, 5}, {3, 3.5}}),
             segments("Vertical", "Can slopes find this crossing? No: a vertical has none. Switch to determinants.",
                      {{1, 1}, {7, 4}}, {{3, 0}, {3, 5}}, true),
             segments("Parallel", "What is the determinant? 0, and the lines never meet.", {{1, 1}, {7, 4}},
                      {{1, 3}, {5, 5}}),
             segments("In line, apart",
                      "On one line: do they cross? No, but every determinant is 0, which fools careless code.",
                      {{0, 0}, {2, 2}}, {{3, 3}, {5, 5}}),
             segments("Overlapping", "Where do they cross? Along a whole stretch, so there is no one point to report.",
                      {{0, 1}, {5, 3.5}}, {{2, 2}, {7, 4.5}}),
             segments("Touching", "Does an end count? Yes: u is exactly 1, and an end belongs to its segment.",
                      {{1, 1}, {7, 4}}, {{1, 5}, {3, 2}}),
             segments("Zero length", "P₃ and P₄ are one point. Can it cross? Only by lying on the other segment.",
                      {{1, 1}, {7, 4}}, {{4, 2.5}, {4, 2.5}})},
        .home = geometry_home,
        .can_flip_y = true,
        .show = show,
    };
}

}  // namespace linelab
