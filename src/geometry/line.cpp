#include "geometry/line.hpp"

#include "geometry/decimal.hpp"

namespace linelab {

// The line ax + by + c = 0 through two points.
std::optional<Line> line_through(Vec2 p1, Vec2 p2) {
    double a = minus(p2.y, p1.y);
    double b = minus(p1.x, p2.x);
    if (a == 0 && b == 0) return std::nullopt;
    // This is x2*y1 - x1*y2, in a form that keeps
    // its digits far from the origin.
    double c = minus(-a * p1.x, b * p1.y);
    return Line{a, b, c};
}

// y = kx + q. A vertical line has no such form.
std::optional<SlopeForm> slope_form(Line line) {
    auto [a, b, c] = line;
    if (b == 0) return std::nullopt;
    return SlopeForm{-a / b, -c / b};
}

// The same line, with a normal of length 1.
Line normalized(Line line) {
    auto [a, b, c] = line;
    double size = std::hypot(a, b);
    return {a / size, b / size, c / size};
}

}  // namespace linelab
