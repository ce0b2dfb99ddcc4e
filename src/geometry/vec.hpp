#pragma once

#include <cmath>
#include <numbers>

#include <glm/ext/vector_double2.hpp>
#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>

#include "geometry/elementary.hpp"

namespace linelab {

/// A point or a direction, with y up.
using Vec2 = glm::dvec2;

using glm::degrees;
using glm::distance;
using glm::dot;
using glm::length;
using glm::radians;
using std::numbers::pi;

/// The unit vector along v, which must not be zero. It may be so short that its square is, as a typed 1e-300 can be.
inline Vec2 normalize(Vec2 v) {
    return glm::normalize(dot(v, v) < 1e-200 ? v * 1e200 : v);
}

/// Positive when b points to the left of a.
inline double cross(Vec2 a, Vec2 b) {
    return a.x * b.y - a.y * b.x;
}

/// A quarter turn counter-clockwise.
inline Vec2 perp(Vec2 v) {
    return {-v.y, v.x};
}

/// The unit vector at an angle in radians.
inline Vec2 direction(double angle) {
    const auto [cos, sin] = elementary::cos_sin(angle);
    return {cos, sin};
}

/// v turned by the angle whose direction() is `turn`.
inline Vec2 rotated(Vec2 v, Vec2 turn) {
    return {turn.x * v.x - turn.y * v.y, turn.y * v.x + turn.x * v.y};
}

inline Vec2 rotated(Vec2 v, double angle) {
    return rotated(v, direction(angle));
}

}  // namespace linelab
