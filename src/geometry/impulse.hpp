#pragma once

#include "geometry/vec.hpp"

namespace linelab::game {

struct RigidBody {
    double mass = 1;
    double inertia = 1;
    Vec2 velocity{};
    double spin = 0;
};

// How fast the corner at r from the centre leaves the
// wall, whose unit normal is n.
inline double normal_speed(RigidBody body, Vec2 r, Vec2 n) {
    return dot(body.velocity, n) + body.spin * cross(r, n);
}

// What an impulse of 1 along n adds to that speed.
inline double inverse_mass(RigidBody body, Vec2 r, Vec2 n) {
    double lever = cross(r, n);
    return 1 / body.mass + lever * lever / body.inertia;
}

// The impulse that turns the speed u into -e u, with no friction.
inline double bounce_impulse(RigidBody body, Vec2 r, Vec2 n, double e) {
    double u = normal_speed(body, r, n);
    double k = inverse_mass(body, r, n);
    return u < 0 ? -(1 + e) * u / k : 0;
}

}  // namespace linelab::game
