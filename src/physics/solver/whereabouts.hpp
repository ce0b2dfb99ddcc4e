#pragma once

#include "geometry/polygon.hpp"
#include "physics/solver/probe.hpp"

namespace linelab::solver {

/// Boxes that the body is certain to stay within for a time, which rule most walls out at the cost of a few
/// comparisons. The time asked about must never grow.
class Whereabouts {
public:
    Whereabouts(const Model& model, Probe& probe) : model_(model), probe_(probe) {}

    /// By the circle round the body.
    bool may_reach(const Bounds& box, double time) {
        if (time != circle_time_) sweep_circle(time);
        return circle_.meets(box);
    }

    /// By a polygon's corners, along its own axes.
    bool outline_may_reach(const Edge& wall, double time) {
        if (time < outline_time_ / 2) sweep_outline(time);
        const Vec2 from = unrotated(wall.from - probe_.state().position, probe_.turn());
        const Vec2 to = unrotated(wall.to - probe_.state().position, probe_.turn());
        return outline_.meets(Bounds{from, from}.with({to, to}));
    }

private:
    void sweep_circle(double time);
    void sweep_outline(double time);

    const Model& model_;
    Probe& probe_;
    Bounds circle_;
    Bounds outline_;
    double circle_time_ = HUGE_VAL;
    double outline_time_ = HUGE_VAL;
};

}  // namespace linelab::solver
