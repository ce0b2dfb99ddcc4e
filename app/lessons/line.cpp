#include <array>

#include "document/limits.hpp"
#include "geometry/distance.hpp"
#include "lessons/shared/geometry_parts.hpp"
#include "widgets/code_panel.hpp"

namespace linelab {
namespace {

constexpr Ink slope_ink = Ink::second;

/// P₁ takes the shortest way to the edited line. P₂ follows from a = y₂ − y₁ and b = x₁ − x₂.
void move_points_onto(LessonFrame& frame, Line line) {
    if (line.normal() == Vec2{}) {
        frame.ui.message = "a and b cannot both be 0: that is no line.";
        return;
    }
    const Vec2 p1 = foot(line, frame.point("p1"));
    const Vec2 p2 = p1 + perp(line.normal());
    if (!limits::coordinate.allows(p1) || !limits::coordinate.allows(p2)) {
        frame.ui.message = "That line is too far away: coordinates go " + limits::coordinate.text() + ".";
        return;
    }
    frame.point("p1") = p1;
    frame.point("p2") = p2;
}

void edit_coefficients(LessonFrame& frame, Line line) {
    if (frame.ui.hides(Answer::values) || (frame.ui.presenting && !fold(frame.ui, "Change a, b, c"))) return;
    const SliderSpec direction{.range = {-8, 8}, .step = 0.5, .decimals = 1, .typed_range = Range{-1e4, 1e4}};
    const SliderSpec offset{.range = {-40, 40}, .step = 1, .decimals = 1, .typed_range = Range{-1e8, 1e8}};
    bool edited = slider(frame.ui, "a", line.a, direction);
    edited |= slider(frame.ui, "b", line.b, direction);
    edited |= slider(frame.ui, "c", line.c, offset);
    if (edited) move_points_onto(frame, line);
}

void draw_normal(LessonFrame& frame, Segment points, Line line) {
    const bool unit = frame.flag("unit");
    const Vec2 normal = (unit ? normalized(line) : line).normal();
    const Vec2 middle = point_at(points, 0.5);
    frame.canvas.right_angle(middle, normal, points.to - middle, Ink::line);
    frame.canvas.arrow(middle, middle + normal, {Ink::line, 4}, "n = " + frame.ui.answer(written_point(normal)));
}

/// The triangle lies on the side that the normal leaves free.
void draw_rise_and_run(LessonFrame& frame, Segment points, Line line) {
    const auto [p1, p2] = points;
    const bool rise_first = side(line, {p1.x, p2.y}) < 0;
    const Vec2 corner = rise_first ? Vec2{p1.x, p2.y} : Vec2{p2.x, p1.y};
    frame.canvas.fill(std::array{p1, corner, p2}, {slope_ink, 0.09});
    const auto leg = [&](Vec2 end, const std::string& name, double value) {
        const Vec2 middle = (corner + end) / 2.0;
        if (value != 0) frame.canvas.segment(corner, end, {slope_ink, 2, Dash::dashed});
        frame.canvas.label(middle, name + " = " + frame.ui.answer(written(value)),
                           {.colour = slope_ink, .side = -line.normal() * (name == "rise" ? Vec2{1, 0} : Vec2{0, 1})});
    };
    leg(rise_first ? p1 : p2, "rise", line.a);
    leg(rise_first ? p2 : p1, "run", -line.b);
}

void draw(LessonFrame& frame, Segment points, Line line) {
    Ui& ui = frame.ui;
    draw_rise_and_run(frame, points, line);
    frame.canvas.endless_line(points.from, points.to, {Ink::text, 3});
    if (!ui.hides(Answer::values)) draw_normal(frame, points, line);
    const auto form = slope_form(line);
    if (form) {
        frame.canvas.dot({0, form->q}, slope_ink);
        frame.canvas.label({0, form->q}, "q = " + ui.answer(written(form->q)), {.colour = slope_ink, .side = {-1, 1}});
    }
    const Formula vertical = ui.answer(written(line.a) + "x " + written_addend(line.c) + " = 0, slope undefined");
    frame.canvas.banner(general_form(ui, line), {tinted(form ? slope_equation(ui, *form) : vertical, slope_ink)});
}

void show_general_form(Ui& ui, Segment points, Line line) {
    const auto [p1, p2] = points;
    const auto rule = [](const char* name, const char* text) { return term(name, Ink::line) + " = " + text; };
    const auto equals = [&](double value) { return " = " + result(ui, written(value), Ink::line); };
    formula_line(ui, rule("a", "y₂ − y₁ = ") + written(p2.y) + " − " + written_factor(p1.y) + equals(line.a));
    formula_line(ui, rule("b", "x₁ − x₂ = ") + written(p1.x) + " − " + written_factor(p2.x) + equals(line.b));
    working(ui, rule("c", "x₂y₁ − x₁y₂"), {written_products(p2.x, p1.y, p1.x, p2.y) + equals(line.c)});
}

void show_slope_form(Ui& ui, Line line) {
    const auto form = slope_form(line);
    const auto row = [&](const char* name, const char* above, double value, double answer) {
        formula_line(ui, term(name, slope_ink) + " = " + fraction(above, "b") + " = " +
                             fraction(ui.answer(written(-value)), ui.answer(written(line.b))) +
                             (form || ui.hides(Answer::values) ? " = " : ": ") +
                             result(ui, form ? written(answer) : "undefined", slope_ink));
    };
    row("k", "−a", line.a, form ? form->k : 0);
    row("q", "−c", line.c, form ? form->q : 0);
}

void show_formulas(Ui& ui, Segment points, Line line, bool unit) {
    const Card card(ui);
    show_general_form(ui, points, line);
    if (unit) {
        formula_line(ui, term("n", Ink::line) + " = " + fraction("(a, b)", root("a² + b²")) + " = " +
                             result(ui, written_point(normalized(line).normal()), Ink::line));
    }
    divider(ui);
    show_slope_form(ui, line);
}

void show(LessonFrame& frame) {
    Ui& ui = frame.ui;
    const Segment points = line_handles(frame);
    code_panel(ui, "line", "O(1)");
    const auto line = line_through(points.from, points.to);
    if (!line) return show_no_line(frame);
    flag_choice(ui, "Normal (a, b)", "Unit normal", frame.flag("unit"));
    swap_button(frame);
    draw(frame, points, *line);
    show_formulas(ui, points, *line, frame.flag("unit"));
    edit_coefficients(frame, *line);
}

SetUp through(std::string name, std::string note, Vec2 p1, Vec2 p2) {
    return set_up_with(std::move(name), std::move(note), {.points = {{"p1", p1}, {"p2", p2}}});
}

}  // namespace

Lesson line_lesson() {
    return {
        .title = "Line",
        .explanation =
            "Two points give three numbers, and the line is every (x, y) with ax + by + c = 0. The normal "
            "(a, b) stands at right angles to it. Unlike y = kx + q, this form works for every line.",
        .defaults = {.values = {.switches = {{"unit", false}}, .points = {{"p1", {2, 2}}, {"p2", {6, 4}}}}},
        .set_ups =
            {through("Swapped",
                     "What does swapping the points change? The line stays, but a, b, c and the normal change sign.",
                     {6, 4}, {2, 2}),
             through("Horizontal", "Which number becomes 0? There is no rise, so a = 0, and the slope is 0.", {2, 4},
                     {6, 4}),
             through("Vertical", "What is the slope? Undefined, not 0: there is no run. But 5x − 10 = 0 still works.",
                     {2, 0}, {2, 5}),
             through("Same point",
                     "Which line goes through one point? Any direction would do, so code must check for this.", {3, 3},
                     {3, 3}),
             through("Through the origin", "What is c? (0, 0) fits the equation only when c = 0.", {2, 1}, {6, 3}),
             set_up_with("Unit length",
                         "How do you make the normal 1 long? Divide it by its length, 5. Its direction stays.",
                         {.switches = {{"unit", true}}, .points = {{"p1", {6, 1}}, {"p2", {2, 4}}}})},
        .home = geometry_home,
        .can_flip_y = true,
        .show = show,
    };
}

}  // namespace linelab
