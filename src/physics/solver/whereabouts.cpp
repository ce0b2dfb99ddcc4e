#include "physics/solver/whereabouts.hpp"

namespace linelab::solver {
namespace {

/// The box that a circle about the point stays within for this long.
Bounds sweep_of(const MovingPoint& point, double radius, double time) {
    const auto place_at = [&](Vec2 t) { return point.place + t * (point.velocity + t * point.acceleration / 2.0); };
    const auto turning_time = [&](int axis) {
        const double speed = point.velocity[axis];
        return speed * point.acceleration[axis] < 0 ? std::min(time, -speed / point.acceleration[axis]) : 0;
    };
    const Vec2 turn = place_at({turning_time(0), turning_time(1)});
    const Vec2 last = place_at(Vec2{time});
    const double slack = radius + point.jerk * time * time * time / 6;
    return {min(point.place, min(turn, last)) - slack, max(point.place, max(turn, last)) + slack};
}

}  // namespace

void Whereabouts::sweep_circle(double time) {
    circle_time_ = time;
    circle_ = sweep_of(probe_.centre(), model_.reach + tolerance::nearby, time);
}

void Whereabouts::sweep_outline(double time) {
    outline_time_ = time;
    outline_ = {};  // the centre of mass is among the corners
    const Vec2 turn = probe_.turn();
    for (std::size_t i = 0; i < model_.sides.size(); ++i) {
        const MovingPoint corner = probe_.corner(i);
        const MovingPoint turned{model_.sides[i].from, unrotated(corner.velocity, turn),
                                 unrotated(corner.acceleration, turn), corner.jerk};
        outline_ = outline_.with(sweep_of(turned, tolerance::nearby, time));
    }
}

}  // namespace linelab::solver
