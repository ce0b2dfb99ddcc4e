#include "physics/problems.hpp"

namespace linelab {
namespace {

double kinetic(const Shape& shape, const State& state) {
    return (dot(state.velocity, state.velocity) + inertia_per_mass(shape) * state.spin * state.spin) / 2;
}

TEST(Impact, BouncesShrinkAndEnd) {
    for_many_numbers([](Draw& d) {
        const Round ball = d.round();
        const double e = d.between(0.3, 0.95);
        const double height = d.between(0.5, 5);
        const Body body{.shape = ball, .start = FreeStart{{0, ball.radius + height}}};
        const auto run = solved(d.scene({floor_of({0.5, 0.5, e})}, body, 200));
        const double fall = std::sqrt(2 * height / d.g);
        const double third_peak = fall * (1 + 2 * e + 2 * e * e + e * e * e);
        EXPECT_CLOSE(run.state_at(third_peak).position.y, ball.radius + height * std::pow(e, 6), closed_form);
        EXPECT_EQ(run.sample(fall * (1 + e) / (1 - e)).motion, Motion::resting);
        // It rests early, by the time that the bounces under 3e-10 m would have taken.
        const double left_out = 2 * std::sqrt(2 * 3e-10 / d.g) / (1 - e);
        EXPECT_NEAR(fall * (1 + e) / (1 - e) - run.rest_time().value_or(0), left_out * (1 + e) / 2,
                    left_out * (1 - e) / 2 + closed_form);
        EXPECT_CLOSE(run.sample(200).energy.heat, d.mass * d.g * height, closed_form);
    });
}

TEST(Impact, AtACornerWithoutFriction) {
    for_many_numbers([](Draw& d) {
        const Box box = d.flat_box();
        const double slope = d.between(0, 1);
        const double angle = slope + d.between(0.1, 1.4);
        const double e = d.between(0, 1);
        const Body body{.shape = box, .start = FreeStart{{0, 8}, degrees(angle)}};
        const auto run = solved(d.scene({incline_of(slope, {0, 0, e})}, body));
        const Vec2 normal = perp(direction(slope));
        const Vec2 arm = rotated(-box.size / 2.0, angle);
        const double speed = std::sqrt(2 * d.g * dot(Vec2{0, 8} + arm, normal) / normal.y);
        const double inertia = dot(box.size, box.size) / 12;
        const double j = (1 + e) * speed * normal.y / (1 + std::pow(cross(arm, normal), 2) / inertia);
        const Event& hit = first_event(run, EventKind::impact);
        EXPECT_CLOSE(hit.time, speed / d.g, closed_form);
        EXPECT_CLOSE(length(hit.impulse), d.mass * j, closed_form);
        EXPECT_CLOSE(hit.after.spin, j * cross(arm, normal) / inertia, closed_form);
    });
}

/// Newton's rule would gain 17% here.
TEST(Impact, AtACornerWithFrictionLosesEnergy) {
    const Box box{{1, 1}};
    const double reach = std::sqrt(0.5);
    const Body body{.shape = box, .start = FreeStart{{0, reach * std::cos(pi / 6) + 0.1}, -15, {-0.5, -1}}};
    const auto run = solved({.gravity = 0, .walls = {floor_of({0.5, 0.5, 1})}, .bodies = {body}});
    const Event& hit = first_event(run, EventKind::impact);
    EXPECT_NEAR(hit.point.x - hit.before.position.x, reach / 2, 1e-12);
    EXPECT_NEAR(kinetic(box, hit.after) / kinetic(box, hit.before), 1 - 0.034, 0.0005);
}

TEST(Impact, FlatLandingBrakesButDoesNotSpin) {
    for_many_numbers([](Draw& d) {
        const Box box = d.flat_box();
        const Surface surface{d.between(0, 1), 1, d.between(0, 1)};
        const double speed = d.one_of({0, 1, 1}) * d.between(0, 8);
        const auto run = solved(
            d.scene({floor_of(surface)}, {.shape = box, .start = FreeStart{{0, box.size.y / 2 + 1}, 0, {speed, 0}}}));
        const double falling = std::sqrt(2 * d.g);
        const State after = first_event(run, EventKind::impact).after;
        EXPECT_CLOSE(after.velocity.y, surface.restitution * falling, closed_form);
        EXPECT_CLOSE(after.velocity.x, std::max(0.0, speed - surface.friction * (1 + surface.restitution) * falling),
                     closed_form);
        EXPECT_CLOSE(run.state_at(10).angle, 0.0, closed_form);
    });
}

/// While every contact slips one way, friction's impulse is µ times the floor's, however the box tumbles.
TEST(Impact, TumblingCostsTheSameSpeedAsSliding) {
    for_many_numbers([](Draw& d) {
        const double mu = d.between(0, 0.2);
        const Body body{.shape = d.flat_box(), .start = FreeStart{{-1000, 2}, d.between(-90, 90), {150, 0}}};
        const auto run = solved(d.scene({floor_of({mu, mu, d.between(0, 0.6)})}, body));
        const Vec2 velocity = run.state_at(10).velocity;
        EXPECT_CLOSE(velocity.x, 150 - mu * (velocity.y + d.g * 10), integrated / 100);
    });
}

TEST(Impact, OnBothEndsOfANarrowLedge) {
    for_many_numbers([](Draw& d) {
        const Box box = d.flat_box();
        const double half = box.size.x * d.between(0.05, 0.45);
        const Body body{.shape = box, .start = FreeStart{{0, box.size.y / 2 + 1}}};
        const auto run = solved(d.scene({{{-half, 0}, {half, 0}, {0.5, 0.5, 1}}}, body, 30));
        const State later = run.state_at(12 * std::sqrt(2 / d.g));
        EXPECT_CLOSE(later.position.y, box.size.y / 2 + 1, closed_form);
        EXPECT_CLOSE(later.spin, 0.0, closed_form);
    });
}

TEST(Impact, OfAWallsEndOnASide) {
    for_many_numbers([](Draw& d) {
        d.g = 0;
        const Box box = d.flat_box();
        const double offset = box.size.x * d.between(-0.45, 0.45);
        const double e = d.between(0, 1);
        const Body body{.shape = box, .start = FreeStart{{0, 2}, 0, {0, -2}}};
        const auto run = solved(d.scene({{{offset, -3}, {offset, 0}, {0, 0, e}}}, body));
        const double inertia = dot(box.size, box.size) / 12;
        const double j = (1 + e) * 2 / (1 + offset * offset / inertia);
        EXPECT_CLOSE(first_event(run, EventKind::impact).after.spin, j * offset / inertia, closed_form);
    });
}

/// Mirroring the room in its walls unfolds the path into a straight line, at any speed.
TEST(Impact, BilliardsFromACrawlToABullet) {
    for_many_numbers([](Draw& d) {
        d.g = 0;
        const Surface elastic{0, 0, 1};
        const std::vector<Wall> walls{
            {{0, 0}, {4, 0}, elastic}, {{4, 0}, {4, 3}, elastic}, {{4, 3}, {0, 3}, elastic}, {{0, 3}, {0, 0}, elastic}};
        const Shape shape = d.chance(0.5) ? Shape{Box{{0.02, 0.02}}} : Round{RoundKind::disc, 0.01};
        const Vec2 velocity{d.spread(0.001, 700), d.spread(0.001, 700)};
        const auto run = solved(d.scene(walls, {.shape = shape, .start = FreeStart{{3.98, 2.98}, 0, velocity}}, 20));
        const auto folded = [](double place, double room) {
            return 0.01 + std::abs(std::remainder(place - 0.01, 2 * (room - 0.02)));
        };
        EXPECT_CLOSE(run.state_at(20).position.x, folded(3.98 + 20 * velocity.x, 4), closed_form);
        EXPECT_CLOSE(run.state_at(20).position.y, folded(2.98 + 20 * velocity.y, 3), closed_form);
    });
}

/// The hops are 8 h sin θ long, then twice that, then three times.
TEST(Impact, ElasticHopsDownAnIncline) {
    for_many_numbers([](Draw& d) {
        const Round ball = d.round();
        const double slope = d.between(0.1, 1);
        const double height = d.between(0.2, 2);
        const Body body{.shape = ball, .start = FreeStart{{0, height + ball.radius / std::cos(slope)}}};
        const auto run = solved(d.scene({incline_of(slope, {0, 0, 1})}, body, 15));
        ASSERT_GE(run.events().size(), 4U);
        for (std::size_t n = 1; n < 4; ++n) {
            const double hop = distance(run.events()[n].point, run.events()[n - 1].point);
            EXPECT_CLOSE(hop, 8 * height * std::sin(slope) * static_cast<double>(n), closed_form);
        }
    });
}

TEST(Impact, ASpinningBallGripsOrSkids) {
    for_many_numbers([](Draw& d) {
        const Round ball = d.round();
        const double k = inertia_factor(ball);
        const Surface surface{d.between(0, 0.6), 1, d.between(0, 1)};
        const double rim = d.between(0, 20);
        const Body body{.shape = ball, .start = FreeStart{{0, ball.radius + 1}}, .spin = rim / ball.radius};
        const auto run = solved(d.scene({floor_of(surface)}, body));
        const double most = surface.friction * (1 + surface.restitution) * std::sqrt(2 * d.g);
        EXPECT_CLOSE(-first_event(run, EventKind::impact).after.velocity.x, std::min(most, rim * k / (1 + k)),
                     closed_form);
    });
}

TEST(Impact, ElasticTumblingKeepsItsEnergy) {
    for_many_numbers([](Draw& d) {
        const Body body{.shape = d.flat_box(), .start = FreeStart{{0, 2}, d.between(0, 90)}};
        const auto run = solved(d.scene({floor_of({0, 0, 1})}, body, 60));
        const Energy energy = run.sample(60).energy;
        EXPECT_CLOSE(energy.kinetic() + energy.potential, d.mass * d.g * 2, closed_form);
        EXPECT_CLOSE(run.state_at(60).position.x, 0.0, closed_form);
    });
}

TEST(Impact, NoneWhereABodyJustFitsPastAnEnd) {
    for_many_numbers([](Draw& d) {
        const Shape shape = d.chance(0.5) ? Shape{Box{{1, d.one_of({0.5, 1})}}} : Round{RoundKind::disc, 0.5};
        const Surface surface{d.between(0, 1), 1, d.between(0, 1)};
        const std::vector<Wall> walls{{{-2, 0}, {-0.5, 0}, surface}, {{0.5, 0}, {2, d.one_of({0, -1, 1})}, surface}};
        const auto run = solved(d.scene(walls, {.shape = shape, .start = FreeStart{{0, d.between(1, 4)}}}));
        EXPECT_TRUE(run.events().empty());
        EXPECT_CLOSE(run.state_at(10).velocity.y, -10 * d.g, closed_form);
    });
}

}  // namespace
}  // namespace linelab
