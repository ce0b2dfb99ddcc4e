#pragma once

#include <fmt/core.h>

#include "physics/scene/scene.hpp"

namespace linelab {

inline constexpr double g = 9.81;

/// 5 kg, let go `length` up a ramp whose foot is at the origin, with a floor to its right.
inline Scene block_on_ramp(double angle_deg, double friction, double length) {
    const Surface surface{friction, friction};
    return {.duration = 60,
            .walls = {{{}, {900, 0}, surface}, {{}, 20.0 * direction(pi - radians(angle_deg)), surface}},
            .bodies = {{.shape = Particle{}, .mass = 5, .start = OnWall{1, length}}}};
}

/// 1 kg, `drop` above where it would rest on a smooth floor.
inline Scene thrown_ball(Vec2 velocity, double drop, double restitution) {
    return {.duration = 30,
            .walls = {{{-1, 0}, {900, 0}, {0, 0, restitution}}},
            .bodies = {{.shape = Round{.radius = 0.25}, .start = FreeStart{{0, 0.25 + drop}, 0, velocity}}}};
}

}  // namespace linelab
