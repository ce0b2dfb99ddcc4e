#pragma once

#include <array>
#include <cstdint>

#include "physics/solver/model.hpp"

namespace linelab::solver {

/// A stretch of motion as polynomials in the time since its start: of degree 2 where the motion has a closed form,
/// and of degree 5 for a step of the integrator.
struct Arc {
    double start = 0;
    std::array<Vec3, 6> pose{};    ///< x, y and angle
    std::array<double, 5> heat{};  ///< J/kg since the run began
    double impact_heat = 0;        ///< the part of heat[0] that hits made
    double whole_turns = 0;        ///< rad, kept out of the angle so that it keeps its digits
    std::uint32_t support = 0;     ///< index into the run's supports
    bool quadratic = true;

    /// Without the whole turns.
    [[nodiscard]] State state_at(double t) const {
        Vec3 place = pose[2];
        Vec3 rate = 2.0 * pose[2];
        if (!quadratic) {
            place += t * (pose[3] + t * (pose[4] + t * pose[5]));
            rate += t * (3.0 * pose[3] + t * (4.0 * pose[4] + 5 * t * pose[5]));
        }
        place = pose[0] + t * (pose[1] + t * place);
        rate = pose[1] + t * rate;
        return {Vec2{place}, place.z, Vec2{rate}, rate.z};
    }

    [[nodiscard]] Vec2 position_at(double t) const {
        return quadratic ? Vec2{pose[0]} + t * (Vec2{pose[1]} + t * Vec2{pose[2]}) : state_at(t).position;
    }

    [[nodiscard]] Vec3 acceleration_at(double t) const {
        return quadratic ? 2.0 * pose[2]
                         : 2.0 * pose[2] + t * (6.0 * pose[3] + t * (12.0 * pose[4] + 20 * t * pose[5]));
    }

    [[nodiscard]] double heat_at(double t) const {
        return heat[0] + t * (heat[1] + t * (heat[2] + t * (heat[3] + t * heat[4])));
    }
};

/// The arc from `state` at a constant acceleration of x, y and angle.
inline Arc arc_from(const State& state, Vec3 acceleration) {
    return {.pose = {Vec3{state.position, state.angle}, Vec3{state.velocity, state.spin}, acceleration / 2.0}};
}

}  // namespace linelab::solver
