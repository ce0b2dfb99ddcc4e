#include "geometry/line.hpp"

#include <gtest/gtest.h>

#include "geometry/circle.hpp"
#include "geometry/distance.hpp"

namespace linelab {
namespace {

TEST(Line, HasTheTextbookCoefficients) {
    const Line line = *line_through({9, 0.5}, {1, 4});
    EXPECT_EQ(line.a, 4 - 0.5);
    EXPECT_EQ(line.b, 9 - 1);
    EXPECT_EQ(line.c, 1 * 0.5 - 9 * 4);
    EXPECT_EQ(slope_form(line)->k, -3.5 / 8);
    EXPECT_EQ(slope_form(line)->q, 35.5 / 8);
}

TEST(Line, VerticalHasNoSlopeButAGeneralForm) {
    const Line line = *line_through({2, 0}, {2, 5});
    EXPECT_EQ(line.normal(), Vec2(5, 0));
    EXPECT_EQ(line.c, -10);
    EXPECT_FALSE(slope_form(line));
}

TEST(Line, NeedsTwoDifferentPoints) {
    EXPECT_FALSE(line_through({1.5, -2}, {1.5, -2}));
    EXPECT_TRUE(line_through({0, 0}, {1e-40, 0}));
}

TEST(Line, SwappingThePointsFlipsTheNormal) {
    EXPECT_EQ(line_through({1, 2}, {4, 6})->normal(), -line_through({4, 6}, {1, 2})->normal());
}

TEST(Line, KeepsItsDigitsFarFromTheOrigin) {
    EXPECT_EQ(line_through({1e9, 1e9 + 7}, {1e9 + 1, 1e9 + 8})->c, 7);
}

TEST(Distance, IsNegativeBehindTheNormal) {
    const Line line = *line_through({0, 0}, {4, 0});
    EXPECT_EQ(side(line, {1, 3}), -12);
    EXPECT_EQ(signed_distance(line, {1, 3}), -3);
    EXPECT_EQ(foot(line, {1, 3}), Vec2(1, 0));
}

TEST(Distance, ScalingChangesSideButNotDistance) {
    EXPECT_EQ(side({3, 4, -5}, {2, 6}), 25);
    EXPECT_EQ(side({6, 8, -10}, {2, 6}), 50);
    EXPECT_EQ(signed_distance({6, 8, -10}, {2, 6}), 5);
    EXPECT_EQ(side(normalized({6, 8, -10}), {2, 6}), 5);
    EXPECT_EQ(foot({6, 8, -10}, {2, 6}), Vec2(-1, 2));
}

TEST(Circle, TangentTouchesAndAHairLessDoesNot) {
    const Line line = *line_through({0.1, 0.1}, {0.5, 0.4});
    EXPECT_TRUE(touches_line({{-0.2, 0.5}, 0.5}, line));
    EXPECT_FALSE(touches_line({{-0.2, 0.5}, 0.499999999999}, line));
}

TEST(Circle, CanTouchTheLinePastTheSegmentsEnd) {
    const Circle circle{{7, 1}, 2};
    EXPECT_TRUE(touches_line(circle, *line_through({0, 0}, {4, 0})));
    EXPECT_FALSE(touches_segment(circle, {{0, 0}, {4, 0}}));
}

TEST(Circle, DoesNotTouchAFarSegmentOfNoLength) {
    EXPECT_FALSE(touches_segment({{5, 5}, 1}, {{1, 1}, {1, 1}}));
}

}  // namespace
}  // namespace linelab
