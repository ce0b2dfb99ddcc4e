#include "geometry/distance.hpp"

#include "lessons/shared/geometry_parts.hpp"
#include "widgets/code_panel.hpp"

namespace linelab {
namespace {

void draw_sides(const ViewFrame& frame, Segment points, Line line, Vec2 p) {
    Canvas& canvas = frame.canvas;
    const Vec2 unit = normalized(line).normal();
    canvas.half_plane(points.from, unit, {Ink::positive, 0.1});
    canvas.half_plane(points.from, -unit, {Ink::negative, 0.1});
    const Vec2 base = point_at(points, place_along(points, p) < 0.45 ? 0.75 : 0.2);  // clear of the foot
    canvas.arrow(base, base + canvas.metres(80) * unit, {Ink::line, 3.5}, "direction of n");

    // The signs go by the lower end of the line, away from the banner.
    const Rect shown = canvas.camera().visible().grown(-canvas.metres(90));
    const Vec2 middle = foot(line, shown.centre());
    const Vec2 reach = length(shown.size()) * perp(unit);
    const Segment part = clipped({middle - reach, middle + reach}, shown).value_or(points);
    const Vec2 end = canvas.camera().flipped(part.from - part.to).y > 0 ? part.from : part.to;
    canvas.label(end, "+", {Ink::positive, unit, true, type_size::large, 30});
    canvas.label(end, "−", {Ink::negative, -unit, true, type_size::large, 30});
}

void draw_perpendicular(const ViewFrame& frame, Line line, Vec2 p) {
    Canvas& canvas = frame.canvas;
    const Prediction& prediction = frame.prediction;
    const Vec2 base = foot(line, p);
    const double d = signed_distance(line, p);
    const Vec2 along = perp(line.normal());
    canvas.label((p + base) / 2.0, equation({"d", prediction.answer(with_sign(amount(d, "m")))}),
                 {Ink::distance, along, true});
    if (d == 0) return;
    canvas.segment(base, p, {Ink::distance, 3, Dash::dashed});
    canvas.right_angle(base, p - base, along, Ink::distance);
    canvas.dot(base, Ink::distance, 5.5);
    canvas.label(base, named_point("foot", prediction.answer(written(base))),
                 {Ink::distance, base - p, false, type_size::small});
}

void show_verdict(const ViewFrame& frame, double value) {
    if (value == 0) return verdict(frame.ui, frame.prediction, "On the line", Ink::text, "side = 0");
    const bool on_the_right = (value > 0) != frame.flag("y_down");
    verdict(frame.ui, frame.prediction, value > 0 ? "+ side" : "− side", value > 0 ? Ink::positive : Ink::negative,
            on_the_right ? "right of P₁ → P₂" : "left of P₁ → P₂");
}

void show_formulas(const ViewFrame& frame, Line line, Vec2 p) {
    Ui& ui = frame.ui;
    const Prediction& prediction = frame.prediction;
    const Figure d = with_sign(amount(signed_distance(line, p), "m"));
    frame.canvas.banner(
        equation({"d", result(prediction, d, Ink::distance)}),
        {general_form(prediction, line) + ",  " + equation({"side", result(prediction, written(side(line, p)))})});
    const Card card(ui);
    show_verdict(frame, side(line, p));
    side_formula(frame, line, p);
    divider(ui);
    const Arithmetic numbers = over(found(side(line, p)), square_root(sum_of_squares(line.normal(), Ink::line)));
    working(ui, {{term("d", Ink::distance), fraction("side", root("a² + b²"))},
                 {numbers.leading_to(d, prediction)},
                 {result(prediction, d, Ink::distance)}});
    working(ui, {{"|d|", result(prediction, amount(std::abs(d.value), "m"), Ink::distance)}});
}

void show(const ViewFrame& frame, Segment points) {
    const auto through = line_through(points.from, points.to);
    if (!through) return show_no_line(frame);
    const double scale = frame.number("scale");
    const Line line{scale * through->a, scale * through->b, scale * through->c};
    const Vec2 p = frame.point("p");
    const bool hidden = frame.prediction.hides(Answer::verdict);
    if (!hidden) draw_sides(frame, points, line, p);
    frame.canvas.endless_line(points.from, points.to, {Ink::text, 3});
    if (!hidden) draw_perpendicular(frame, line, p);
    show_formulas(frame, line, p);
}

void edit(const EditFrame& frame) {
    const Segment points = line_handles(frame);
    frame.canvas.handle({"p", "P"}, frame.point("p"), {.ink = Ink::distance});
    code_panel(frame.ui, "distance", "O(1)");
    const SliderSpec scale_spec{
        .range = {0.1, 5}, .step = 0.1, .unit = "×", .decimals = 1, .typed_range = Range{0.001, 1000}};
    if (!number_slider(frame, {"scale", "Scale a, b, c"}, scale_spec)) return;
    swap_button(frame);
    show(frame.view(), points);
}

}  // namespace

Lesson distance_lesson() {
    const decltype(LessonValues::points) level{{"p1", {0, 0}}, {"p2", {4, 0}}, {"p", {1, 3}}};
    return {
        .id = "distance",
        .title = "Distance",
        .explanation =
            "Put a point (x₀, y₀) into ax + by + c. You get 0 on the line, more where the normal points, and "
            "less behind it. Divide by the normal's length, and that number becomes the distance.",
        .defaults = {.values = {.numbers = {{"scale", 1}},
                                .points = {{"p1", {6, 0}}, {"p2", {2, 3}}, {"p", {5, 4.5}}}}},
        .set_ups = {set_up_with("Other side", {"What changes across the line?", "The sign of side, and so of d."},
                                {.points = {{"p", {2.5, -0.5}}}}),
                    set_up_with("On the line", {"What is side, out here past P₂?", "Exactly 0: the line has no ends."},
                                {.points = {{"p", {0, 4.5}}}}),
                    set_up_with("Swapped",
                                {"P has not moved. Has d changed?",
                                 "Its sign has: the normal turned round, and + and − with it."},
                                {.points = {{"p1", {2, 3}}, {"p2", {6, 0}}}}),
                    set_up_with(
                        "Scaled",
                        {"What does doubling a, b and c do?", "It doubles side. The line and the distance stay."},
                        {.numbers = {{"scale", 2}}}),
                    set_up_with(
                        "y up",
                        {"With y up, walk from P₁ to P₂. Which side is P on?", "Your left: side is −12, and d is −3."},
                        {.switches = {{"y_down", false}}, .points = level}),
                    set_up_with("y down",
                                {"On a screen y points down. Which side is P on then?",
                                 "Your right, though the numbers are the same."},
                                {.switches = {{"y_down", true}}, .points = level})},
        .home = geometry_home,
        .can_flip_y = true,
        .edit = edit,
    };
}

}  // namespace linelab
