#pragma once

#include "physics/model/body_series.hpp"
#include "physics/scene/expression.hpp"

namespace linelab::solver {

/// A typed formula through a step, by automatic differentiation. abs, min, max and sign keep to the branch that they
/// start on.
class FormulaSeries {
public:
    FormulaSeries(const Expression& formula, double time, const BodySeries& body);

    void extend(int k, const BodySeries& body);

    [[nodiscard]] const Series<double>& value() const { return nodes_.back().value; }
    /// If not, zero stands in for it.
    [[nodiscard]] bool is_finite() const { return is_finite_; }
    /// How long the terms so far are enough for. Zero if any is not finite.
    [[nodiscard]] double accurate_for() const;
    /// To when a branch changes, or `limit`.
    [[nodiscard]] double holds_until(double limit) const;
    /// Whether it is growing towards a division by zero that is no more than a kink away.
    [[nodiscard]] bool nears_pole() const;

private:
    struct Node {
        explicit Node(double start) : value(start) {}

        Series<double> value;
        Series<double> slope;  ///< of a sine or cosine; of an arc tangent, its reciprocal
    };

    double next_term(std::size_t i, int k, const BodySeries& body);

    std::span<const Expression::Step> steps_;
    std::vector<Node> nodes_;
    bool is_finite_ = true;
};

}  // namespace linelab::solver
