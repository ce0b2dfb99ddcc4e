#include "lessons/shared/geometry_parts.hpp"

#include "geometry/distance.hpp"

namespace linelab {

namespace {

/// " + 3" or " − 3", to follow another term.
Formula addend(double value, std::optional<Ink> ink = {}) {
    const Figure size = written(std::abs(value));
    const bool negative = written(value).text() != size.text();
    return (negative ? " − " : " + ") + (ink ? term(size, *ink) : size);
}

}  // namespace

Formula general_form(const Prediction& prediction, Line line) {
    if (prediction.hides(Answer::values)) return "ax + by + c = 0";
    return equation(
        {term(written(line.a), Ink::line) + "x" + addend(line.b, Ink::line) + "y" + addend(line.c, Ink::line), "0"});
}

Formula slope_equation(const Prediction& prediction, SlopeForm form) {
    if (prediction.hides(Answer::values)) return "y = kx + q";
    return equation({"y", written(form.k) + "x" + addend(form.q)});
}

Formula vertical_equation(Line line) {
    return equation({written(line.a) + "x" + addend(line.c), "0"});
}

Segment segment_handles(Canvas& canvas, const WidgetName& from_name, Vec2& from, const WidgetName& to_name, Vec2& to,
                        Ink ink) {
    canvas.handle(from_name, from, {.ink = ink, .label_side = from - to});
    canvas.handle(to_name, to, {.ink = ink, .label_side = to - from});
    return {from, to};
}

Segment line_handles(const EditFrame& frame) {
    return segment_handles(frame.canvas, {"p1", "P₁"}, frame.point("p1"), {"p2", "P₂"}, frame.point("p2"), Ink::line);
}

void swap_button(const EditFrame& frame) {
    if (button(frame.ui, {"swap", "Swap P₁ and P₂"})) std::swap(frame.point("p1"), frame.point("p2"));
}

void show_no_line(const ViewFrame& frame) {
    if (frame.prediction.hides(Answer::verdict)) return frame.canvas.banner("Which line is it?");
    frame.canvas.banner("No line", {"two different points are needed"});
    const Card card(frame.ui);
    paragraph(frame.ui, "P₁ and P₂ are the same point, so a and b are both 0. Drag one of them away.", small_text);
}

void side_formula(const ViewFrame& frame, Line line, Vec2 p) {
    const auto product = [](double coefficient, double coordinate) {
        return found(coefficient, Ink::line) * setting(coordinate, Ink::distance);
    };
    const Arithmetic sum = product(line.a, p.x) + product(line.b, p.y) + found(line.c, Ink::line);
    const Figure value = written(side(line, p));
    working(frame.ui,
            {{"side", "ax₀ + by₀ + c"}, {sum.leading_to(value, frame.prediction)}, {result(frame.prediction, value)}});
}

}  // namespace linelab
