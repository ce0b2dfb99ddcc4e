#include "physics/shortcut.hpp"

#include <gtest/gtest.h>

namespace linelab {
namespace {

constexpr double g = 9.8;
constexpr double dt = 1.0 / 60;

/// Falls to the right, through the origin.
Scene slope(double angle_deg, double friction, double duration = 2) {
    const Vec2 end = 100.0 * direction(radians(-angle_deg));
    return {.gravity = g, .duration = duration, .walls = {{-end, end, {friction, friction}}}};
}

/// The default box, 1 by 0.5, lying a hair above the origin.
State lying_on(double angle_deg) {
    return {.position = 0.250001 * direction(radians(90 - angle_deg)), .angle = radians(-angle_deg)};
}

ShortcutContact first_contact(const std::vector<ShortcutFrame>& frames) {
    for (const ShortcutFrame& frame : frames) {
        if (frame.contact) return *frame.contact;
    }
    throw std::logic_error("the box never lands");
}

TEST(Shortcut, AddsGravityEachFrameAndSoFallsTooFar) {
    const auto frames = run_shortcut({.gravity = g, .duration = 1}, {}, {});
    ASSERT_EQ(frames.size(), 61U);
    EXPECT_NEAR(frames.back().state.position.y, -g * dt * dt * 60 * 61 / 2, 1e-12);
    EXPECT_EQ(shortcut_frame_at(frames, 0.51).time, 0.5);
    EXPECT_EQ(shortcut_frame_at(frames, -1).time, 0);
}

TEST(Shortcut, SplitsTheRestingForcesAtTheCorner) {
    // A level box meets a 30° slope with its lower left corner, so the arm is (0.5, 0.25).
    const auto contact = first_contact(run_shortcut(slope(30, 0.2), {}, {.position = {0, 2}}));
    const double arm = std::atan(0.5);
    const double to_normal = radians(60.0) - arm;
    const double to_slope = radians(30.0) + arm;
    EXPECT_NEAR(contact.angles.arm, arm, 1e-12);
    EXPECT_NEAR(contact.angles.to_normal, to_normal, 1e-12);
    EXPECT_NEAR(contact.angles.to_slope, to_slope, 1e-12);
    EXPECT_NEAR(distance(contact.point, Vec2{-0.5, 0.5 * std::tan(radians(30.0))}), 0, 1e-9);

    const double f_norm = g * std::cos(radians(30.0));
    const double f_par = g / 2 - 0.2 * f_norm;
    const double along = f_norm * std::cos(to_normal) + f_par * std::cos(to_slope);
    const double across = f_par * std::sin(to_slope) - f_norm * std::sin(to_normal);
    EXPECT_NEAR(distance(contact.acceleration, along * direction(arm)), 0, 1e-9);
    EXPECT_NEAR(contact.angular_acceleration, across / (1.25 / 12), 1e-9);
    EXPECT_NEAR(contact.after.spin, across / (1.25 / 12) * dt, 1e-9);
    EXPECT_NEAR(dot(contact.after.velocity, contact.normal), along * std::cos(to_normal) * dt, 1e-9);
}

TEST(Shortcut, PushesUphillExactlyWhenTheSlopeIsBelowFriction) {
    for (const double angle_deg : {5.0, 20.0, 26.0, 27.0, 40.0}) {
        const auto contact = first_contact(run_shortcut(slope(angle_deg, 0.5), {}, lying_on(angle_deg)));
        EXPECT_EQ(contact.slope_push.whole.y > 0, std::tan(radians(angle_deg)) < 0.5) << angle_deg;
    }
}

TEST(Shortcut, ABoxThatShouldRestClimbsTheSlope) {
    const auto frames = run_shortcut(slope(5, 0.8), {}, lying_on(5));
    EXPECT_LT(frames.back().state.position.x, -1);
}

TEST(Shortcut, ASpinningBoxStaysAboveTheWall) {
    for (const double spin : {-20.0, 0.0, 7.0}) {
        const auto frames = run_shortcut(slope(25, 0.3, 3), {}, {.position = {0, 3}, .angle = 0.4, .spin = spin});
        for (const ShortcutFrame& frame : frames) {
            for (const Vec2 corner : corners_of(Box{})) {
                const Vec2 point = frame.state.position + rotated(corner, frame.state.angle);
                ASSERT_GE(dot(point, direction(radians(65.0))), 0) << frame.time;
            }
        }
    }
}

TEST(Shortcut, TurnsAboutTheAverageOfTheCorners) {
    const Body body{.shape = Polygon{{{0, 0}, {1, 0}, {2, 0}, {2, 2}, {0, 2}}}};
    const auto frames = run_shortcut({.gravity = 0, .duration = 1}, body, {.spin = pi});
    // The average is 0.2 below the centre of mass, which half a turn takes to 0.2 below the average.
    EXPECT_NEAR(distance(frames.back().state.position, Vec2{0, -0.4}), 0, 1e-12);
}

TEST(Shortcut, HasNothingToSweepOnARoundBody) {
    EXPECT_TRUE(run_shortcut(slope(30, 0), {.shape = Round{}}, {}).empty());
}

}  // namespace
}  // namespace linelab
