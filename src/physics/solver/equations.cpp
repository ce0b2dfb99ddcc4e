#include "physics/solver/equations.hpp"

#include <utility>

#include "physics/solver/tolerances.hpp"

namespace linelab::solver {
namespace {

/// Gaussian elimination with pivoting. Cramer's rule would lose digits on the close-set feet of a slender body.
template <int size>
std::optional<Pushed> solve_sized(const Few<Equation>& equations, Vec3 free) {
    std::array<std::array<double, size + 1>, size> rows{};
    for (int i = 0; i < size; ++i) {
        for (int j = 0; j < size; ++j) rows[i][j] = dot(equations[i].row, equations[j].push);
        rows[i][size] = -dot(equations[i].row, free) - equations[i].offset;
    }
    for (int k = 0; k < size; ++k) {
        for (int i = k + 1; i < size; ++i) {
            if (std::abs(rows[i][k]) > std::abs(rows[k][k])) std::swap(rows[i], rows[k]);
        }
        if (!(std::abs(rows[k][k]) > tolerance::pivot)) return {};
        for (int i = k + 1; i < size; ++i) {
            const double factor = rows[i][k] / rows[k][k];
            for (int j = k + 1; j <= size; ++j) rows[i][j] -= factor * rows[k][j];
        }
    }
    Pushed pushed{free};
    for (int i = size - 1; i >= 0; --i) {
        double rest = rows[i][size];
        for (int j = i + 1; j < size; ++j) rest -= rows[i][j] * pushed.amounts[j];
        pushed.amounts[i] = rest / rows[i][i];
        pushed.result += pushed.amounts[i] * equations[i].push;
    }
    return pushed;
}

}  // namespace

std::optional<Pushed> solve_equations(const Few<Equation>& equations, Vec3 free) {
    switch (equations.size()) {
        case 0:
            return Pushed{free};
        case 1:
            return solve_sized<1>(equations, free);
        case 2:
            return solve_sized<2>(equations, free);
        default:
            return solve_sized<3>(equations, free);
    }
}

}  // namespace linelab::solver
