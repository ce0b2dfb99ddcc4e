#pragma once

#include <algorithm>

#include "geometry/vec.hpp"

/// Conservative advancement: how long a distance is certain to stay positive. Near a crossing the steps converge
/// faster than Newton's method, and always from the safe side, so no other root finder is needed.
namespace linelab::solver {

/// A distance with its first two derivatives, and a bound on the size of the third.
struct Track {
    double value = 0;
    double rate = 0;
    double curve = 0;
    double jerk = 0;

    [[nodiscard]] Track operator-() const { return {-value, -rate, -curve, jerk}; }
    [[nodiscard]] Track operator-(double level) const { return {value - level, rate, curve, jerk}; }
    [[nodiscard]] Track size() const { return value < 0 ? -*this : *this; }
};

/// A point, likewise.
struct MovingPoint {
    Vec2 place{};
    Vec2 velocity{};
    Vec2 acceleration{};
    double jerk = 0;

    [[nodiscard]] Track along(Vec2 axis, Vec2 origin) const {
        return {dot(place - origin, axis), dot(velocity, axis), dot(acceleration, axis), jerk};
    }
};

/// When value + rate t + curve t² / 2 first falls to zero, for value ≥ 0.
inline double first_root(double value, double rate, double curve) {
    const double discriminant = rate * rate - 2 * curve * value;
    if (rate < 0) return discriminant < 0 ? HUGE_VAL : 2 * value / (std::sqrt(discriminant) - rate);
    return curve < 0 ? (rate + std::sqrt(discriminant)) / -curve : HUGE_VAL;
}

/// Whether a falling track turns round before it is `depth` below zero, as when a ball just clears a wall's end.
inline bool grazes(const Track& track, double depth) {
    return track.curve > 0 && track.rate * track.rate < 2 * track.curve * (track.value + depth);
}

/// How long, up to `limit`, the track cannot fall below zero.
inline double safe_time(const Track& track, double limit) {
    if (track.value < 0) return 0;
    const auto curve_within = [&](double span) { return track.curve - track.jerk * span * (1.0 / 3); };
    const double worst_curve = curve_within(limit);
    if (track.value + limit * (track.rate + std::min(worst_curve, 0.0) * limit / 2) > 0) return limit;
    const double safe = std::min(limit, first_root(track.value, track.rate, worst_curve));
    if (safe == limit || track.jerk * limit <= 0.01 * std::abs(track.curve)) return safe;
    // The jerk has less time to act than was allowed for, so try again over a shorter span.
    const double span = std::min(limit, first_root(track.value, track.rate, curve_within(safe)));
    return std::min(span, first_root(track.value, track.rate, curve_within(span)));
}

}  // namespace linelab::solver
