// Typed decimals must give the answer on paper. Whole numbers, which have no rounding, say what that is.
#include <algorithm>

#include <gtest/gtest.h>

#include "geometry/circle.hpp"
#include "geometry/crossing.hpp"
#include "geometry/decimal.hpp"
#include "geometry/distance.hpp"
#include "geometry/grid_cases.hpp"

namespace linelab {
namespace {

constexpr std::size_t case_count = 50'000;

std::int64_t cross(Steps a, Steps b) {
    return a.x * b.y - a.y * b.x;
}

std::int64_t dot(Steps a, Steps b) {
    return a.x * b.x + a.y * b.y;
}

int sign(auto number) {
    return int{number > 0} - int{number < 0};
}

Shared shared_on_paper(const std::array<Steps, 4>& steps) {
    const auto [a, b, c, d] = steps;
    const std::array turns{sign(cross(b - a, c - a)), sign(cross(b - a, d - a)), sign(cross(d - c, a - c)),
                           sign(cross(d - c, b - c))};
    if (turns != std::array{0, 0, 0, 0}) {
        return turns[0] * turns[1] <= 0 && turns[2] * turns[3] <= 0 ? Shared::point : Shared::none;
    }
    const Steps start = std::max(std::min(a, b), std::min(c, d));
    const Steps end = std::min(std::max(a, b), std::max(c, d));
    return start < end ? Shared::overlap : start == end ? Shared::point : Shared::none;
}

TEST(Paper, SumsAreTheTypedDecimals) {
    EXPECT_EQ(minus(0.3, 0.1), 0.2);
    EXPECT_EQ(plus(0.1, 0.2), 0.3);
    EXPECT_EQ(minus(10000.2, 10000.1), 0.1);
    EXPECT_EQ(minus(1.000000000001, 1), 1e-12);
    EXPECT_EQ(minus(3e-300, 0), 3e-300);
    EXPECT_EQ(minus(1e300, -1e300), 2e300);
    EXPECT_FALSE(std::signbit(minus(0.3, 0.1 * 3)));
    EXPECT_FALSE(std::signbit(minus(-0.0, 0)));
}

TEST(Paper, SideHasTheRightSign) {
    for (const GridCase& item : grid_cases(case_count)) {
        const auto [a, b, p, unused] = item.steps;
        const auto line = line_through(item.point(0), item.point(1));
        ASSERT_EQ(line.has_value(), a != b);
        if (!line) continue;
        ASSERT_EQ(sign(side(*line, item.point(2))), sign(cross(p - a, b - a)));
    }
}

TEST(Paper, CirclesTouchExactlyWhenTheyShould) {
    int tangents = 0;
    for (const GridCase& item : grid_cases(case_count)) {
        const auto [a, b, p, unused] = item.steps;
        const std::int64_t r2 = item.radius_steps * item.radius_steps;
        const std::int64_t room = r2 * dot(b - a, b - a) - cross(p - a, b - a) * cross(p - a, b - a);
        const bool beside = dot(p - a, b - a) > 0 && dot(p - b, a - b) > 0;
        const bool covers_an_end = dot(p - a, p - a) <= r2 || dot(p - b, p - b) <= r2;
        const Circle circle{item.point(2), item.typed(item.radius_steps)};
        ASSERT_EQ(touches_segment(circle, item.first()), covers_an_end || (beside && room >= 0));
        if (a == b) continue;
        ASSERT_EQ(touches_line(circle, *line_through(item.point(0), item.point(1))), room >= 0);
        tangents += int{room == 0};
    }
    EXPECT_GT(tangents, 1000);
}

TEST(Paper, SegmentsShareExactlyWhatTheyShould) {
    int overlaps = 0;
    for (const GridCase& item : grid_cases(case_count)) {
        const Crossing found = crossing(item.first(), item.second());
        ASSERT_EQ(found.shared, shared_on_paper(item.steps));
        overlaps += int{found.shared == Shared::overlap};
        if (found.shared == Shared::none) continue;
        ASSERT_TRUE(0 <= found.t && found.t <= found.t_end && found.t_end <= 1);
        for (const double t : {found.t, found.t_end}) {
            const Vec2 point = point_at(item.first(), t);
            ASSERT_LT(distance(point, closest_point(item.second(), point)) * item.steps_per_unit, 1e-5);
        }
    }
    EXPECT_GT(overlaps, 500);
}

}  // namespace
}  // namespace linelab
