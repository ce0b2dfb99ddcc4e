#include "geometry/crossing.hpp"

#include "geometry/decimal.hpp"
#include "lessons/shared/geometry_parts.hpp"
#include "widgets/code_panel.hpp"

namespace linelab {
namespace {

constexpr Ink first_ink = Ink::line;
constexpr Ink second_ink = Ink::second;

/// With digits enough to show on which side of 0 or 1 it lies.
Figure place_figure(double t) {
    return told_from(amount(t), 1);
}

void draw_segment(Canvas& canvas, Segment segment, Ink ink) {
    canvas.endless_line(segment.from, segment.to, {{ink, 0.6}, 1.5, Dash::dashed});
    canvas.segment(segment.from, segment.to, {ink, 4});
}

/// Shows how far t or u reaches from the start of its segment.
void draw_band(Canvas& canvas, Segment band, const Formula& text, Ink ink) {
    canvas.segment(band.from, band.to, {{ink, 0.2}, 15});
    canvas.label(point_at(band, 0.5), text, {ink, perp(band.to - band.from), true, type_size::body, 14});
}

void draw_meeting(const ViewFrame& frame, Segment first, Segment second, const Crossing& crossed) {
    Canvas& canvas = frame.canvas;
    const auto meeting = lines_meet(first, second);
    if (crossed.shared == Shared::overlap) {
        canvas.segment(point_at(first, crossed.t), point_at(first, crossed.t_end), {{Ink::negative, 0.5}, 16});
        canvas.label(point_at(first, (crossed.t + crossed.t_end) / 2), "shared",
                     {Ink::negative, perp(first.to - first.from), true});
        return;
    }
    if (!meeting && crossed.shared == Shared::none) return;
    const Vec2 point = point_at(first, meeting ? meeting->t : crossed.t);
    const bool crosses = crossed.shared == Shared::point;
    const Ink ink = crosses ? Ink::negative : Ink::muted;
    if (meeting) {
        draw_band(canvas, {first.from, point}, equation({"t", frame.prediction.answer(place_figure(meeting->t))}),
                  first_ink);
        draw_band(canvas, {second.from, point}, equation({"u", frame.prediction.answer(place_figure(meeting->u))}),
                  second_ink);
    }
    canvas.circle(point, canvas.metres(crosses ? 14 : 9), {ink, 3});
    if (crosses) canvas.dot(point, ink, 8);
    const Formula coordinates = frame.prediction.answer(written(point));
    const Formula place = (is_rounded(coordinates) ? "≈ " : "") + coordinates;
    canvas.label(point, crosses ? place : sentence("lines meet at {point}", {{"point", place}}),
                 {ink, {0, -1}, crosses, type_size::body, 18});
}

std::string reason_for(Segment first, Segment second, const Crossing& crossed) {
    if (const auto meeting = lines_meet(first, second)) {
        if (crossed.shared == Shared::point) return "within both segments";
        if (within(meeting->t) == within(meeting->u)) return "outside both";
        return within(meeting->t) ? "outside P₃P₄" : "outside P₁P₂";
    }
    if (first.from == first.to || second.from == second.to) return "a segment of no length";
    if (determinant(minus(second.from, first.from), minus(first.to, first.from)) != 0) return "parallel";
    return crossed.shared == Shared::none ? "on one line, but apart" : "on one line";
}

void show_headline(const ViewFrame& frame, Segment first, Segment second, const Crossing& crossed) {
    const Prediction& prediction = frame.prediction;
    const bool none = crossed.shared == Shared::none;
    const char* word = none ? "No crossing" : crossed.shared == Shared::point ? "Crossing" : "Overlap";
    const Ink ink = none ? Ink::positive : Ink::negative;
    const std::string reason = reason_for(first, second, crossed);
    const Formula outcome = prediction.hides(Answer::verdict) ? "Do they cross?" : term(word, ink) + ": " + reason;
    const auto meeting = lines_meet(first, second);
    if (!meeting && !prediction.hides(Answer::values))
        return frame.canvas.banner("det(r, s) = " + term("0"), {outcome});
    frame.canvas.banner(equation({"t", result(prediction, place_figure(meeting ? meeting->t : 0), first_ink)}) +
                            "    " +
                            equation({"u", result(prediction, place_figure(meeting ? meeting->u : 0), second_ink)}),
                        {outcome});
}

Formula cross_rule() {
    const auto part = [](const char* vector, const char* axis) { return vector + subscript(axis); };
    return part("r", "x") + part("s", "y") + " − " + part("r", "y") + part("s", "x");
}

void show_determinants(const ViewFrame& frame, Segment first, Segment second) {
    Ui& ui = frame.ui;
    const Prediction& prediction = frame.prediction;
    const Vec2 r = minus(first.to, first.from);
    const Vec2 s = minus(second.to, second.from);
    const Vec2 w = minus(second.from, first.from);
    working(ui, {{term("r", first_ink), "P₂ − P₁", written(r)}});
    working(ui, {{term("s", second_ink), "P₄ − P₃", written(s)}});
    working(ui, {{term("w"), "P₃ − P₁", written(w)}});
    const Figure det = written(determinant(r, s));
    working(ui, {{"det(r, s)", cross_rule()},
                 {products(r.x, s.y, r.y, s.x).leading_to(det, prediction), result(prediction, det)}});
    const auto meeting = lines_meet(first, second);
    if (!meeting && !prediction.hides(Answer::values)) {
        return paragraph(ui,
                         "t and u would divide by 0. Instead, check whether the segments lie on one line, and then "
                         "whether their ranges overlap.",
                         small_text);
    }
    const auto row = [&](const char* name, const char* above, Vec2 other, double value, Ink ink) {
        const Formula numbers =
            over(found(determinant(w, other)), found(det.value)).leading_to(place_figure(value), prediction);
        working(ui, {{term(name, ink), fraction(above, "det(r, s)"), numbers},
                     {result(prediction, place_figure(value), ink)}});
    };
    row("t", "det(w, s)", s, meeting ? meeting->t : 0, first_ink);
    row("u", "det(w, r)", r, meeting ? meeting->u : 0, second_ink);
}

/// Shows the segment's slope form, or why it has none. While values are hidden, every segment seems to have one.
std::optional<SlopeForm> show_slope_form(const ViewFrame& frame, const std::string& name, Segment segment, Ink ink) {
    const auto line = line_through(segment.from, segment.to);
    auto form = line ? slope_form(*line) : std::nullopt;
    if (frame.prediction.hides(Answer::values)) form = SlopeForm{};
    const Formula why_not = line ? "vertical, so no slope" : "one point, so no line";
    formula_line(frame.ui, term(name + ": ", ink) + (form ? slope_equation(frame.prediction, *form) : why_not));
    return form;
}

void show_slopes(const ViewFrame& frame, Segment first, Segment second) {
    Ui& ui = frame.ui;
    const Prediction& prediction = frame.prediction;
    const auto one = show_slope_form(frame, "P₁P₂", first, first_ink);
    const auto two = show_slope_form(frame, "P₃P₄", second, second_ink);
    if (!one || !two) return paragraph(ui, "The slope method fails here. Determinants need no slope.", alert_text);
    const auto meeting = lines_meet(first, second);
    const Vec2 point = meeting ? point_at(first, meeting->t) : Vec2{};
    const std::vector<Formula> rule{"x", fraction("q₂ − q₁", "k₁ − k₂")};
    const Formula numbers =
        over(found(two->q) - found(one->q), found(one->k) - found(two->k)).leading_to(written(point.x), prediction);
    if (!meeting && !prediction.hides(Answer::values))
        return working(ui, {rule, {numbers + ": " + term("undefined", Ink::negative)}});
    working(ui, {rule, {numbers, result(prediction, written(point.x))}});
    working(ui, {{"y", "k₁x + q₁", result(prediction, written(point.y))}});
}

void show(const ViewFrame& frame, Segment first, Segment second) {
    const Crossing shared = crossing(first, second);
    draw_segment(frame.canvas, first, first_ink);
    draw_segment(frame.canvas, second, second_ink);
    if (!frame.prediction.hides(Answer::verdict)) draw_meeting(frame, first, second, shared);
    show_headline(frame, first, second, shared);
    const Card card(frame.ui);
    formula_line(frame.ui, sentence("0 ≤ {t} ≤ 1 and 0 ≤ {u} ≤ 1 ?",
                                    {{"t", term("t", first_ink)}, {"u", term("u", second_ink)}}));
    divider(frame.ui);
    (frame.flag("slopes") ? show_slopes : show_determinants)(frame, first, second);
}

void edit(const EditFrame& frame) {
    const Segment first = line_handles(frame);
    const Segment second =
        segment_handles(frame.canvas, {"p3", "P₃"}, frame.point("p3"), {"p4", "P₄"}, frame.point("p4"), second_ink);
    code_panel(frame.ui, "crossing", "O(1)");
    flag_choice(frame, "slopes", "Determinants", "Slopes");
    show(frame.view(), first, second);
}

SetUp segments(std::string name, Note note, Segment first, Segment second, bool slopes = false) {
    return set_up_with(std::move(name), std::move(note),
                       {.switches = {{"slopes", slopes}},
                        .points = {{"p1", first.from}, {"p2", first.to}, {"p3", second.from}, {"p4", second.to}}});
}

}  // namespace

Lesson crossing_lesson() {
    return {
        .id = "crossing",
        .title = "Crossing",
        .explanation =
            "The two lines meet at P₁ + t r, which is also P₃ + u s. So t and u say how far along each segment "
            "that point is: 0 at its start and 1 at its end. The segments cross only if it lies within both.",
        .defaults = {.values = {.switches = {{"slopes", false}},
                                .points = {{"p1", {1, 1}}, {"p2", {7, 4}}, {"p3", {2.5, 5.5}}, {"p4", {4.5, 1.5}}}}},
        .display_values = {"slopes"},
        .set_ups =
            {segments("Too short",
                      {"The lines meet. Do the segments?", "No: u is over 1, so P₃P₄ stops before it gets there."},
                      {{1, 1}, {7, 4}}, {{1.5, 5}, {3, 3.5}}),
             segments("Vertical",
                      {"Can slopes find this crossing?", "No: a vertical has none. Switch to determinants."},
                      {{1, 1}, {7, 4}}, {{3, 0}, {3, 5}}, true),
             segments("Parallel", invitation("What is the determinant?", "0, and the lines never meet."),
                      {{1, 1}, {7, 4}}, {{1, 3}, {5, 5}}),
             segments("In line, apart",
                      {"On one line: do they cross?", "No, but every determinant is 0, which fools careless code."},
                      {{0, 0}, {2, 2}}, {{3, 3}, {5, 5}}),
             segments("Overlapping",
                      invitation("Where do they cross?", "Along a whole stretch, so there is no one point to report."),
                      {{0, 1}, {5, 3.5}}, {{2, 2}, {7, 4.5}}),
             segments("Touching", {"Does an end count?", "Yes: u is exactly 1, and an end belongs to its segment."},
                      {{1, 1}, {7, 4}}, {{1, 5}, {3, 2}}),
             segments("Zero length", {"P₃ and P₄ are one point. Can it cross?", "Only by lying on the other segment."},
                      {{1, 1}, {7, 4}}, {{4, 2.5}, {4, 2.5}})},
        .home = geometry_home,
        .can_flip_y = true,
        .edit = edit,
    };
}

}  // namespace linelab
