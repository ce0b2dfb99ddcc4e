#pragma once

#include <optional>

#include "geometry/vec.hpp"

namespace linelab {

/// The points with ax + by + c = 0. The normal (a, b) is never (0, 0).
struct Line {
    double a = 0;
    double b = 1;
    double c = 0;

    [[nodiscard]] Vec2 normal() const { return {a, b}; }
};

/// y = kx + q
struct SlopeForm {
    double k = 0;
    double q = 0;
};

/// With y up, the normal points to the right of the way from p1 to p2. Nothing if the two points are the same.
std::optional<Line> line_through(Vec2 p1, Vec2 p2);

/// Nothing for a vertical line.
std::optional<SlopeForm> slope_form(Line line);

/// The same line with a normal of length 1.
Line normalized(Line line);

}  // namespace linelab
