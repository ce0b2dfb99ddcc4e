#pragma once

#include <optional>

#include "physics/solver/few.hpp"
#include "physics/solver/model.hpp"

namespace linelab::solver {

/// One unknown amount of `push`, and the condition dot(row, result) + offset = 0 that fixes it.
struct Equation {
    Vec3 row{};
    double offset = 0;
    Vec3 push{};
};

struct Pushed {
    Vec3 result{};   ///< free + the sum of amount × push
    Vec3 amounts{};  ///< one for each equation
};

/// Nothing if the equations repeat or contradict each other.
std::optional<Pushed> solve_equations(const Few<Equation>& equations, Vec3 free);

}  // namespace linelab::solver
