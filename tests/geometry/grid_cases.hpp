#pragma once

#include <array>
#include <cstdint>
#include <random>
#include <vector>

#include "geometry/segment.hpp"

namespace linelab {

/// A point in whole steps, so that the answer on paper can be worked out exactly.
struct Steps {
    std::int64_t x = 0;
    std::int64_t y = 0;

    Steps operator-(Steps other) const { return {x - other.x, y - other.y}; }
    auto operator<=>(const Steps&) const = default;
};

/// Four points and a radius on a grid so small that collinear, tangent, touching and zero-length cases are common.
struct GridCase {
    std::array<Steps, 4> steps{};
    std::int64_t radius_steps = 0;
    double steps_per_unit = 10;

    /// The double that typing the decimal gives.
    [[nodiscard]] double typed(std::int64_t count) const {
        const auto number = static_cast<double>(count);
        return steps_per_unit < 1 ? number * std::round(1 / steps_per_unit) : number / steps_per_unit;
    }
    [[nodiscard]] Vec2 point(std::size_t i) const { return {typed(steps.at(i).x), typed(steps.at(i).y)}; }
    [[nodiscard]] Segment first() const { return {point(0), point(1)}; }
    [[nodiscard]] Segment second() const { return {point(2), point(3)}; }
};

/// Near the origin and up to ten million steps from it, with steps from tiny to huge.
inline std::vector<GridCase> grid_cases(std::size_t count) {
    constexpr std::array steps_per_unit{10.0, 10.0, 10.0, 100.0, 1000.0, 1.0, 1e20, 1e-20};
    constexpr std::array<std::int64_t, 4> reaches{1, 100, 100'000, 10'000'000};
    std::mt19937 random(1);
    const auto below = [&](std::int64_t limit) { return static_cast<std::int64_t>(random()) % limit; };
    std::vector<GridCase> cases(count);
    for (GridCase& item : cases) {
        const std::int64_t reach = reaches.at(random() % reaches.size());
        const Steps corner{below(2 * reach) - reach - 2, below(2 * reach) - reach - 2};
        const std::int64_t width = 2 + below(6);
        for (Steps& point : item.steps) point = {corner.x + below(width), corner.y + below(width)};
        item.radius_steps = below(6);
        item.steps_per_unit = steps_per_unit.at(random() % steps_per_unit.size());
    }
    return cases;
}

}  // namespace linelab
