#include "lessons/shared/geometry_parts.hpp"

#include "assets/literals.hpp"
#include "document/limits.hpp"
#include "geometry/distance.hpp"
#include "geometry/equation.hpp"
#include "text/message.hpp"
#include "text/text.hpp"

namespace linelab {

namespace {

/// To stand before x or y.
Formula coefficient(const Rational& value) {
    const Figure size = written(abs(value));
    const Formula digits = size.denominator == 0 ? size : as_factor(size);
    return written(value).text() == size.text() ? digits : "−" + digits;
}

/// " + " or " − ", to follow another term.
const char* sign_of(const Rational& value) {
    return written(value).text().starts_with("−") ? " − " : " + ";
}

Formula addend(const Rational& value, std::optional<Ink> ink = {}) {
    const Figure size = written(abs(value));
    return sign_of(value) + (ink ? term(size, *ink) : size);
}

/// With every digit, to be typed over.
std::string editable_equation(const ExactLine& line, const Rational& scale) {
    const auto number = [&](const Rational& value) { return given(scale * value, {}, 6).text(); };
    return number(line.a) + "x" + sign_of(line.b) + number(abs(line.b)) + "y" + sign_of(line.c) + number(abs(line.c)) +
           " = 0";
}

bool set_points(Ui& ui, Segment& points, const ExactSegment& wanted) {
    const Segment moved = to_double(wanted);
    if (!limits::coordinate.allows(moved.from) || !limits::coordinate.allows(moved.to)) {
        ui.message = "That line is too far away: coordinates go up to ±10000 m.";
        return false;
    }
    if (moved.from == moved.to && wanted.from != wanted.to) {
        ui.message = "a and b are too small for two different points to give them.";
        return false;
    }
    points = moved;
    return true;
}

bool take_equation(Ui& ui, Segment& points, std::string_view typed, const Rational& scale) {
    const Result<ExactLine> line = parse_line(typed);
    if (line) return move_on_to(ui, points, {line->a / scale, line->b / scale, line->c / scale});
    ui.message = fmt::format("“{typed}” was not used: {fault}. Write a line like 2x − 3y = 6 or y = x/2 + 1.",
                             "typed"_a = excerpt(typed), "fault"_a = line.error().message);
    return false;
}

/// The part of the line that may be in sight.
Segment across_view(const Canvas& canvas, Segment points) {
    if (points.from == points.to) return points;
    const Rect shown = canvas.camera().visible();
    const Vec2 way = normalize(points.to - points.from);
    const Vec2 middle = points.from + dot(shown.centre() - points.from, way) * way;
    return {middle - length(shown.size()) * way, middle + length(shown.size()) * way};
}

}  // namespace

Formula general_form(const Prediction& prediction, const ExactLine& line) {
    if (prediction.hides(Answer::values)) return "ax + by + c = 0";
    return equation({term(coefficient(line.a), Ink::line) + "x" + sign_of(line.b) +
                         term(coefficient(abs(line.b)), Ink::line) + "y" + addend(line.c, Ink::line),
                     "0"});
}

Formula slope_equation(const Prediction& prediction, const SlopeFormOf<ExactVec>& form) {
    if (prediction.hides(Answer::values)) return "y = kx + q";
    return equation({"y", coefficient(form.k) + "x" + addend(form.q)});
}

Formula vertical_equation(const ExactLine& line) {
    return equation({coefficient(line.a) + "x" + addend(line.c), "0"});
}

bool move_on_to(Ui& ui, Segment& points, const ExactLine& line) {
    if (line.normal() != ExactVec{}) return set_points(ui, points, points_of(line, exact(points.from)));
    ui.message = "a and b cannot both be 0: that is no line.";
    return false;
}

bool line_handle(Canvas& canvas, const WidgetName& name, Segment& points, const LineStyle& style) {
    const auto typed = canvas.take_typed(name.id);
    const bool replaced = typed && take_equation(canvas.ui(), points, *typed, style.scale);
    if (replaced) canvas.ui().wants_another_pass = true;  // for the handles of its points
    const auto [from, to] = exact(points);
    const auto line = line_through(from, to);
    Vec2 start = points.from;
    const bool dragged = canvas.handle(name, start,
                                       {.ink = style.ink,
                                        .look = HandleLook::hidden,
                                        .offset = (points.to - points.from) / 2.0,
                                        .line = style.is_endless ? across_view(canvas, points) : points,
                                        .text = line ? editable_equation(*line, style.scale) : ""});
    if (canvas.is_lit(name.id) && !canvas.is_dragging() && !canvas.ui().typing) {
        canvas.label(canvas.pointer().value_or(point_at(points, 0.5)), "drag it, or double-click to type its equation",
                     {.colour = Ink::accent, .size = type_size::small, .clearance = 18});
    }
    return replaced || (dragged && set_points(canvas.ui(), points, {exact(start), exact(start) + (to - from)}));
}

ExactSegment line_handles(const EditFrame& frame, const LineStyle& style, bool second) {
    Vec2& from = frame.point(second ? "p3" : "p1");
    Vec2& to = frame.point(second ? "p4" : "p2");
    Segment points{from, to};
    frame.canvas.handle(second ? WidgetName{"p3", "P₃"} : WidgetName{"p1", "P₁"}, points.from,
                        {.ink = style.ink, .label_side = from - to});
    frame.canvas.handle(second ? WidgetName{"p4", "P₄"} : WidgetName{"p2", "P₂"}, points.to,
                        {.ink = style.ink, .label_side = to - from});
    line_handle(frame.canvas, second ? WidgetName{"second line", "Line P₃P₄"} : WidgetName{"line", "Line P₁P₂"}, points,
                style);
    from = points.from;
    to = points.to;
    return exact(points);
}

void equation_button(const EditFrame& frame) {
    if (!frame.ui.presenting && button(frame.ui, {"equation", "Type an equation"})) frame.canvas.open_editor("line");
}

void swap_button(const EditFrame& frame) {
    if (button(frame.ui, {"swap", "Swap P₁ and P₂"})) std::swap(frame.point("p1"), frame.point("p2"));
}

void arrow_between(Canvas& canvas, Segment ends, const Stroke& stroke) {
    const double handle_radius = canvas.metres(9);
    if (distance(ends.from, ends.to) > 2 * handle_radius)
        canvas.arrow(ends.from, ends.to - handle_radius * normalize(ends.to - ends.from), stroke);
}

void show_no_line(const ViewFrame& frame) {
    if (frame.prediction.hides(Answer::verdict)) return frame.canvas.banner("Which line is it?");
    frame.canvas.banner("No line", {"two different points are needed"});
    const Card card(frame.ui);
    paragraph(frame.ui, "P₁ and P₂ are the same point, so a and b are both 0. Drag one of them away.", small_text);
}

Listing no_line_listing(Segment points) {
    return {{"line", {literal("p1", points.from), literal("p2", points.to)}}, "There is no line to test against."};
}

void side_formula(const ViewFrame& frame, const ExactLine& line, const ExactVec& p) {
    const auto product = [](const Rational& factor, const Rational& coordinate) {
        return found(factor, Ink::line) * setting(coordinate, Ink::distance);
    };
    const Arithmetic sum = product(line.a, p.x) + product(line.b, p.y) + found(line.c, Ink::line);
    const std::vector<Formula> sides = worked(frame.prediction, sum, side(line, p));
    working(frame.ui, {{"side", "ax₀ + by₀ + c"}, {sides[0]}, {sides[1]}});
}

int frame_buttons(Ui& ui, Rect row, int number, bool can_go_back, bool can_go_on) {
    const double width = std::min(ui.px(56), row.width() / 4);
    const bool back =
        button(ui, {"frame back", "◀"}, row.cut_left(width), {.enabled = can_go_back, .tip = "One frame back (,)"});
    const bool on =
        button(ui, {"frame on", "▶"}, row.cut_right(width), {.enabled = can_go_on, .tip = "One frame on (.)"});
    Painter(ui).text(row.centre(), fmt::format("Frame {number}", "number"_a = number), small_text, anchor::centre);
    const int keys = int{ui.take_key({SDLK_PERIOD}, Repeats::yes) && can_go_on} -
                     int{ui.take_key({SDLK_COMMA}, Repeats::yes) && can_go_back};
    return keys != 0 ? keys : int{on} - int{back};
}

}  // namespace linelab
