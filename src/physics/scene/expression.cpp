#include "physics/scene/expression.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "geometry/elementary.hpp"

namespace linelab {

Expression::Expression(double number) : text_(fmt::format("{}", number)), steps_{{.number = number}} {}

bool Expression::names_time() const {
    return std::ranges::find(steps_, Operation::t, &Step::operation) != steps_.end();
}

double Expression::value(const Variables& variables) const {
    if (is_constant()) return steps_[0].number;
    std::vector<double> values(steps_.size());
    for (std::size_t i = 0; i < steps_.size(); ++i) {
        values[i] = value_of(steps_[i], values[steps_[i].left], values[steps_[i].right], variables);
    }
    return values.back();
}

double value_of(const Expression::Step& step, double left, double right, const Variables& variables) {
    using enum Expression::Operation;
    // clang-format off
    switch (step.operation) {
        case number: return step.number;
        case t: return variables.time;
        case x: return variables.position.x;
        case y: return variables.position.y;
        case vx: return variables.velocity.x;
        case vy: return variables.velocity.y;
        case add: return left + right;
        case subtract: return left - right;
        case multiply: return left * right;
        case divide: return left / right;
        case sqrt: return std::sqrt(left);
        case exp: return elementary::exp(left);
        case ln: return elementary::log(left);
        case sin: return elementary::cos_sin(left).sin;
        case cos: return elementary::cos_sin(left).cos;
        case atan: return elementary::atan(left);
        case sign: return left == 0 || std::isnan(left) ? left : std::copysign(1.0, left);
        case max: return left < right || std::isnan(right) ? right : left;
    }
    // clang-format on
    return NAN;
}

}  // namespace linelab
