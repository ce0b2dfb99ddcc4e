#include "geometry/sweep.hpp"

#include <array>
#include <random>

#include <gtest/gtest.h>

#include "geometry/crossing.hpp"
#include "geometry/swept_frame.hpp"

namespace linelab {
namespace {

constexpr Segment ground{{-10, 0}, {10, 0}};

TEST(Crossing, CollinearSegmentsThatAreApartDoNotCross) {
    EXPECT_EQ(crossing({{0, 0}, {2, 2}}, {{3, 3}, {5, 5}}).shared, Shared::none);
}

TEST(Crossing, LinesMeetBeyondTheSegments) {
    const Segment first{{0, 0}, {2, 0}};
    const Segment second{{3, -1}, {3, 3}};
    EXPECT_EQ(lines_meet(first, second)->t, 1.5);
    EXPECT_EQ(lines_meet(first, second)->u, 0.25);
    EXPECT_EQ(crossing(first, second).shared, Shared::none);
}

TEST(Sweep, VerticalAndDiagonalPathsHaveATime) {
    EXPECT_EQ(time_of_impact({{0, 3}, {0, -2}}, ground), 0.6);
    EXPECT_EQ(time_of_impact({{0, 3}, {5, -2}}, ground), 0.6);
    EXPECT_FALSE(time_of_impact({{0, 3}, {0, 0.1}}, ground));
}

TEST(Sweep, APointOnTheWallHitsAtOnceIfItGoesAgainstTheNormal) {
    EXPECT_EQ(time_of_impact({{0, 0}, {1, -1}}, {{4, 0}, {0, 0}}), 0);
    EXPECT_FALSE(time_of_impact({{0, 0}, {1, 1}}, {{4, 0}, {0, 0}}));
}

TEST(Sweep, ABoxOnAFloorHitsOnlyIfItMovesIntoIt) {
    const std::vector<Vec2> box{{0, 0}, {1, 0}, {1, 1}, {0, 1}};
    for (const Segment floor : {ground, Segment{ground.to, ground.from}}) {
        EXPECT_EQ(earliest_hit(box, {1, -1}, std::array{floor}).value().time, 0);
        for (const Vec2 move : {Vec2{1, 1}, Vec2{30, 0}, Vec2{0, 0}})
            EXPECT_FALSE(earliest_hit(box, move, std::array{floor}));
    }
}

TEST(Sweep, FindsTheFrameInWhichASlowBoxArrives) {
    Flight flight{{{0, 0}, {0.01, 0}}, {{-1, -1}, {1, -1}, {1, 1}, {-1, 1}}, 0, {{4.005, -5}, {4.005, 5}}};
    const Arrival arrival = arrival_of(flight, 1000);
    EXPECT_TRUE(arrival.found);
    EXPECT_EQ(arrival.frame, 301);  // 3.005 m at 0.01 m a frame
    EXPECT_EQ(swept_frame(flight, 301).hits.at(0).time.text(), "1/2");
    flight.travel.move = {-0.01, 0};
    EXPECT_FALSE(arrival_of(flight, 1000).found);
}

TEST(Sweep, AJointBetweenWallsIsOneHit) {
    const std::array walls{Segment{{-1, 1}, {0, 0}}, Segment{{0, 0}, {1, 1}}};
    const auto hit = earliest_hit(std::array{Vec2{0, 1}}, {0, -2}, walls);
    ASSERT_TRUE(hit);
    EXPECT_EQ(hit->time, 0.5);
    EXPECT_EQ(hit->wall, 0U);
}

TEST(Sweep, TheEarliestHitWinsWhateverTheOrder) {
    const std::array walls{ground, Segment{{0.5, 1}, {2, 1}}};
    const auto hit = earliest_hit(std::array{Vec2{0, 2}, Vec2{1, 2}}, {0, -4}, walls);
    ASSERT_TRUE(hit);
    EXPECT_EQ(hit->keypoint, 1U);
    EXPECT_EQ(hit->wall, 1U);
    EXPECT_EQ(hit->time, 0.25);
}

TEST(Sweep, PercentRoundsDownFromEitherSide) {
    EXPECT_EQ(impact_percent(3, -2), 60);
    EXPECT_EQ(impact_percent(2, -1), 66);
    EXPECT_EQ(impact_percent(-2, 1), 66);
    EXPECT_EQ(impact_percent(29, -71), 29);
    EXPECT_EQ(impact_percent(0, 0), 0);
}

TEST(CurvedSweep, SpinAloneCanHit) {
    // An arm of 2 about a centre 1 above the ground dips to it after 30°, or 210° the other way round.
    EXPECT_NEAR(*curved_time_of_impact({{0, 1}, {0, 0}, -pi}, {2, 1}, ground), 1.0 / 6, 1e-12);
    EXPECT_NEAR(*curved_time_of_impact({{0, 1}, {0, 0}, 10 * pi}, {2, 1}, ground), 210.0 / 1800, 1e-12);
    EXPECT_FALSE(curved_time_of_impact({{0, 1}, {0, 0}, pi}, {2, 1}, ground));
}

TEST(CurvedSweep, PassesTheWallsEndAndHitsOnTheWayBack) {
    EXPECT_NEAR(*curved_time_of_impact({{0, 1}, {0, 0}, -pi}, {2, 1}, {{-5, 0}, {0, 0}}), 5.0 / 6, 1e-12);
}

TEST(CurvedSweep, AgreesWithManyShortStraightSweeps) {
    std::mt19937 random(1);
    const auto any = [&] { return static_cast<double>(random() % 8001) / 1000 - 4; };
    constexpr double steps = 1000;
    for (int i = 0; i < 200; ++i) {
        const Travel travel{{any(), any()}, {any(), any()}, 3 * any()};
        const Vec2 start{any(), any()};
        const Segment wall{{any(), any()}, {any(), any()}};
        double stepped = -1;
        for (int k = 0; k < steps && stepped < 0; ++k) {
            const Segment chord{carried(travel, start, k / steps), carried(travel, start, (k + 1) / steps)};
            if (const auto time = time_of_impact(chord, wall)) stepped = (k + *time) / steps;
        }
        EXPECT_NEAR(curved_time_of_impact(travel, start, wall).value_or(-1), stepped, 1 / steps) << i;
    }
}

}  // namespace
}  // namespace linelab
