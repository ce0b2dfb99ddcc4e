#pragma once

#include <vector>

#include "physics/scene/scene.hpp"
#include "physics/scene/state.hpp"

/// How far things are into each other, worked out without the solver.
namespace linelab {

double distance_to_outline(const std::vector<Vec2>& corners, Vec2 p);

/// The body's corners in the world, or its centre if it is round.
std::vector<Vec2> points_of(const Shape& shape, const State& state);

/// A body where it is.
struct Placed {
    Placed(const Shape& shape, const State& state)
        : centre(state.position), reach(reach_of(shape)), points(points_of(shape, state)) {}

    /// Each is zero or less if they are apart.
    [[nodiscard]] double depth_of(Vec2 point) const;
    [[nodiscard]] double depth_of(Segment wall) const;
    [[nodiscard]] double depth_of(const Placed& other) const;

    Vec2 centre;
    double reach;
    std::vector<Vec2> points;
};

}  // namespace linelab
