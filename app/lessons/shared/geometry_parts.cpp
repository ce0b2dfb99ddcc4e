#include "lessons/shared/geometry_parts.hpp"

#include "geometry/distance.hpp"

namespace linelab {

Formula general_form(const Ui& ui, Line line) {
    if (ui.hides(Answer::values)) return "ax + by + c = 0";
    const auto next = [](double value) {
        const std::string text = written_addend(value);
        const std::size_t digits = text.find(' ') + 1;
        return text.substr(0, digits) + term(text.substr(digits), Ink::line);
    };
    return term(written(line.a), Ink::line) + "x " + next(line.b) + "y " + next(line.c) + " = 0";
}

Formula slope_equation(const Ui& ui, SlopeForm form) {
    if (ui.hides(Answer::values)) return "y = kx + q";
    return "y = " + written(form.k) + "x " + written_addend(form.q);
}

Segment segment_handles(Canvas& canvas, std::string_view from_name, Vec2& from, std::string_view to_name, Vec2& to,
                        Ink ink) {
    canvas.handle(from_name, from, {.ink = ink, .label_side = from - to});
    canvas.handle(to_name, to, {.ink = ink, .label_side = to - from});
    return {from, to};
}

Segment line_handles(LessonFrame& frame) {
    return segment_handles(frame.canvas, "P₁", frame.point("p1"), "P₂", frame.point("p2"), Ink::line);
}

void swap_button(LessonFrame& frame) {
    if (button(frame.ui, "Swap P₁ and P₂")) std::swap(frame.point("p1"), frame.point("p2"));
}

void show_no_line(LessonFrame& frame) {
    frame.canvas.banner("No line", {"two different points are needed"});
    const Card card(frame.ui);
    paragraph(frame.ui, "P₁ and P₂ are the same point, so a and b are both 0. Drag one of them away.", small_text);
}

void side_formula(Ui& ui, Line line, Vec2 p) {
    const auto known = [&](std::string text) { return tinted(ui.answer(std::move(text)), Ink::line); };
    const auto product = [&](double coefficient, double coordinate) {
        return known(written_factor(coefficient)) + "×" + tinted(written_factor(coordinate), Ink::distance);
    };
    const Formula sum = product(line.a, p.x) + " + " + product(line.b, p.y) + (ui.hides(Answer::values) ? " + " : " ") +
                        known(written_addend(line.c));
    working(ui, "side = ax₀ + by₀ + c", {sum, result(ui, written(side(line, p)), Ink::text)});
}

}  // namespace linelab
