#include <algorithm>
#include <array>
#include <vector>

#include "physics/constraints/coulomb.hpp"

namespace linelab::solver {
namespace {

/// What the rows of a constraint have to do with one body.
struct Part {
    int body = 0;
    Vec3 normal{};
    Vec3 tangent{};
};

struct SparseConstraint {
    std::size_t index = 0;
    std::span<const Part> parts;
    Vec2 bias{};
    Vec2 squares{};  ///< of its rows
    Vec2 masses{};   ///< their inverses
    double coupling = 0;
    double friction = 0;
    Vec2 load{};

    void push(Vec2 change, Vec3* result) {
        for (const Part& part : parts) result[part.body] += change.x * part.normal + change.y * part.tangent;
        load += change;
    }

    /// Makes it content, whatever that does to the others. Returns how far it was from that.
    double relax(Vec3* result) {
        Vec2 rate = bias;
        for (const Part& part : parts) rate.x += dot(part.normal, result[part.body]);
        if (rate.x >= 0 && load == Vec2{}) return 0;
        for (const Part& part : parts) rate.y += dot(part.tangent, result[part.body]);
        const double normal = std::max(-load.x, -rate.x * masses.x);
        const double limit = friction * (load.x + normal);
        const double grip =
            std::max(-limit, std::min(load.y - (rate.y + normal * coupling) * masses.y, limit)) - load.y;
        push({normal, grip}, result);
        return std::max(std::abs(normal) * squares.x, std::abs(grip) * squares.y);
    }
};

/// `parts` must have room for them all.
SparseConstraint sparse(const Constraint& constraint, std::size_t index, std::vector<Part>& parts) {
    const std::size_t first = parts.size();
    SparseConstraint made{index};
    for_each_bit(constraint.support(), [&](int body) {
        const Part& part =
            parts.emplace_back(Part{body, constraint.normal.jacobian[body], constraint.tangent.jacobian[body]});
        made.squares += Vec2{dot(part.normal, part.normal), dot(part.tangent, part.tangent)};
        made.coupling += dot(part.normal, part.tangent);
    });
    made.parts = std::span(parts).subspan(first);
    made.bias = {constraint.normal.bias, constraint.tangent.bias};
    for (const int row : {0, 1})
        made.masses[row] = made.squares[row] > tolerance::parallel * tolerance::parallel ? 1 / made.squares[row] : 0;
    const Surface& surface = constraint.surface;
    made.friction =
        !constraint.can_grip ? 0 : (constraint.known_slip != 0 ? surface.friction : surface.static_friction);
    return made;
}

}  // namespace

Response solve_by_relaxation(const CoulombProblem& problem, std::int64_t& work) {
    Response response(problem.free);
    std::vector<Part> parts;
    parts.reserve(problem.constraints.size() * static_cast<std::size_t>(problem.free.bodies()));
    std::vector<SparseConstraint> rows;
    rows.reserve(problem.constraints.size());
    std::array<Vec3, most_bodies> result{};
    for (int i = 0; i < problem.free.bodies(); ++i) result[i] = problem.free[i];
    for (const Constraint& constraint : problem.constraints)
        rows.emplace_back(sparse(constraint, rows.size(), parts)).push(constraint.guess, result.data());

    double error = HUGE_VAL;
    for (int sweep = 0; sweep < tolerance::sweeps && error > problem.tolerance; ++sweep) {
        error = 0;
        for (SparseConstraint& row : rows) error = std::max(error, row.relax(result.data()));
        work += 1 + static_cast<std::int64_t>(rows.size() / 4);
    }
    if (error > tolerance::unsettled * problem.tolerance) {
        if (auto exact = solve_coulomb(problem, work)) return std::move(*exact);
    }
    for (int i = 0; i < problem.free.bodies(); ++i) response.result[i] = result[i];
    for (const SparseConstraint& row : rows) {
        if (!(row.load.x > 0)) continue;
        const Constraint& constraint = problem.constraints[row.index];
        const double slip = constraint.tangent.at(response.result);
        Grip grip{constraint.can_grip ? Grip::Kind::sticks : Grip::Kind::smooth};
        if (constraint.can_grip && constraint.known_slip != 0 &&
            std::abs(row.load.y) >= tolerance::nearly_all * row.friction * row.load.x)
            grip = {Grip::Kind::slips, static_cast<std::int8_t>(slip > 0 ? 1 : -1), row.load.y / row.load.x};
        response.reactions.push_back({row.index, grip, row.load.x, row.load.y});
    }
    return response;
}

}  // namespace linelab::solver
