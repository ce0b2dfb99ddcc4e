#include "geometry/distance.hpp"

#include "geometry/decimal.hpp"

namespace linelab {

// Positive where the normal points, 0 on the line.
double side(Line line, Vec2 p) {
    auto [a, b, c] = line;
    return plus(plus(a * p.x, b * p.y), c);
}

// Dividing by the normal's length gives true units.
double signed_distance(Line line, Vec2 p) {
    return side(line, p) / std::hypot(line.a, line.b);
}

// Walk back from p along the unit normal.
Vec2 foot(Line line, Vec2 p) {
    Vec2 unit = normalized(line).normal();
    return minus(p, signed_distance(line, p) * unit);
}

}  // namespace linelab
