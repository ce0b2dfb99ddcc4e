#include "geometry/line.hpp"

#include <gtest/gtest.h>

#include "geometry/circle.hpp"
#include "geometry/equation.hpp"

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
    EXPECT_EQ(line_through(exact(Vec2{1e9, 1e9 + 7}), exact(Vec2{1e9 + 1, 1e9 + 8}))->c.text(), "7");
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
    EXPECT_EQ(unsigned_distance({-6, -8, 10}, {2, 6}), 5);
    EXPECT_EQ(foot({6, 8, -10}, {2, 6}), Vec2(-1, 2));
}

TEST(Circle, TangentTouchesAndAHairLessDoesNot) {
    const ExactLine line = *line_through(exact(Vec2{0.1, 0.1}), exact(Vec2{0.5, 0.4}));
    EXPECT_TRUE(touches_line({exact(Vec2{-0.2, 0.5}), exact(0.5)}, line));
    EXPECT_FALSE(touches_line({exact(Vec2{-0.2, 0.5}), exact(0.499999999999)}, line));
}

std::string coefficients_of(std::string_view typed) {
    const auto line = parse_line(typed);
    return line ? line->a.text() + " " + line->b.text() + " " + line->c.text() : line.error().message;
}

TEST(Equation, IsReadAsPeopleWriteIt) {
    EXPECT_EQ(coefficients_of("2x − 3y = 6"), "2 -3 -6");
    EXPECT_EQ(coefficients_of("y = x/2 + 1"), "-1/2 1 -1");
    EXPECT_EQ(coefficients_of("Y - 1 = -3(x - 0,5)"), "3 1 -5/2");
    EXPECT_EQ(coefficients_of("3/7x + (1/3)y = 1e2"), "3/7 1/3 -100");
    EXPECT_EQ(coefficients_of("x=4"), "1 0 -4");
}

TEST(Equation, SaysWhatIsWrong) {
    EXPECT_EQ(coefficients_of("2x + 3"), "it has no = sign");
    EXPECT_EQ(coefficients_of("y = "), "it ends too soon");
    EXPECT_EQ(coefficients_of("y = x²"), "it cannot be read from “²” on");
    EXPECT_EQ(coefficients_of("xy = 1"), "x and y may only be multiplied or divided by numbers");
    EXPECT_EQ(coefficients_of("y = x/0"), "it divides by 0");
    EXPECT_EQ(coefficients_of("y = (x"), "a bracket is not closed");
    EXPECT_EQ(coefficients_of("x = x + 1"), "a and b are both 0, which is no line");
    EXPECT_EQ(coefficients_of("y = " + std::string(100'000, '(')), "it has too many brackets");
}

TEST(Equation, HasPointsThatGiveItBack) {
    for (const char* typed : {"2x - 3y = 6", "y = x/2 + 1", "x = -3/7", "y = 0"}) {
        const ExactLine line = parse_line(typed).value();
        const auto [from, to] = points_of(line, {2, 5});
        const ExactLine again = *line_through(from, to);
        EXPECT_TRUE(again.normal() == line.normal() && again.c == line.c) << typed;
    }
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
