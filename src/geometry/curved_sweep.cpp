#include "geometry/curved_sweep.hpp"

#include <algorithm>
#include <vector>

#include "geometry/angle.hpp"
#include "geometry/crossing.hpp"
#include "geometry/distance.hpp"
#include "geometry/sweep.hpp"

namespace linelab {
namespace {

/// 0, 1 and every time between them at which the point turns towards the line or away from it, in order.
/// Its distance changes at the rate drift − swing × sin(phase + turn × time).
std::vector<double> turning_times(const Travel& travel, Vec2 arm, Vec2 unit_normal) {
    std::vector<double> times{0, 1};
    const double drift = dot(travel.move, unit_normal);
    const double swing = travel.turn * length(arm);
    if (std::abs(drift) >= std::abs(swing)) return times;
    const double phase = signed_angle(unit_normal, arm);
    const double angle = std::asin(drift / swing);
    const int laps = static_cast<int>(std::abs(travel.turn) / (2 * pi)) + 2;
    for (int lap = -laps; lap <= laps; ++lap) {
        for (const double root : {angle, pi - angle}) {
            const double time = (root + 2 * pi * lap - phase) / travel.turn;
            if (time > 0 && time < 1) times.push_back(time);
        }
    }
    std::ranges::sort(times);
    return times;
}

/// Where a function that only rises or only falls between two times is zero, by halving.
template <class Function>
std::optional<double> zero_between(double early, double late, Function f) {
    const double at_start = f(early);
    if (at_start == 0) return early;
    if (at_start * f(late) > 0) return std::nullopt;
    for (int halving = 0; halving < 52; ++halving) {
        const double middle = (early + late) / 2;
        (at_start * f(middle) > 0 ? early : late) = middle;
    }
    return late;
}

}  // namespace

Vec2 carried(const Travel& travel, Vec2 start, double time) {
    return travel.centre + time * travel.move + rotated(start - travel.centre, time * travel.turn);
}

std::optional<double> curved_time_of_impact(const Travel& travel, Vec2 start, Segment wall) {
    if (travel.turn == 0 || start == travel.centre)
        return time_of_impact({start, start + travel.move}, wall, travel.centre);
    const auto line = line_through(wall.from, wall.to);
    if (!line) return std::nullopt;
    const Vec2 normal = normalize(line->normal());
    const auto gap = [&](double time) { return dot(carried(travel, start, time) - wall.from, normal); };
    const std::vector<double> times = turning_times(travel, start - travel.centre, normal);
    for (std::size_t i = 0; i + 1 < times.size(); ++i) {
        const bool leaves = i == 0 && std::abs(gap(0)) < 1e-12 && gap(times[1]) * side(*line, travel.centre) > 0;
        const auto time = leaves ? std::nullopt : zero_between(times[i], times[i + 1], gap);
        if (time && within(place_along(wall, carried(travel, start, *time)))) return time;
    }
    return std::nullopt;
}

}  // namespace linelab
