#include "physics/integration/formula_series.hpp"

#include "physics/math/event_function.hpp"
#include "physics/math/tolerances.hpp"

namespace linelab::solver {
namespace {

using Operation = Expression::Operation;

/// What stays at zero has no kink, though the root or logarithm of it divides by zero.
double ratio(double above, double below) {
    return above == 0 ? 0 : above / below;
}

/// Term k of y, where y′ × divisor = x′.
double quotient_term(const Series<double>& x, const Series<double>& y, const Series<double>& divisor, int k) {
    double sum = k * x.term(k);
    for (int j = 1; j < k; ++j) sum -= j * y[j] * divisor.term(k - j);
    return ratio(sum, k * divisor[0]);
}

/// Until its last two terms matter beside its first ones.
double accurate_time(const Series<double>& series) {
    double time = HUGE_VAL;
    for (int k = std::max(2, series.size() - 2); k < series.size(); ++k) {
        if (!std::isfinite(series[k])) return 0;
        double longest = 0;
        for (int j = 0; 2 * j <= k && series[k] != 0; ++j) {
            if (series[j] != 0)
                longest = std::max(longest, rough_root(tolerance::step_error * std::abs(series[j] / series[k]), k - j));
        }
        if (longest > 0) time = std::min(time, longest);
    }
    return time;
}

}  // namespace

FormulaSeries::FormulaSeries(const Expression& formula, double time, const BodySeries& body) : steps_(formula.steps()) {
    const Variables variables{time, body.position[0], body.velocity[0]};
    const auto operand = [&](std::size_t i) { return i < nodes_.size() ? nodes_[i].value[0] : 0; };
    nodes_.reserve(steps_.size());
    for (const Expression::Step& step : steps_) {
        const double left = operand(step.left);
        Node& node = nodes_.emplace_back(value_of(step, left, operand(step.right), variables));
        if (step.operation == Operation::sin) node.slope[0] = direction(left).x;
        if (step.operation == Operation::cos) node.slope[0] = -direction(left).y;
        if (step.operation == Operation::atan) node.slope[0] = 1 + left * left;
    }
    is_finite_ = std::isfinite(value()[0]);
    if (!is_finite_) nodes_.back().value[0] = 0;
}

void FormulaSeries::extend(int k, const BodySeries& body) {
    for (std::size_t i = 0; i < nodes_.size() && is_finite_; ++i) {
        if (steps_[i].operation != Operation::number) nodes_[i].value.set(k, next_term(i, k, body));
    }
}

double FormulaSeries::next_term(std::size_t i, int k, const BodySeries& body) {
    using enum Operation;
    const Series<double>& left = nodes_[steps_[i].left].value;
    const Series<double>& right = nodes_[steps_[i].right].value;
    auto& [own, slope] = nodes_[i];
    // clang-format off
    switch (steps_[i].operation) {
        case number: case sign: return 0;
        case t: return k == 1 ? 1 : 0;
        case x: return body.position[k].x;
        case y: return body.position[k].y;
        case vx: return body.velocity[k].x;
        case vy: return body.velocity[k].y;
        case add: return left.term(k) + right.term(k);
        case subtract: return left.term(k) - right.term(k);
        case multiply: return product_term(left, right, k);
        case divide: return ratio(left.term(k) - product_term(right, own, k, 1), right[0]);
        case sqrt: return ratio(left.term(k) - product_term(own, own, k, 1), 2 * own[0]);
        case exp: return left[0] < tolerance::least_exponent ? 0 : chain_term(left, own, k);
        case ln: return quotient_term(left, own, left, k);
        case max: return (left[0] < right[0] ? right : left).term(k);
        case sin: case cos:
            slope.set(k, -chain_term(left, own, k));
            return chain_term(left, slope, k);
        case atan:
            slope.set(k, product_term(left, left, k));
            return quotient_term(left, own, slope, k);
    }
    // clang-format on
    return 0;
}

double FormulaSeries::accurate_for() const {
    double time = HUGE_VAL;
    for (const Node& node : nodes_) time = std::min(time, accurate_time(node.value));
    return time;
}

double FormulaSeries::holds_until(double limit) const {
    for (std::size_t i = 0; i < nodes_.size(); ++i) {
        const Series<double>& left = nodes_[steps_[i].left].value;
        const Series<double>& right = nodes_[steps_[i].right].value;
        const auto keep_side = [&](const Series<double>& series, double level, double sense) {
            const double slack = tolerance::zero + tolerance::gap_rounding * std::abs(left[0]);
            if (std::isfinite(series[0])) limit = EventFunction{series, level, slack, sense}.fails_at(limit);
        };
        const Operation operation = steps_[i].operation;
        if (operation == Operation::sqrt) keep_side(nodes_[i].value, 0, 1);
        if (operation == Operation::sign && left[0] >= 0) keep_side(left, 0, 1);
        if (operation == Operation::sign && left[0] <= 0) keep_side(left, 0, -1);
        if (operation == Operation::exp && left[0] < tolerance::least_exponent)
            keep_side(left, tolerance::least_exponent + 1, -1);
        if (operation == Operation::max) {
            const auto lead =
                series_of(std::max(left.size(), right.size()), [&](int k) { return left.term(k) - right.term(k); });
            keep_side(lead, 0, lead[0] < 0 ? -1 : 1);
        }
    }
    return limit;
}

bool FormulaSeries::nears_pole() const {
    const auto is_vanishing = [](const Series<double>& series) {
        return series[0] * series.term(1) < 0 &&
               std::abs(series[0]) <= tolerance::across_kink * std::abs(series.term(1));
    };
    const double growth = value().term(1) / value()[0];
    return growth * tolerance::across_kink > 1 / tolerance::step_growth &&
           std::ranges::any_of(steps_, [&](const Expression::Step& step) {
               return (step.operation == Operation::divide || step.operation == Operation::ln) &&
                      is_vanishing(nodes_[step.right].value);
           });
}

}  // namespace linelab::solver
