// Typed decimals must give the answer on paper. Whole numbers, which have no rounding, say what that is.
#include <algorithm>

#include <gtest/gtest.h>

#include "geometry/circle.hpp"
#include "geometry/crossing.hpp"
#include "geometry/exact.hpp"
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

int sign(const auto& number) {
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

ExactSegment first_of(const GridCase& item) {
    return exact(item.first());
}

TEST(Paper, ADoubleStandsForWhatWasTyped) {
    EXPECT_EQ((exact(0.3) - exact(0.1)).text(), "1/5");
    EXPECT_EQ(exact(-3.0 / 7).text(), "-3/7");
    EXPECT_EQ(exact(-9.609989).text(), "-9609989/1000000");
    EXPECT_EQ((exact(1.000000000001) - 1).text(), "1/1000000000000");
    EXPECT_EQ(exact(1e20).text(), "100000000000000000000");
    EXPECT_EQ(exact(-0.0).text(), "0");
}

TEST(Paper, AnyDoubleComesBack) {
    std::mt19937_64 random(1);
    for (int i = 0; i < 2000; ++i) {
        const double value = std::ldexp(static_cast<double>(random() >> 11), static_cast<int>(random() % 400) - 250);
        ASSERT_EQ(to_double(exact(value)), value);
    }
}

TEST(Paper, FractionsOutgrowSixtyFourBitsAndShrinkAgain) {
    Rational sum;
    for (std::int64_t k = 1; k <= 50; ++k) sum = sum + Rational(1, k);
    EXPECT_EQ(sum.text(), "13943237577224054960759/3099044504245996706400");  // the 50th harmonic number
    EXPECT_EQ((sum * sum).square_root()->text(), sum.text());
    EXPECT_FALSE(sum.square_root());
    EXPECT_EQ((sum / -sum).text(), "-1");
    EXPECT_TRUE(Rational(4499, 1000) < sum && sum < Rational(9, 2));
}

TEST(Paper, SegmentsWithLongDigitsMeetAtTheEndThatTheyShare) {
    std::mt19937 random(1);
    const auto any = [&] { return static_cast<double>(static_cast<int>(random() % 20'000'001) - 10'000'000) / 1e6; };
    for (int i = 0; i < 2000; ++i) {
        const ExactVec end = exact(Vec2{any(), any()});
        const auto found = crossing<ExactVec>({exact(Vec2{any(), any()}), end}, {exact(Vec2{any(), any()}), end});
        ASSERT_TRUE(found.shared == Shared::point && found.t == 1) << i;
    }
}

TEST(Paper, SideHasTheRightSign) {
    for (const GridCase& item : grid_cases(case_count)) {
        const auto [a, b, p, unused] = item.steps;
        const auto line = line_through(exact(item.point(0)), exact(item.point(1)));
        ASSERT_EQ(line.has_value(), a != b);
        if (!line) continue;
        ASSERT_EQ(sign(side(*line, exact(item.point(2)))), sign(cross(p - a, b - a)));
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
        const CircleOf<ExactVec> circle{exact(item.point(2)), exact(item.typed(item.radius_steps))};
        ASSERT_EQ(touches_segment(circle, first_of(item)), covers_an_end || (beside && room >= 0));
        if (a == b) continue;
        ASSERT_EQ(touches_line(circle, *line_through(exact(item.point(0)), exact(item.point(1)))), room >= 0);
        tangents += int{room == 0};
    }
    EXPECT_GT(tangents, 1000);
}

TEST(Paper, SegmentsShareExactlyWhatTheyShould) {
    int overlaps = 0;
    for (const GridCase& item : grid_cases(case_count)) {
        const ExactSegment second = exact(item.second());
        const auto found = crossing(first_of(item), second);
        ASSERT_EQ(found.shared, shared_on_paper(item.steps));
        ASSERT_EQ(crossing({second.to, second.from}, first_of(item)).shared, found.shared);
        overlaps += int{found.shared == Shared::overlap};
        if (found.shared == Shared::none) continue;
        ASSERT_TRUE(0 <= found.t && found.t <= found.t_end && found.t_end <= 1);
        for (const Rational& t : {found.t, found.t_end}) {
            const ExactVec point = point_at(first_of(item), t);
            ASSERT_TRUE(closest_point(second, point) == point);
        }
    }
    EXPECT_GT(overlaps, 500);
}

}  // namespace
}  // namespace linelab
