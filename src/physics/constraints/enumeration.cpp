#include <algorithm>

#include "physics/constraints/trial.hpp"

namespace linelab::solver {
namespace {

using Kind = Grip::Kind;

/// Tries every choice of grips among the involved constraints, which grow until the rest are content too.
class Enumeration {
public:
    Enumeration(const CoulombProblem& problem, std::int64_t& work) : problem_(problem), work_(work), trial_(problem) {}

    std::optional<Response> solve() {
        bool found = true;
        while (found ? involve_violated() : involve_the_rest()) found = find_consistent();
        if (!found || most_violated()) return {};
        return std::move(trial_.response);
    }

private:
    [[nodiscard]] double opening(std::size_t i) const {
        return problem_.constraints[i].normal.at(trial_.response.result);
    }
    [[nodiscard]] bool is_involved(std::size_t i) const { return std::ranges::find(involved_, i) != involved_.end(); }

    [[nodiscard]] std::optional<std::size_t> most_violated() const {
        std::optional<std::size_t> worst;
        double lowest = -problem_.tolerance;
        for (std::size_t i = 0; i < problem_.constraints.size(); ++i) {
            if (const double value = opening(i); value < lowest && !is_involved(i)) {
                lowest = value;
                worst = i;
            }
        }
        return worst;
    }

    /// Constraints that nothing presses on stay out, so that a body in a slot of its own width is not clamped.
    bool involve_violated() {
        const std::size_t before = involved_.size();
        while (involved_.size() < std::min(before + tolerance::involved_at_once, tolerance::most_involved)) {
            const auto worst = most_violated();
            if (!worst) break;
            involved_.push_back(*worst);
        }
        return involved_.size() > before;
    }

    bool involve_the_rest() {
        const std::size_t before = involved_.size();
        for (std::size_t i = 0; i < problem_.constraints.size() && involved_.size() < tolerance::most_involved; ++i) {
            if (!is_involved(i)) involved_.push_back(i);
        }
        return involved_.size() > before;
    }

    bool find_consistent() {
        const std::size_t freedoms = 3 * static_cast<std::size_t>(problem_.free.bodies());
        const bool may_hold = std::ranges::any_of(involved_, [&](std::size_t i) {
            return problem_.constraints[i].can_grip && problem_.constraints[i].known_slip == 0;
        });
        trial_.response.reactions.clear();
        // µk must not get a say until µs has failed to hold everything.
        for (const bool holding : {true, false}) {
            if (holding && !may_hold) continue;
            holding_ = holding;
            for (std::size_t count = 1; count <= std::min(involved_.size(), freedoms); ++count) {
                if (choose(0, count, freedoms)) return true;
            }
        }
        return false;
    }

    /// Adds `count` more reactions from involved_[first] on, using at most `equations`.
    bool choose(std::size_t first, std::size_t count, std::size_t equations) {
        if (count == 0) return trial_is_consistent();
        for (std::size_t k = first; k + count <= involved_.size(); ++k) {
            const auto attempt = [&](Grip grip) {
                trial_.response.reactions.push_back({involved_[k], grip});
                if (choose(k + 1, count - 1, equations - (grip.sticks() ? 2 : 1))) return true;
                trial_.response.reactions.pop_back();
                return false;
            };
            if (any_grip(problem_.constraints[involved_[k]], equations > count, attempt)) return true;
        }
        return false;
    }

    template <class Attempt>
    bool any_grip(const Constraint& constraint, bool may_stick, const Attempt& attempt) const {
        const auto slipping = [&](int slip) {
            return attempt({Kind::slips, static_cast<std::int8_t>(slip), -slip * constraint.surface.friction});
        };
        if (!constraint.can_grip) return attempt({});
        if (constraint.known_slip != 0) return slipping(constraint.known_slip);
        if (may_stick && attempt({Kind::sticks})) return true;
        if (!holding_) return slipping(1) || slipping(-1);
        const double limit = constraint.surface.static_friction;
        return attempt({Kind::held, 0, -limit}) || (limit > 0 && attempt({Kind::held, 0, limit}));
    }

    bool trial_is_consistent() {
        work_ += problem_.free.bodies();
        return trial_.obeys_friction() &&
               std::ranges::all_of(involved_, [&](std::size_t i) { return opening(i) >= -problem_.tolerance; });
    }

    const CoulombProblem& problem_;
    std::int64_t& work_;
    Few<std::size_t, tolerance::most_involved> involved_;
    bool holding_ = false;
    Trial trial_;
};

}  // namespace

std::optional<Response> solve_by_enumeration(const CoulombProblem& problem, std::int64_t& work) {
    return Enumeration(problem, work).solve();
}

}  // namespace linelab::solver
