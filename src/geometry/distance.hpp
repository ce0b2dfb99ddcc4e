#pragma once

#include "geometry/line.hpp"

namespace linelab {

// NOLINTBEGIN(performance-unnecessary-value-param): by value suits doubles, and the reader of a copy

using std::abs;
using std::sqrt;

// Positive where the normal (a, b) points, 0 on the line.
template <class Vec = Vec2>
Scalar<Vec> side(LineOf<Vec> line, Vec p) {
    return line.a * p.x + line.b * p.y + line.c;
}

// Dividing by the normal's length gives true units.
template <class Vec = Vec2>
auto signed_distance(LineOf<Vec> line, Vec p) {
    return side(line, p) / sqrt(line.a * line.a + line.b * line.b);
}

template <class Vec = Vec2>
auto unsigned_distance(LineOf<Vec> line, Vec p) {
    return abs(signed_distance(line, p));
}

// Walk back from p by k normals.
template <class Vec = Vec2>
Vec foot(LineOf<Vec> line, Vec p) {
    Vec n{line.a, line.b};
    Scalar<Vec> k = side(line, p) / dot(n, n);
    return p - k * n;
}

// NOLINTEND(performance-unnecessary-value-param)

}  // namespace linelab
