#include <array>

#include "lessons/shared/geometry_parts.hpp"
#include "widgets/code_panel.hpp"

namespace linelab {
namespace {

constexpr Ink slope_ink = Ink::second;

void edit_coefficients(const EditFrame& frame, const ExactLine& line) {
    if (frame.prediction.hides(Answer::values) ||
        (frame.ui.presenting && !fold(frame.ui, {"coefficients", "Change a, b, c"})))
        return;
    const SliderSpec direction{.range = {-8, 8}, .step = 0.5, .decimals = 1, .typed_range = Range{-1e4, 1e4}};
    const SliderSpec offset{.range = {-40, 40}, .step = 1, .decimals = 1, .typed_range = Range{-1e8, 1e8}};
    const auto edited = [&](std::string_view name, const Rational& value, const SliderSpec& spec) {
        double number = to_double(value);
        return slider(frame.ui, {name, name}, number, spec) ? exact(number) : value;
    };
    const ExactLine wanted{edited("a", line.a, direction), edited("b", line.b, direction), edited("c", line.c, offset)};
    Segment points{frame.point("p1"), frame.point("p2")};
    if ((wanted.normal() == line.normal() && wanted.c == line.c) || !move_on_to(frame.ui, points, wanted)) return;
    frame.point("p1") = points.from;
    frame.point("p2") = points.to;
}

Formula unit_normal(const ExactLine& line) {
    const auto size = dot(line.normal(), line.normal()).square_root();
    return size ? written(line.normal() / *size) : written(normalize(to_double(line.normal())));
}

void draw_normal(const ViewFrame& frame, Segment points, const ExactLine& line) {
    const bool is_unit = frame.flag("unit");
    const Vec2 normal = is_unit ? normalize(to_double(line.normal())) : to_double(line.normal());
    const Vec2 middle = point_at(points, 0.5);
    frame.canvas.right_angle(middle, normal, points.to - middle, Ink::line);
    frame.canvas.arrow(middle, middle + normal, {Ink::line, 4},
                       equation({"n", is_unit ? unit_normal(line) : written(line.normal())}));
}

/// The triangle lies on the side that the normal leaves free.
void draw_rise_and_run(const ViewFrame& frame, Segment points, const ExactLine& line) {
    const auto [p1, p2] = points;
    const bool rise_first = line.a * line.b < 0;
    const Vec2 corner = rise_first ? Vec2{p1.x, p2.y} : Vec2{p2.x, p1.y};
    frame.canvas.fill(std::array{p1, corner, p2}, {slope_ink, 0.09});
    const auto leg = [&](Vec2 end, const char* name, const Rational& value, Vec2 across) {
        if (value != 0) frame.canvas.segment(corner, end, {slope_ink, 2, Dash::dashed});
        frame.canvas.label((corner + end) / 2.0, equation({name, frame.prediction.answer(written(value))}),
                           {.colour = slope_ink, .side = -to_double(line.normal()) * across});
    };
    leg(rise_first ? p1 : p2, "rise", line.a, {1, 0});
    leg(rise_first ? p2 : p1, "run", -line.b, {0, 1});
}

void draw(const ViewFrame& frame, Segment points, const ExactLine& line) {
    const Prediction& prediction = frame.prediction;
    draw_rise_and_run(frame, points, line);
    frame.canvas.endless_line(points.from, points.to, {Ink::text, 3});
    const auto form = slope_form(line);
    const bool hidden = prediction.hides(Answer::values);
    if (!hidden) draw_normal(frame, points, line);
    if (form && !hidden) {
        const Vec2 intercept{0, to_double(form->q)};
        frame.canvas.dot(intercept, slope_ink);
        frame.canvas.label(intercept, equation({"q", written(form->q)}), {.colour = slope_ink, .side = {-1, 1}});
    }
    const Formula solved = form || hidden ? slope_equation(prediction, form.value_or(SlopeFormOf<ExactVec>{}))
                                          : sentence("{line}, slope undefined", {{"line", vertical_equation(line)}});
    frame.canvas.banner(general_form(prediction, line), {tinted(solved, slope_ink)});
}

void show_general_form(const ViewFrame& frame, const ExactSegment& points, const ExactLine& line) {
    const auto& [p1, p2] = points;
    const auto numbers = [&](const Arithmetic& sum, const Rational& value) {
        return sum.leading_to(written(value), frame.prediction);
    };
    const auto value = [&](const Rational& number) { return result(frame.prediction, written(number), Ink::line); };
    working(frame.ui,
            {{term("a", Ink::line), "y₂ − y₁", numbers(setting(p2.y) - setting(p1.y), line.a), value(line.a)}});
    working(frame.ui,
            {{term("b", Ink::line), "x₁ − x₂", numbers(setting(p1.x) - setting(p2.x), line.b), value(line.b)}});
    working(frame.ui, {{term("c", Ink::line), "x₂y₁ − x₁y₂"},
                       {numbers(products(p2.x, p1.y, p1.x, p2.y), line.c), value(line.c)}});
}

void show_slope_form(const ViewFrame& frame, const ExactLine& line) {
    const Prediction& prediction = frame.prediction;
    const auto form = slope_form(line);
    const auto row = [&](const char* name, const char* above, const Rational& value, const Rational& answer) {
        const Formula numbers = over(found(-value), found(line.b)).leading_to(written(answer), prediction);
        std::vector<Formula> sides{term(name, slope_ink), fraction(above, "b"), numbers};
        const bool defined = form || prediction.hides(Answer::values);
        if (defined) sides.push_back(exact_result(prediction, answer, slope_ink));
        formula_line(frame.ui, defined ? equation(sides) : equation(sides) + ": " + term("undefined", slope_ink));
    };
    row("k", "−a", line.a, form ? form->k : 0);
    row("q", "−c", line.c, form ? form->q : 0);
}

void show_formulas(const ViewFrame& frame, const ExactSegment& points, const ExactLine& line) {
    const Card card(frame.ui);
    show_general_form(frame, points, line);
    if (frame.flag("unit")) {
        working(frame.ui, {{term("n", Ink::line), fraction("(a, b)", root("a² + b²")),
                            result(frame.prediction, unit_normal(line), Ink::line)}});
    }
    divider(frame.ui);
    show_slope_form(frame, line);
}

Listing listing_of(Segment points, const ExactLine& line) {
    const auto form = slope_form(line);
    return {{"line", {literal("p1", points.from), literal("p2", points.to)}},
            "Cost: O(1).",
            {live("line_through", "a", written(line.a)), live("line_through", "b", written(line.b)),
             live("line_through", "c", written(line.c)),
             live("slope_form", "k", form ? std::optional(written(form->k)) : std::nullopt),
             live("slope_form", "q", form ? std::optional(written(form->q)) : std::nullopt)}};
}

void edit(const EditFrame& frame) {
    const ExactSegment points = line_handles(frame);
    const auto line = line_through(points.from, points.to);
    code_button(frame.ui);
    if (frame.ui.code.is_open) frame.ui.code.listing = listing_of(to_double(points), line.value_or(ExactLine{0, 0, 0}));
    equation_button(frame);
    if (!line) return show_no_line(frame.view());
    flag_choice(frame, "unit", "Normal (a, b)", "Unit normal");
    swap_button(frame);
    draw(frame.view(), to_double(points), *line);
    show_formulas(frame.view(), points, *line);
    edit_coefficients(frame, *line);
}

SetUp through(std::string name, Note note, Vec2 p1, Vec2 p2) {
    return set_up_with(std::move(name), std::move(note), {.points = {{"p1", p1}, {"p2", p2}}});
}

}  // namespace

Lesson line_lesson() {
    return {
        .id = "line",
        .title = "Line",
        .explanation =
            "Two points give three numbers, and the line is every (x, y) with ax + by + c = 0. The normal "
            "(a, b) stands at right angles to it. Unlike y = kx + q, this form works for every line.",
        .defaults = {.values = {.switches = {{"unit", false}}, .points = {{"p1", {2, 2}}, {"p2", {6, 4}}}}},
        .display_values = {"unit"},
        .set_ups =
            {through(
                 "Swapped",
                 {"What does swapping the points change?", "The line stays, but a, b, c and the normal change sign."},
                 {6, 4}, {2, 2}),
             through("Horizontal",
                     invitation("Which number becomes 0?", "There is no rise, so a = 0, and the slope is 0."), {2, 4},
                     {6, 4}),
             through(
                 "Vertical",
                 invitation("What is the slope?", "Undefined, not 0: there is no run. But 5x − 10 = 0 still works."),
                 {2, 0}, {2, 5}),
             through("Same point",
                     {"Which line goes through one point?", "Any direction would do, so code must check for this."},
                     {3, 3}, {3, 3}),
             through("Through the origin", invitation("What is c?", "(0, 0) fits the equation only when c = 0."),
                     {2, 1}, {6, 3}),
             set_up_with("Unit length",
                         {"How do you make the normal 1 long?", "Divide it by its length, 5. Its direction stays."},
                         {.switches = {{"unit", true}}, .points = {{"p1", {6, 1}}, {"p2", {2, 4}}}})},
        .home = geometry_home,
        .can_flip_y = true,
        .edit = edit,
    };
}

}  // namespace linelab
