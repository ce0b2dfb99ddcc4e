#include "lessons/mass/sums.hpp"

#include <array>

#include "text/message.hpp"

namespace linelab::plate_sums {
namespace {

/// Any more are added up in one row.
constexpr std::size_t most_listed = 4;

/// From O to its other two corners.
struct Triangle {
    ExactVec u;
    ExactVec v;

    [[nodiscard]] Rational area() const { return cross(u, v) / 2; }
    [[nodiscard]] Rational squares() const { return dot(u, u) + dot(u, v) + dot(v, v); }
};

Triangle triangle_of(const Fan& fan, std::size_t i) {
    return {fan.corners[i + 1] - fan.corners[0], fan.corners[i + 2] - fan.corners[0]};
}

std::size_t listed_count(const Fan& fan) {
    return std::min(most_listed, fan.corners.size() - 2);
}

Formula numbered(const char* name, std::size_t i) {
    return name + subscript(std::to_string(i + 1));
}

void draw_triangles(const ViewFrame& frame, const Fan& fan) {
    Canvas& canvas = frame.canvas;
    const std::vector<Vec2>& corners = frame.outline("corners");
    for (std::size_t i = 0; i + 2 < corners.size(); ++i) {
        const std::array triangle{corners[0], corners[i + 1], corners[i + 2]};
        const bool is_taken_away = triangle_of(fan, i).area() * fan.plate.area < 0;
        canvas.fill(triangle, is_taken_away ? Colour{Ink::negative, 0.18} : Colour{true_ink, i % 2 == 0 ? 0.14 : 0.03});
        canvas.outline(triangle, {Ink::text, 1.2, Dash::dashed});
        const Vec2 middle = (triangle[0] + triangle[1] + triangle[2]) / 3.0;
        if (i < most_listed) canvas.label(middle, numbered("A", i), {.bold = true, .clearance = -10});
    }
    canvas.label(corners[0], named_point("O", canvas.coordinates(corners[0])),
                 {.side = corners[0] - to_double(fan.plate.centroid), .bold = true, .clearance = 17});
}

/// A row for each triangle, one for the rest, and one for the sum.
template <class Value>
void show_terms(const ViewFrame& frame, const Fan& fan, const char* sum_name, const Value& sum, auto row_of) {
    Value rest = sum;
    for (std::size_t i = 0; i < listed_count(fan); ++i) {
        const auto [numbers, value] = row_of(triangle_of(fan, i));
        const Formula sides =
            equation({leading_to_point(numbers, frame.prediction), frame.prediction.answer(written(value))});
        formula_line(frame.ui, term(numbered("A", i)) + ": " + sides, small_text);
        rest = rest - value;
    }
    if (const std::size_t more = fan.corners.size() - 2 - listed_count(fan); more > 0) {
        const Formula value = (is_rounded(written(rest)) ? "≈ " : "") + frame.prediction.answer(written(rest));
        formula_line(frame.ui, sentence("{count} more: {value}", {{"count", std::to_string(more)}, {"value", value}}),
                     small_text);
    }
    working(frame.ui, {{sum_name, result(frame.prediction, written(sum))}});
}

void show_area(const ViewFrame& frame, const Fan& fan) {
    formula_line(frame.ui, "Each area is det(u, v) ÷ 2");
    show_terms(frame, fan, "A", fan.plate.area, [](const Triangle& part) {
        return std::pair{products(part.u.x, part.v.y, part.u.y, part.v.x) / setting(2), part.area()};
    });
    paragraph(frame.ui, "A triangle that runs clockwise counts as negative, which takes the hollows away.");
    frame.canvas.banner(equation({"area", result(frame.prediction, written(abs(fan.plate.area))) + " m²"}));
}

void show_centre(const ViewFrame& frame, const Fan& fan) {
    const Prediction& prediction = frame.prediction;
    const auto& [area, centroid, inertia] = fan.plate;
    const ExactVec moment = 3 * area * (centroid - fan.corners[0]);
    formula_line(frame.ui, "Each centre is at (u + v) ÷ 3");
    formula_line(frame.ui, "M = Σ area × (u + v)");
    show_terms(frame, fan, "M", moment, [](const Triangle& part) {
        return std::pair{found(part.area()) * setting_pair(part.u + part.v), part.area() * (part.u + part.v)};
    });
    const Arithmetic numbers = setting_pair(fan.corners[0]) + over(found_pair(moment), setting(3) * found(area));
    const Formula answer = result(prediction, written(centroid), true_ink);
    working(frame.ui, {{term("centroid", true_ink), "O + M ÷ 3A"}, {leading_to_point(numbers, prediction)}, {answer}});
    frame.canvas.banner(equation({"centroid", result(prediction, written(to_double(centroid)), true_ink)}));
}

void show_inertia(const ViewFrame& frame, const Fan& fan) {
    const Prediction& prediction = frame.prediction;
    const auto& [area, centroid, inertia] = fan.plate;
    const Rational mass = exact(frame.number("mass"));
    const ExactVec g = centroid - fan.corners[0];
    formula_line(frame.ui, "S = Σ area × (u·u + u·v + v·v)");
    show_terms(frame, fan, "S", fan.spread(), [](const Triangle& part) {
        const auto& [u, v] = part;
        return std::pair{found(part.area()) * (found(dot(u, u)) + found(dot(u, v)) + found(dot(v, v))),
                         part.area() * part.squares()};
    });
    working(frame.ui, {{"g", "centroid − O", prediction.answer(written(g))}});
    const Figure decimal = amount(to_double(mass * inertia), "kg·m²");
    const Arithmetic numbers = setting(mass) * (found(fan.spread()) / found(6 * area) - found(dot(g, g)));
    working(frame.ui, {{term("I", true_ink), "m (S ÷ 6A − g·g)"},
                       {numbers.leading_to(decimal, prediction)},
                       {result(prediction, beside_decimal(mass * inertia, decimal), true_ink)}});
    frame.canvas.banner(equation({"I", result(prediction, decimal, true_ink)}), {"about the centroid"});
}

}  // namespace

Fan fan_of(std::span<const Vec2> corners) {
    Fan fan;
    for (const Vec2 corner : corners) fan.corners.push_back(exact(corner));
    fan.plate = plate_of<ExactVec>(fan.corners);
    return fan;
}

void show_sums(const ViewFrame& frame, const Fan& fan, Page page) {
    draw_triangles(frame, fan);
    paragraph(frame.ui, "In each triangle, u and v run from O to its other corners.");
    (page == Page::area ? show_area : page == Page::centre ? show_centre : show_inertia)(frame, fan);
}

}  // namespace linelab::plate_sums
