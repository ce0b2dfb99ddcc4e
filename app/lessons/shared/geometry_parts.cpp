#include "lessons/shared/geometry_parts.hpp"

#include "geometry/distance.hpp"

namespace linelab {

SetUp set_up_with(std::string name, std::string note, LessonValues values) {
    const auto change = [values = std::move(values)](Document& document) {
        for (const auto& [key, value] : values.numbers) document.values.numbers[key] = value;
        for (const auto& [key, value] : values.switches) document.values.switches[key] = value;
        for (const auto& [key, value] : values.points) document.values.points[key] = value;
        for (const auto& [key, value] : values.outlines) document.values.outlines[key] = value;
    };
    return {std::move(name), std::move(note), change};
}

bool number_slider(LessonFrame& frame, std::string_view label, const std::string& name, const SliderSpec& spec) {
    double& value = frame.number(name);
    slider(frame.ui, label, value, spec);
    const Range allowed = spec.typed_range.value_or(spec.range);
    if (allowed.clamp(value) == value) return true;
    paragraph(frame.ui, "This must be from " + written(allowed.min) + " to " + written(allowed.max) + ".", alert_text);
    return false;
}

bool count_slider(LessonFrame& frame, std::string_view label, const std::string& name, double most, Ink ink) {
    double& count = frame.number(name);
    const double before = count;
    if (!number_slider(frame, label, name, {.range = {0, most}, .step = 1, .decimals = 0, .ink = ink})) return false;
    if (count != before) count = std::round(count);
    if (count == std::round(count)) return true;
    paragraph(frame.ui, "This must be a whole number.", alert_text);
    return false;
}

void flag_choice(Ui& ui, std::string_view when_off, std::string_view when_on, bool& flag) {
    if (const auto pressed = choice(ui, {when_off, when_on}, flag ? 1 : 0)) flag = *pressed == 1;
}

int worksheet_decimals(double value) {
    const bool is_short = std::abs(snapped(value, 1e-4) - value) < 1e-10;
    return decimals_to_tell_apart(value, 0, is_short ? 4 : 2);
}

std::string written(double value) {
    return trimmed(value, worksheet_decimals(value));
}

std::string written_factor(double value) {
    return factor(value, worksheet_decimals(value));
}

std::string written_addend(double value) {
    return added(value, worksheet_decimals(value));
}

std::string written_point(Vec2 point) {
    return "(" + written(point.x) + ", " + written(point.y) + ")";
}

std::string written_products(double a, double b, double c, double d) {
    return written_factor(a) + "×" + written_factor(b) + " − " + written_factor(c) + "×" + written_factor(d);
}

std::string sum_of_squares(const Ui& ui, Vec2 v) {
    return ui.answer(written_factor(v.x)) + "² + " + ui.answer(written_factor(v.y)) + "²";
}

Formula result(const Ui& ui, std::string text, Ink ink) {
    return term(ui.answer(std::move(text)), ink);
}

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
