#include "physics/problems.hpp"

namespace linelab {
namespace {

/// Standing on its lower left corner at the origin, turned counter-clockwise.
Body on_its_corner(const Box& box, double angle) {
    return {.shape = box, .start = FreeStart{rotated(box.size / 2.0, angle), degrees(angle)}};
}

/// A thin rhombus, whose tips are in line with its centre as a textbook ladder's are, leaning on a wall at x = 0.
Body ladder(double length, double elevation) {
    const Polygon rhombus{{{-length / 2, 0}, {0, -length / 100}, {length / 2, 0}, {0, length / 100}}};
    return {.shape = rhombus, .start = FreeStart{length / 2 * direction(elevation), -degrees(elevation)}};
}

TEST(Pivoting, ARockingBlockKeepsHousnersShareOfItsSpin) {
    for_many_numbers([](Draw& d) {
        const Box box{Vec2{d.between(0.1, 0.4), 1} * d.spread(0.3, 5)};
        const double alpha = std::atan(box.size.x / box.size.y);
        const double tilt = alpha * d.between(0.1, 0.9);
        const auto run = solved(d.scene({floor_of({1, 1})}, on_its_corner(box, tilt), 600));
        const double reach = length(box.size) / 2;
        const double landing = std::sqrt(1.5 * d.g / reach * (std::cos(alpha - tilt) - std::cos(alpha)));
        const double kept = 1 - 1.5 * std::pow(std::sin(alpha), 2);
        ASSERT_GE(run.events().size(), 3U);
        EXPECT_CLOSE(-run.events()[0].before.spin, landing, integrated);
        EXPECT_CLOSE(-run.events()[2].after.spin, landing * std::pow(kept, 3), integrated);
        EXPECT_EQ(run.sample(600).motion, Motion::resting);
        EXPECT_CLOSE(run.state_at(600).angle, 0.0, closed_form);
    });
}

TEST(Pivoting, TopplingOnIceDropsTheCentreStraightDown) {
    for_many_numbers([](Draw& d) {
        const Box box{Vec2{d.between(0.05, 0.2), 1} * d.spread(0.3, 5)};
        const Body body = on_its_corner(box, d.between(0.25, 0.5));
        const auto run = solved(d.scene({floor_of({})}, body));
        const State start = run.state_at(0);
        const State state = run.state_at(0.9 * first_event(run, EventKind::impact).time);
        const Vec2 arm = rotated(box.size / 2.0, state.angle);
        const double spin =
            std::sqrt(2 * d.g * (start.position.y - arm.y) / (dot(box.size, box.size) / 12 + arm.x * arm.x));
        EXPECT_CLOSE(state.position.x, start.position.x, closed_form);
        EXPECT_CLOSE(state.spin, spin, integrated);
    });
}

TEST(Pivoting, ATallBoxTipsOnceItsWeightPassesTheCorner) {
    for_many_numbers([](Draw& d) {
        const Box box{Vec2{d.between(0.1, 0.9), 1} * d.spread(0.2, 3)};
        const auto motion_at = [&](double excess) {
            const Wall wall = incline_of(std::atan(box.size.x / box.size.y) + excess, {1, 1});
            return solved(d.scene({wall}, {.shape = box, .start = at_the_origin()}, 1)).sample(0.01).motion;
        };
        EXPECT_EQ(motion_at(-1e-7), Motion::resting);
        EXPECT_EQ(motion_at(1e-7), Motion::pivoting);
    });
}

TEST(Pivoting, ACornerThatStopsSlippingIsListedOnce) {
    for_many_numbers([](Draw& d) {
        // About one launch in a hundred stops where the integrator's rounding could pass for a slip the other way.
        for (int launch = 0; launch < 20; ++launch) {
            const double mu = d.between(0.6, 1.3);  // from 4/3 a rectangle can jam instead
            const double speed = std::sqrt(d.g) * d.spread(0.01, 1);
            const Body body{.shape = Box{{d.between(0.2, 0.5), 1.5}}, .start = at_the_origin(speed)};
            const auto run = solved(d.scene({floor_of({mu, mu})}, body));
            ASSERT_GE(run.events().size(), 2U);
            EXPECT_EQ(run.events()[0].kind, EventKind::stick);
            EXPECT_GT(run.events()[1].time - run.events()[0].time, 1e-6);
        }
    });
}

TEST(Pivoting, ALadderHoldsFromHalfTheCotangent) {
    for_many_numbers([](Draw& d) {
        const double elevation = d.between(0.4, 1.4);
        const double needed = 0.5 / std::tan(elevation);
        const Body body = ladder(d.spread(1, 8), elevation);
        const Wall wall{{0, 0}, {0, 10}};
        const Sample held = solved(d.scene({floor_of({0, needed * (1 + 1e-7)}), wall}, body)).sample(5);
        EXPECT_EQ(held.motion, Motion::resting);
        EXPECT_CLOSE(length(held.friction), needed * d.mass * d.g, closed_form);
        EXPECT_EQ(solved(d.scene({floor_of({0, needed * (1 - 1e-7)}), wall}, body)).sample(0.01).motion,
                  Motion::sliding);
    });
}

TEST(Pivoting, AFrictionlessLadderLeavesTheWallAtTwoThirdsOfItsHeight) {
    for_many_numbers([](Draw& d) {
        const Body body = ladder(d.spread(1, 8), d.between(0.4, 1.4));
        const auto run = solved(d.scene({floor_of({}), {{0, 0}, {0, 10}}}, body, 20));
        EXPECT_CLOSE(first_event(run, EventKind::lift_off).before.position.y, run.state_at(0).position.y * 2 / 3,
                     integrated);
    });
}

/// ω = m v (h / 2) / I about the corner that is caught.
TEST(Pivoting, ASlidingBoxTripsOverAStop) {
    for_many_numbers([](Draw& d) {
        const Box box{Vec2{d.between(0.3, 1), 1} * d.spread(0.2, 3)};
        const double speed = d.between(1, 3);
        const auto run =
            solved(d.scene({floor_of({}), {{3, 0}, {3, 1e-8}}}, {.shape = box, .start = at_the_origin(speed)}));
        const double spin = speed * box.size.y / 2 / (dot(box.size, box.size) / 3);
        EXPECT_CLOSE(-first_event(run, EventKind::impact).after.spin, spin, integrated);
    });
}

/// A chevron hung by its notch on the tip of a post, with the period of a pendulum at any amplitude.
TEST(Pivoting, AHookSwingsOnAPeg) {
    for_many_numbers([](Draw& d) {
        const double size = d.spread(0.2, 3);
        const double amplitude = d.between(0.01, 0.3);
        const Polygon chevron{{{0, 0}, {size, -size}, {0, 0.2 * size}, {-size, -size}}};
        // Each half is a triangle, so the centre is at the mean height of its corners, and I follows from them too.
        const double arm = 0.8 * size / 3;
        const double inertia = (2 + 0.04 - 0.2) * size * size / 6;
        const Body body{.shape = chevron, .start = FreeStart{rotated(Vec2{0, -arm}, amplitude), degrees(amplitude)}};
        const auto run = solved(d.scene({{{0, -10}, {0, 0}, {0.5, 0.5}}}, body, 60));
        const double period = 4 * std::sqrt(inertia / (d.g * arm)) * std::comp_ellint_1(std::sin(amplitude / 2));
        EXPECT_CLOSE(run.state_at(3.25 * period).angle, 0.0, integrated);
        EXPECT_CLOSE(run.state_at(3.5 * period).angle, -amplitude, integrated);
    });
}

}  // namespace
}  // namespace linelab
