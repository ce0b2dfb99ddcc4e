#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "physics/scene/state.hpp"

namespace linelab {

struct Refinement {
    double bend = 0;       ///< how far the motion may stray from the line between two moments, as a part of that line
    std::size_t most = 0;  ///< moments
    /// If they run out, the stretch around this time is kept and is true; with none, all is kept and is coarse.
    std::optional<double> focus;
};

struct Knot {
    double time = 0;
    State state;
};

/// Adds moments between those given, which must rise, until straight lines between them follow the motion. Even steps
/// would cut across the swings of a long run.
std::vector<Knot> refined(const std::vector<double>& times, const std::function<State(double)>& state_at,
                          const Refinement& refinement);

}  // namespace linelab
