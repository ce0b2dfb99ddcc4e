#include "physics/solver/equations.hpp"

#include <algorithm>

#include "physics/solver/tolerances.hpp"

namespace linelab::solver {
namespace {

template <std::size_t size>
std::array<Vec3, size> cofactors_of(const std::array<Vec3, size>& columns) {
    if constexpr (size == 1) {
        return {Vec3{1, 0, 0}};
    } else if constexpr (size == 2) {
        return {Vec3{columns[1].y, -columns[1].x, 0}, Vec3{-columns[0].y, columns[0].x, 0}};
    } else {
        return {glm::cross(columns[1], columns[2]), glm::cross(columns[2], columns[0]),
                glm::cross(columns[0], columns[1])};
    }
}

/// Elimination on the vectors themselves. Forming the matrix of their products first would square the trouble with
/// rows that are nearly alike, such as the close-set feet of a slender body or the two sides of a thin wedge.
template <int size>
std::optional<Pushed> solve_sized(const Few<Equation>& given, Vec3 free) {
    std::array<Equation, size> equations;
    std::array<Vec3, size> recipes{};  // each push as a mix of the given ones
    double squared_rows = 1;           // of the area or volume that they span
    double squared_pushes = 1;
    for (int i = 0; i < size; ++i) {
        Equation& equation = equations[i] = given[i];
        recipes[i][i] = 1;
        for (int j = 0; j < i; ++j) {
            const Equation& done = equations[j];
            const double shared_row = dot(equation.row, done.row) / dot(done.row, done.row);
            const double shared_push = dot(equation.push, done.push) / dot(done.push, done.push);
            equation = {equation.row - shared_row * done.row, equation.offset - shared_row * done.offset,
                        equation.push - shared_push * done.push};
            recipes[i] -= shared_push * recipes[j];
        }
        squared_rows *= dot(equation.row, equation.row);
        squared_pushes *= dot(equation.push, equation.push);
        const double squared_new = std::min(dot(equation.row, equation.row), dot(equation.push, equation.push));
        if (!(squared_new > tolerance::parallel * tolerance::parallel)) return {};
        if (!(std::min(squared_rows, squared_pushes) > tolerance::volume * tolerance::volume)) return {};
    }

    // Cramer's rule is sound now that the rows, and the pushes, are at right angles to each other.
    std::array<Vec3, size> columns{};
    Vec3 wanted{};
    for (int i = 0; i < size; ++i) {
        for (int j = 0; j < size; ++j) columns[j][i] = dot(equations[i].row, equations[j].push);
        wanted[i] = -dot(equations[i].row, free) - equations[i].offset;
    }
    const std::array<Vec3, size> cofactors = cofactors_of(columns);
    const double determinant = dot(columns[0], cofactors[0]);
    if (!(determinant * determinant > tolerance::pivot * tolerance::pivot * squared_rows * squared_pushes)) return {};
    Pushed pushed{free};
    for (int i = 0; i < size; ++i) {
        const double amount = dot(wanted, cofactors[i]) / determinant;
        pushed.result += amount * equations[i].push;
        pushed.amounts += amount * recipes[i];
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
