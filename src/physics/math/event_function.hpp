#pragma once

#include "physics/math/series.hpp"

namespace linelab::solver {

/// A polynomial that must stay on one side of a level. It fails only once it is `slack` beyond, so that a graze, or
/// the rounding of a value that stays at the level, is no event.
struct EventFunction {
    const Series<double>& series;
    double level = 0;
    double slack = 0;
    double sense = 1;  ///< −1 if it must stay below the level

    /// The first time from `from` on at which it fails, or `limit`. It is found by steps that are certain to be safe,
    /// so no dip is missed, however brief.
    [[nodiscard]] double fails_at(double limit, double from = 0) const;

    /// The same, but if it goes briskly through the level, the time at which it is exactly there.
    [[nodiscard]] double crosses_at(double limit, double from = 0) const;
};

/// For what may start a little below zero by rounding, and must then fall no further.
inline EventFunction staying_positive(const Series<double>& series, double slack) {
    return {series, std::min(series[0], 0.0), slack};
}

}  // namespace linelab::solver
