#pragma once

#include "geometry/segment.hpp"

namespace linelab {

/// A uniform plate. Its area is positive when its corners run counter-clockwise. With no area, all is 0.
template <class Vec>
struct PlateOf {
    Scalar<Vec> area = 0;
    Vec centroid{};
    Scalar<Vec> inertia = 0;  ///< I / m, about the centroid
};

// Adds up a fan of triangles from the first corner.
template <class Vec = Vec2>
PlateOf<Vec> plate_of(const auto& corners) {
    Scalar<Vec> area = 0;
    Vec moment{};
    Scalar<Vec> spread = 0;
    for (std::size_t i = 2; i < corners.size(); ++i) {
        Vec u = corners[i - 1] - corners[0];
        Vec v = corners[i] - corners[0];
        Scalar<Vec> part = cross(u, v) / 2;
        area = area + part;
        moment = moment + part * (u + v);
        spread = spread + part * (dot(u, u) + dot(u, v) + dot(v, v));
    }
    if (area == 0) return {};
    Vec g{moment.x / (3 * area), moment.y / (3 * area)};
    Scalar<Vec> inertia = spread / (6 * area) - dot(g, g);  // I / m
    return {area, corners[0] + g, inertia};
}

}  // namespace linelab
