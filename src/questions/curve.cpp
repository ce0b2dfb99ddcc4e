#include "questions/curve.hpp"

#include <algorithm>
#include <utility>

#include <boost/math/tools/toms748_solve.hpp>

namespace linelab {
namespace {

/// Of a step. A point this near each end shows which way the curve leaves it.
constexpr double near_the_end = 1e-3;
constexpr double rounding = 1e-13;

/// Golden section, which also closes in on a kink, such as a speed that passes through 0.
Vec2 lowest_between(const RealFunction& curve, double low, double high) {
    constexpr double share = 0.3819660112501051;
    const auto point_at = [&](double x) { return Vec2{x, curve(x)}; };
    Vec2 best = point_at(std::lerp(low, high, share));
    for (int round = 0; round < 62; ++round) {
        const bool rightward = high - best.x > best.x - low;
        const Vec2 probe = point_at(std::lerp(best.x, rightward ? high : low, share));
        if (probe.y < best.y) {
            (rightward ? low : high) = std::exchange(best, probe).x;
        } else {
            (rightward ? high : low) = probe.x;
        }
    }
    return best;
}

/// A smooth turning point is so flat that values place it to only half their digits. Its slope places it to all.
Vec2 polished(const RealFunction& curve, Vec2 lowest, double low, double high) {
    const double h = std::min({(high - low) / 100, (lowest.x - low) / 2, (high - lowest.x) / 2});
    const auto rise = [&](double step) { return curve(lowest.x + step) - curve(lowest.x - step); };
    const double bend = curve(lowest.x + h) - 2 * lowest.y + curve(lowest.x - h);
    const double shift = -h * (8 * rise(h) - rise(2 * h)) / (12 * bend);
    if (!(std::abs(shift) < h)) return lowest;
    const Vec2 moved{lowest.x + shift, curve(lowest.x + shift)};
    return moved.y <= lowest.y + rounding * std::max(1.0, std::abs(lowest.y)) ? moved : lowest;
}

std::vector<Vec2> even_points(const RealFunction& curve, double from, double to, int steps) {
    std::vector<Vec2> points;
    points.reserve(static_cast<std::size_t>(steps) + 4);
    const auto add = [&](double step) {
        const double x = std::lerp(from, to, step / steps);
        const Vec2 point{x, curve(x)};
        if (!points.empty() && std::isnan(point.y) != std::isnan(points.back().y)) {
            const auto [inside, outside] =
                std::isnan(point.y) ? std::pair{points.back().x, x} : std::pair{x, points.back().x};
            const double edge =
                boundary_between([&](double at) { return !std::isnan(curve(at)); }, inside, outside, 14);
            points.emplace_back(edge, curve(edge));
        }
        points.push_back(point);
    };
    add(0);
    if (from == to) return points;
    add(near_the_end);
    for (int step = 1; step < steps; ++step) add(step);
    add(steps - near_the_end);
    add(steps);
    return points;
}

}  // namespace

std::vector<Vec2> monotone_points(const RealFunction& curve, double from, double to, int steps,
                                  const Matters& matters) {
    std::vector<Vec2> points = even_points(curve, from, to, steps);
    double lowest = HUGE_VAL;
    double highest = -HUGE_VAL;
    for (const Vec2 point : points) lowest = std::fmin(lowest, point.y), highest = std::fmax(highest, point.y);
    const double noise = rounding * std::max({1.0, highest, -lowest});
    const std::size_t count = points.size();
    for (std::size_t i = 1; i + 1 < count; ++i) {
        const double way = points[i - 1].y > points[i].y ? 1 : -1;  // 1 for a valley
        const double before = way * (points[i - 1].y - points[i].y);
        const double after = way * (points[i + 1].y - points[i].y);
        if (!(before > 0 && after >= 0 && before + after > noise)) continue;
        const double farthest = points[i].y - way * (highest - lowest);
        if (!matters(std::min(points[i].y, farthest), std::max(points[i].y, farthest))) continue;
        const RealFunction valley = [&](double x) { return way * curve(x); };
        const double low = points[i - 1].x;
        const double high = points[i + 1].x;
        const Vec2 bottom = polished(valley, lowest_between(valley, low, high), low, high);
        if (bottom.y <= way * points[i].y + noise) points.emplace_back(bottom.x, way * bottom.y);
    }
    std::ranges::sort(points, {}, [](Vec2 point) { return point.x; });
    return points;
}

double root_between(const RealFunction& curve, Vec2 a, Vec2 b) {
    if (a.x == b.x) return a.x;
    std::uintmax_t most_tries = 100;
    // A hole in the curve counts as one of the sides, and so is found as a jump.
    const auto whole = [&](double x) {
        const double y = curve(x);
        return std::isnan(y) ? a.y : y;
    };
    const auto [low, high] = boost::math::tools::toms748_solve(
        whole, a.x, b.x, a.y, b.y, boost::math::tools::eps_tolerance<double>(50), most_tries);
    return (low + high) / 2;
}

double boundary_between(const std::function<bool(double)>& is_inside, double inside, double outside, int halvings) {
    for (; halvings > 0; --halvings) {
        const double middle = (inside + outside) / 2;
        (is_inside(middle) ? inside : outside) = middle;
    }
    return inside;
}

}  // namespace linelab
