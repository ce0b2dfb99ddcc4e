// The dual method of Goldfarb and Idnani. The result is only ever moved at right angles to the rows that bear load, so
// it keeps its digits however large their forces are.
#include <algorithm>
#include <vector>

#include "physics/constraints/coulomb.hpp"

namespace linelab::solver {
namespace {

class Nearest {
public:
    explicit Nearest(const CoulombProblem& problem) : problem_(problem), response_(problem.free) {}

    std::optional<Response> solve(std::int64_t& work) {
        const auto opening = [&](const Constraint& row) { return row.normal.at(response_.result); };
        for (std::size_t count = 0; count <= tolerance::pivots_a_row * problem_.constraints.size(); ++count) {
            const auto worst = std::ranges::min_element(problem_.constraints, {}, opening);
            if (worst == problem_.constraints.end() || opening(*worst) >= -problem_.tolerance) return response_;
            work += 1 + std::ssize(basis_) * problem_.free.bodies() / 8;
            if (!close(static_cast<std::size_t>(worst - problem_.constraints.begin()))) break;
            project();
        }
        return {};
    }

private:
    /// A row as a sum of the basis, and what is left of it.
    struct Split {
        Row rest;
        Few<double, 16> parts;
    };

    /// Gram–Schmidt, twice over, since once leaves rounding that a short rest would magnify.
    [[nodiscard]] Split split(std::size_t index) const {
        Split made{problem_.constraints[index].normal, Few<double, 16>(basis_.size())};
        for (int pass = 0; pass < 2; ++pass) {
            for (std::size_t i = 0; i < basis_.size(); ++i) {
                const Row& earlier = basis_[i].rest;
                const double part = dot(made.rest.jacobian, earlier.jacobian) / earlier.jacobian.squared();
                made.rest.jacobian.add(-part, earlier.jacobian);
                made.rest.bias -= part * earlier.bias;
                made.parts[i] += part;
            }
        }
        return made;
    }

    /// How much each loaded row is relieved for each unit of force on a new one.
    [[nodiscard]] Few<double, 16> reliefs(Few<double, 16> parts) const {
        for (std::size_t i = parts.size(); i-- > 0;) {
            for (std::size_t j = 0; j < i; ++j) parts[j] -= parts[i] * basis_[i].parts[j];
        }
        return parts;
    }

    /// Afresh, since a row that was let go may have left some of its push behind.
    void project() {
        response_.result = problem_.free;
        for (const auto& [rest, parts] : basis_)
            response_.result.add(-rest.at(response_.result) / rest.jacobian.squared(), rest.jacobian);
    }

    void release(std::size_t i) {
        auto& loaded = response_.reactions;
        loaded.erase(loaded.begin() + static_cast<std::ptrdiff_t>(i));
        basis_.erase(basis_.begin() + static_cast<std::ptrdiff_t>(i), basis_.end());
        for (; i < loaded.size(); ++i) basis_.push_back(split(loaded[i].index));
    }

    /// Pushes on a row until it is closed, and lets go of the others as they are relieved. False if it contradicts
    /// them.
    bool close(std::size_t index) {
        const Row& row = problem_.constraints[index].normal;
        auto& loaded = response_.reactions;
        const double least = tolerance::pivot * tolerance::pivot * row.jacobian.squared();
        for (double force = 0;;) {
            const Split added = split(index);
            const Few<double, 16> relief = reliefs(added.parts);
            const bool is_new = added.rest.jacobian.squared() > least;
            double step = is_new ? -row.at(response_.result) / added.rest.jacobian.squared() : HUGE_VAL;
            std::size_t spent = loaded.size();
            for (std::size_t i = 0; i < loaded.size(); ++i) {
                if (!(relief[i] > 0 && loaded[i].normal < step * relief[i])) continue;
                step = loaded[i].normal / relief[i];
                spent = i;
            }
            if (!std::isfinite(step)) return false;
            if (is_new) response_.result.add(step, added.rest.jacobian);
            for (std::size_t i = 0; i < loaded.size(); ++i) loaded[i].normal -= step * relief[i];
            force += step;
            if (spent == loaded.size()) {
                loaded.push_back({index, {}, force});
                basis_.push_back(added);
                return true;
            }
            release(spent);
        }
    }

    const CoulombProblem& problem_;
    Response response_;
    std::vector<Split> basis_;  ///< of each reaction's row, against those before it
};

}  // namespace

std::optional<Response> solve_without_friction(const CoulombProblem& problem, std::int64_t& work) {
    return Nearest(problem).solve(work);
}

}  // namespace linelab::solver
