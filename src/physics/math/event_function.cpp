#include "physics/math/event_function.hpp"

#include "physics/math/tolerances.hpp"

namespace linelab::solver {
namespace {

/// How far a function is from failing, at one time.
struct Margin {
    double time = 0;
    double value = 0;
    double rate = 0;
    double curve = 0;
    double jerk = 0;  ///< the third derivative stays above minus this
};

Margin margin_at(const EventFunction& f, double t, double until) {
    double value = 0;
    double rate = 0;
    double half_curve = 0;
    double jerk = 0;
    for (int k = f.series.size() - 1; k > 0; --k) {
        const double term = f.sense * f.series[k];
        half_curve = half_curve * t + rate;
        rate = rate * t + value;
        value = value * t + term;
        if (k >= 3) jerk = jerk * until + k * (k - 1) * (k - 2) * std::max(0.0, -term);
    }
    const double start = f.sense * (f.series[0] - f.level) + f.slack;
    return {t, value * t + start, rate * t + value, 2 * (half_curve * t + rate), jerk};
}

/// When value + rate t + curve t² / 2 first falls to zero, for value ≥ 0.
double first_root(double value, double rate, double curve) {
    const double discriminant = rate * rate - 2 * curve * value;
    if (rate < 0) return discriminant < 0 ? HUGE_VAL : 2 * value / (std::sqrt(discriminant) - rate);
    return curve < 0 ? (rate + std::sqrt(discriminant)) / -curve : HUGE_VAL;
}

bool cannot_fail(const EventFunction& f, double limit) {
    double lowest = 0;
    for (int k = f.series.size() - 1; k > 0; --k) lowest = std::min(0.0, lowest + f.sense * f.series[k]) * limit;
    return f.sense * (f.series[0] - f.level) + lowest > -f.slack / 2;
}

/// Conservative advancement along a parabola that lies below the function. Near a root it converges faster than
/// Newton's method, and always from the safe side.
Margin failure_of(const EventFunction& f, double limit, double from) {
    if (cannot_fail(f, limit)) return {limit};
    double span = limit - from;
    Margin at = margin_at(f, from, limit);
    for (int count = 0; count < tolerance::root_steps && at.value >= f.slack / 2; ++count) {
        const double root = first_root(at.value, at.rate, at.curve);
        if (f.series.size() <= 3) return {std::min(at.time + root, limit), 0, at.rate + root * at.curve, at.curve};
        span = std::min(span, root);
        const double step = std::min(span, first_root(at.value, at.rate, at.curve - at.jerk * span / 3));
        const double next = at.time + step;
        if (step >= limit - at.time) return {limit};
        if (next == at.time) break;
        span = std::min(limit - next, tolerance::step_growth * step);
        at = margin_at(f, next, next + span);
    }
    return at;
}

}  // namespace

double EventFunction::fails_at(double limit, double from) const {
    return failure_of(*this, limit, from).time;
}

double EventFunction::crosses_at(double limit, double from) const {
    const Margin at = failure_of(*this, limit, from);
    if (at.time >= limit || !(at.rate < 0) || at.value > slack) return at.time;
    const double since = (slack - at.value) / -at.rate;
    const bool is_brisk = 2 * since * std::abs(at.curve) < -at.rate && 2 * since < at.time - from;
    return is_brisk ? at.time - since : at.time;
}

}  // namespace linelab::solver
