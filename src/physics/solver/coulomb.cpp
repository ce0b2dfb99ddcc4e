#include "physics/solver/coulomb.hpp"

#include <algorithm>
#include <utility>

namespace linelab::solver {
namespace {

/// More contacts than this are never weighed against each other at once, which bounds the choices at about 2,500.
constexpr std::size_t max_involved = 12;

/// Tries every choice of grips among the involved contacts, which grow until the rest are content too.
class Enumeration {
public:
    Enumeration(const CoulombProblem& problem, std::int64_t& attempts) : problem_(problem), attempts_(attempts) {}

    std::optional<Response> solve() {
        std::optional<Response> best = Response{problem_.free};
        if (problem_.must_push) best.reset();
        while (best ? involve_violated(best->result) : involve_the_rest()) best = first_consistent();
        if (best && most_violated(best->result)) return {};
        return best;
    }

private:
    [[nodiscard]] double opening(std::size_t i, Vec3 result) const {
        return dot(problem_.constraints[i].contact->opening, result) + problem_.constraints[i].offset.opening;
    }

    [[nodiscard]] std::span<const std::size_t> involved() const { return {involved_.data(), count_}; }
    [[nodiscard]] bool is_involved(std::size_t i) const { return std::ranges::find(involved(), i) != involved().end(); }

    [[nodiscard]] std::optional<std::size_t> most_violated(Vec3 result) const {
        std::optional<std::size_t> worst;
        double lowest = -problem_.tolerance;
        for (std::size_t i = 0; i < problem_.constraints.size(); ++i) {
            if (const double value = opening(i, result); value < lowest && !is_involved(i)) {
                lowest = value;
                worst = i;
            }
        }
        return worst;
    }

    /// Contacts that nothing presses on stay out, so that a body in a slot of its own width is not clamped.
    bool involve_violated(Vec3 result) {
        const std::size_t before = count_;
        while (count_ < std::min(before + 4, max_involved)) {
            const auto worst = most_violated(result);
            if (!worst) break;
            involved_[count_++] = *worst;
        }
        return count_ > before;
    }

    bool involve_the_rest() {
        const std::size_t before = count_;
        for (std::size_t i = 0; i < problem_.constraints.size() && count_ < max_involved; ++i) {
            if (!is_involved(i)) involved_[count_++] = i;
        }
        return count_ > before;
    }

    std::optional<Response> first_consistent() {
        // µk must not get a say until µs has failed to hold everything.
        const bool may_hold =
            std::ranges::any_of(involved(), [&](std::size_t i) { return problem_.constraints[i].known_slip == 0; });
        for (const bool holding : {true, false}) {
            if (holding && !may_hold) continue;
            holding_ = holding;
            for (std::size_t contacts = 1; contacts <= std::min(count_, freedoms); ++contacts) {
                if (choose(0, contacts, freedoms)) return std::exchange(trial_, Response{});
            }
        }
        return {};
    }

    /// Adds `contacts` more loads from involved()[first] on, using at most `equations`.
    bool choose(std::size_t first, std::size_t contacts, std::size_t equations) {
        if (contacts == 0) return trial_is_consistent();
        for (std::size_t k = first; k + contacts <= count_; ++k) {
            const Constraint& constraint = problem_.constraints[involved_[k]];
            const auto attempt = [&](Grip grip) {
                trial_.loads.push_back({involved_[k], grip});
                if (choose(k + 1, contacts - 1, equations - (grip.sticks ? 2 : 1))) return true;
                trial_.loads.pop_back();
                return false;
            };
            if (holding_ && constraint.known_slip != 0) continue;
            const bool alone = trial_.loads.size() + contacts == 1;
            const bool may_stick = constraint.known_slip == 0 && equations > contacts && (holding_ || !alone);
            if (may_stick && attempt({.sticks = true})) return true;
            if (holding_ && alone) continue;
            for (const int slip : {1, -1}) {
                if (constraint.known_slip == -slip) continue;
                if (attempt(holding_ ? Grip{.ratio = -slip * constraint.holding}
                                     : Grip{.slip = slip, .ratio = -slip * constraint.kinetic})) {
                    return true;
                }
            }
        }
        return false;
    }

    bool trial_is_consistent() {
        ++attempts_;
        if (!solve_loads(problem_.constraints, problem_.free, trial_)) return false;
        if (!std::ranges::all_of(trial_.loads, [&](const Load& load) { return obeys_friction(load); })) return false;
        if (total_push(trial_) > problem_.most_push) return false;
        if (problem_.must_push && total_push(trial_) <= 100 * problem_.tolerance) return false;
        return std::ranges::all_of(involved(),
                                   [&](std::size_t i) { return opening(i, trial_.result) >= -problem_.tolerance; });
    }

    [[nodiscard]] bool obeys_friction(const Load& load) const {
        const Constraint& constraint = problem_.constraints[load.index];
        const double slack = problem_.tolerance;
        if (load.normal < -slack) return false;
        if (load.grip.sticks) return std::abs(load.friction) <= constraint.holding * load.normal + slack;
        if (constraint.known_slip != 0) return true;
        const double slip = dot(constraint.contact->slipping, trial_.result) + constraint.offset.slipping;
        return load.grip.slip == 0 ? std::abs(slip) <= slack : load.grip.slip * slip >= -slack;
    }

    const CoulombProblem& problem_;
    std::int64_t& attempts_;
    std::array<std::size_t, max_involved> involved_{};
    std::size_t count_ = 0;
    bool holding_ = false;
    Response trial_;
};

}  // namespace

bool solve_loads(std::span<const Constraint> constraints, Vec3 free, Response& response) {
    Few<Equation> equations;
    for (const Load& load : response.loads) {
        const Constraint& constraint = constraints[load.index];
        const Contact& contact = *constraint.contact;
        equations.push_back(
            {contact.opening, constraint.offset.opening, contact.opening + load.grip.ratio * contact.slipping});
        if (load.grip.sticks) equations.push_back({contact.slipping, constraint.offset.slipping, contact.slipping});
    }
    const auto pushed = solve_equations(equations, free);
    if (!pushed) return false;
    response.result = pushed->result;
    int next = 0;
    for (Load& load : response.loads) {
        load.normal = pushed->amounts[next++];
        load.friction = load.grip.sticks ? pushed->amounts[next++] : load.grip.ratio * load.normal;
    }
    return true;
}

std::optional<Response> solve_coulomb(const CoulombProblem& problem, std::int64_t& attempts) {
    return Enumeration(problem, attempts).solve();
}

}  // namespace linelab::solver
