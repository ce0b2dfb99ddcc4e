#include "questions/curve.hpp"

#include <algorithm>
#include <utility>

#include <boost/math/tools/toms748_solve.hpp>

namespace linelab {
namespace {

/// Of a step.
constexpr double near_the_end = 1e-3;
constexpr double rounding = 1e-13;

/// Three points, of which the middle one is lowest.
struct Valley {
    Vec2 left;
    Vec2 best;
    Vec2 right;

    /// How much lower its bottom may be: twice as much as if either side went straight on.
    [[nodiscard]] double doubt() const {
        const double ratio = (right.x - best.x) / (best.x - left.x);
        return 2 * std::max((left.y - best.y) * ratio, (right.y - best.y) / ratio);
    }

    /// Golden section, which also closes in on a kink, such as a speed that passes through 0.
    void narrow(const RealFunction& curve) {
        constexpr double share = 0.3819660112501051;
        const bool rightward = right.x - best.x > best.x - left.x;
        const double x = std::lerp(best.x, rightward ? right.x : left.x, share);
        const Vec2 probe{x, curve(x)};
        if (probe.y < best.y) {
            (rightward ? left : right) = std::exchange(best, probe);
        } else {
            (rightward ? right : left) = probe;
        }
    }
};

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

/// `matters` is asked about the depths that the bottom may have.
Vec2 bottom_of(const RealFunction& curve, Valley valley, const Matters& matters, double noise, bool may_jump) {
    const Valley whole = valley;
    double rim = HUGE_VAL;
    for (int round = 0; round < 62 && valley.doubt() > noise; ++round) {
        if (!matters(valley.best.y - valley.doubt(), valley.best.y)) return valley.best;
        // Four rounds make it seven times as narrow, and any true valley much shallower.
        const double height = std::max(valley.left.y, valley.right.y) - valley.best.y;
        if (may_jump && round % 4 == 0 && height > 0.8 * std::exchange(rim, height)) return valley.best;
        valley.narrow(curve);
    }
    return polished(curve, valley.best, whole.left.x, whole.right.x);
}

void sort_by_place(std::vector<Vec2>& points) {
    std::ranges::sort(points, {}, [](Vec2 point) { return point.x; });
}

}  // namespace

std::vector<Vec2> even_points(const RealFunction& curve, double from, double to, int steps) {
    std::vector<Vec2> points;
    points.reserve(static_cast<std::size_t>(steps) + 4);
    const auto add = [&](double step) {
        const double x = std::lerp(from, to, step / steps);
        points.emplace_back(x, curve(x));
    };
    add(0);
    if (from == to) return points;
    add(near_the_end);
    for (int step = 1; step < steps; ++step) add(step);
    add(steps - near_the_end);
    add(steps);
    return points;
}

void add_edges(const RealFunction& curve, std::vector<Vec2>& points, const Matters& matters) {
    constexpr int halvings = 14;
    constexpr double growth = 1000;  // of the last change, since a curve may run away at its edge
    const std::size_t count = points.size();
    for (std::size_t i = 1; i < count; ++i) {
        if (std::isnan(points[i - 1].y) == std::isnan(points[i].y)) continue;
        auto [inside, outside] =
            std::isnan(points[i].y) ? std::pair{points[i - 1], points[i].x} : std::pair{points[i], points[i - 1].x};
        for (int halving = 0; halving < halvings; ++halving) {
            const double middle = (inside.x + outside) / 2;
            const double value = curve(middle);
            if (std::isnan(value)) {
                outside = middle;
                continue;
            }
            const double farthest = value + growth * (value - inside.y);
            inside = points.emplace_back(middle, value);
            if (!matters(std::min(value, farthest), std::max(value, farthest))) break;
        }
    }
    sort_by_place(points);
}

void add_turning_points(const RealFunction& curve, std::vector<Vec2>& points, const Matters& matters, bool may_jump) {
    double largest = 1;
    for (const Vec2 point : points) largest = std::fmax(largest, std::abs(point.y));
    const double noise = rounding * largest;
    const std::size_t count = points.size();
    for (std::size_t i = 1; i + 1 < count; ++i) {
        const double way = points[i - 1].y > points[i].y ? 1 : -1;  // 1 for a valley
        const double before = way * (points[i - 1].y - points[i].y);
        const double after = way * (points[i + 1].y - points[i].y);
        if (!(before > 0 && after >= 0 && before + after > noise)) continue;
        const Vec2 flip{1, way};
        const Vec2 bottom = bottom_of(
            [&](double x) { return way * curve(x); }, {points[i - 1] * flip, points[i] * flip, points[i + 1] * flip},
            [&](double low, double high) { return way > 0 ? matters(low, high) : matters(-high, -low); }, noise,
            may_jump);
        if (bottom.x != points[i].x) points.push_back(bottom * flip);
    }
    if (points.size() > count) sort_by_place(points);
}

std::vector<Vec2> monotone_points(const RealFunction& curve, double from, double to, int steps,
                                  const Matters& matters) {
    std::vector<Vec2> points = even_points(curve, from, to, steps);
    add_turning_points(curve, points, matters);
    return points;
}

bool closes_on_a_root(const RealFunction& curve, Vec2& a, Vec2& b) {
    constexpr int halvings_for_a_jump = 5;
    int steep = 0;
    for (int halving = 0; halving < 20 && steep < halvings_for_a_jump; ++halving) {
        const double x = (a.x + b.x) / 2;
        const Vec2 middle{x, curve(x)};
        if (std::isnan(middle.y)) return false;
        const double rise = std::abs(b.y - a.y);
        const bool is_straight = std::abs(middle.y - (a.y + b.y) / 2) < 0.1 * rise;
        ((middle.y < 0) == (a.y < 0) ? a : b) = middle;
        if (is_straight || middle.y == 0) return true;
        steep = std::abs(b.y - a.y) > 0.85 * rise ? steep + 1 : 0;
    }
    return steep < halvings_for_a_jump;
}

double root_between(const RealFunction& curve, Vec2 a, Vec2 b, int most_tries) {
    if (a.x == b.x) return a.x;
    auto tries = static_cast<std::uintmax_t>(most_tries);
    // A hole in the curve counts as one of the sides, and so is found as a jump.
    Vec2 nearest = std::abs(a.y) < std::abs(b.y) ? a : b;
    const auto whole = [&](double x) {
        const double y = curve(x);
        if (std::abs(y) < std::abs(nearest.y)) nearest = {x, y};
        return std::isnan(y) ? a.y : y;
    };
    const auto [low, high] = boost::math::tools::toms748_solve(whole, a.x, b.x, a.y, b.y,
                                                               boost::math::tools::eps_tolerance<double>(50), tries);
    return nearest.x >= low && nearest.x <= high ? nearest.x : (low + high) / 2;
}

double boundary_between(const std::function<bool(double)>& is_inside, double inside, double outside, int halvings) {
    for (; halvings > 0; --halvings) {
        const double middle = (inside + outside) / 2;
        (is_inside(middle) ? inside : outside) = middle;
    }
    return inside;
}

}  // namespace linelab
