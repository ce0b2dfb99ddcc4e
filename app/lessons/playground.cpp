#include "geometry/line.hpp"
#include "lessons/lesson.hpp"

namespace linelab {
namespace {

void show(LessonFrame& frame) {
    Vec2& p1 = frame.point("p1");
    Vec2& p2 = frame.point("p2");
    frame.canvas.handle("P₁", p1);
    frame.canvas.handle("P₂", p2);
    slider(frame.ui, "Height of P₂", p2.y, {.range = {0, 7}, .step = 0.1, .unit = "m"});

    const Card card(frame.ui);
    const auto line = line_through(p1, p2);
    if (!line) return paragraph(frame.ui, "Two different points are needed.");
    const Vec2 middle = (p1 + p2) / 2.0;
    frame.canvas.endless_line(p1, p2, {Ink::muted, 1, Dash::dashed});
    frame.canvas.segment(p1, p2, {Ink::text, 3.5});
    frame.canvas.arrow(middle, middle + normalize(line->normal()) * frame.canvas.metres(110), {Ink::line, 3.5},
                       "n = " + point_text(line->normal()));
    frame.canvas.banner(term(trimmed(line->a), Ink::line) + "x " + term(added(line->b), Ink::line) + "y " +
                        term(added(line->c), Ink::line) + " = 0");
    formula(frame.ui, "n" + subscript("x") + " = " + fraction("a", root("a² + b²")) + " = " +
                          fraction(trimmed(line->a), root(factor(line->a) + "² + " + factor(line->b) + "²")) + " = " +
                          term(fixed(normalize(line->normal()).x), Ink::line));
}

}  // namespace

Lesson playground_lesson() {
    return {
        .title = "Playground",
        .explanation = "Two points make a line.",
        .defaults = {.values = {.points = {{"p1", {9, 0}}, {"p2", {1, 4}}}}},
        .set_ups = {{"Vertical", "With b = 0 there is no slope, but the general form carries on.",
                     [](Document& document) { document.values.points["p2"] = {9, 5}; }}},
        .show = show,
    };
}

}  // namespace linelab
