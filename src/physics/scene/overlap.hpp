#pragma once

#include <optional>
#include <span>
#include <vector>

#include "physics/scene/edge.hpp"

namespace linelab {

struct Overlap {
    std::size_t wall = 0;  ///< or track
    double depth = 0;
    Vec2 way_out{};  ///< the unit direction in which moving the body by `depth` clears this wall
};

/// A body's outline where it is.
struct Outline {
    Vec2 centre{};
    double reach = 0;
    std::vector<Vec2> corners;  ///< from the centre, in the scene's axes; none if it is round
};

/// How the edge cuts into the body, if it does by more than rounding.
std::optional<Overlap> overlap_of(const Outline& outline, const Edge& edge);

/// How two bodies overlap, if they do by more than rounding, with the way out for the first.
std::optional<Overlap> overlap_between(const Outline& body, const Outline& other);

}  // namespace linelab
