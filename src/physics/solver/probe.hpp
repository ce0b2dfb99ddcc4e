#pragma once

#include "physics/solver/arc.hpp"
#include "physics/solver/track.hpp"

namespace linelab::solver {

/// The most that the derivatives reach along an arc.
struct ArcBounds {
    ArcBounds(const Model& model, const Arc& arc, double duration) {
        const auto most = [&](auto size, int order) {
            constexpr std::array factorial{1.0, 1.0, 2.0, 6.0, 24.0, 120.0};
            double bound = 0;
            for (int k = arc.quadratic ? 2 : 5; k >= order; --k) {
                bound = bound * duration + factorial[k] / factorial[k - order] * size(arc.pose[k]);
            }
            return bound;
        };
        const auto moving = [](Vec3 term) { return std::abs(term.x) + std::abs(term.y); };
        const auto turning = [](Vec3 term) { return std::abs(term.z); };
        acceleration = most(moving, 2);
        jerk = most(moving, 3);
        if (model.is_round()) return;
        spin = most(turning, 1);
        spin_up = most(turning, 2);
        arm_jerk = most(turning, 3) + 3 * spin * spin_up + spin * spin * spin;
        radian = spin > 0 ? 1 / spin : HUGE_VAL;
    }

    double acceleration = 0;
    double jerk = 0;
    double spin = 0;
    double spin_up = 0;
    double arm_jerk = 0;       ///< of a point on the body about its centre, for each metre of arm
    double radian = HUGE_VAL;  ///< the time to turn by one; steps among corners are kept below it
};

/// The body at one time on an arc, seen as moving points.
class Probe {
public:
    Probe(const Model& model, const Arc& arc, const ArcBounds& bounds, double t)
        : model_(model), bounds_(bounds), state_(arc.state_at(t)), acceleration_(arc.acceleration_at(t)) {}

    [[nodiscard]] const State& state() const { return state_; }

    [[nodiscard]] MovingPoint centre() const {
        return {state_.position, state_.velocity, Vec2{acceleration_}, bounds_.jerk};
    }

    [[nodiscard]] MovingPoint corner(std::size_t i) {
        const Vec2 arm = rotated(model_.sides[i].from, turn());
        return {state_.position + arm, state_.velocity + state_.spin * perp(arm),
                Vec2{acceleration_} + acceleration_.z * perp(arm) - state_.spin * state_.spin * arm,
                bounds_.jerk + model_.reach * bounds_.arm_jerk};
    }

    /// A fixed point in the body's own coordinates, for up to `span` from now.
    [[nodiscard]] MovingPoint seen_from_body(Vec2 point, double span) {
        const Vec2 arm = point - state_.position;
        const double spin = state_.spin;
        const double speed = length(state_.velocity) + bounds_.acceleration * span;
        const Vec2 acceleration =
            2 * spin * perp(state_.velocity) - Vec2{acceleration_} - acceleration_.z * perp(arm) - spin * spin * arm;
        const double jerk = bounds_.jerk + 3 * bounds_.spin * bounds_.acceleration +
                            3 * (bounds_.spin_up + bounds_.spin * bounds_.spin) * speed +
                            (length(arm) + speed * span) * bounds_.arm_jerk;
        return {unrotated(arm, turn()), unrotated(-state_.velocity - spin * perp(arm), turn()),
                unrotated(acceleration, turn()), jerk};
    }

    /// (d² − r²) / 2r for the distance d from the centre to a point: the gap where that is small, and free of roots.
    /// Its jerk is bounded from below only.
    [[nodiscard]] Track circle_to(Vec2 point, double radius, double span) const {
        const Vec2 offset = state_.position - point;
        const Vec2 velocity = state_.velocity;
        const double speed = std::abs(velocity.x) + std::abs(velocity.y) + bounds_.acceleration * span;
        const double farthest = std::abs(offset.x) + std::abs(offset.y) + speed * span;
        const double braking = std::max(0.0, -dot(velocity, Vec2{acceleration_}));
        const double per_radius = 1 / radius;
        return {(dot(offset, offset) - radius * radius) / 2 * per_radius, dot(offset, velocity) * per_radius,
                (dot(velocity, velocity) + dot(offset, Vec2{acceleration_})) * per_radius,
                (3 * braking + (3 * speed * span + farthest) * bounds_.jerk) * per_radius};
    }

    /// Worked out on first use: far from the walls the angle does not matter.
    Vec2 turn() {
        if (turn_ == Vec2{}) turn_ = direction(state_.angle);
        return turn_;
    }

private:
    const Model& model_;
    const ArcBounds& bounds_;
    State state_;
    Vec3 acceleration_;
    Vec2 turn_{};
};

}  // namespace linelab::solver
