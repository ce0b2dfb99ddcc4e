#include "physics/problems.hpp"

namespace linelab {
namespace {

TEST(Rolling, DownAnInclineWithOrWithoutSlip) {
    for_many_numbers([](Draw& d) {
        const Round ball = d.round();
        const double k = inertia_factor(ball);
        const double slope = d.between(0.1, 1.1);
        const double needed = std::tan(slope) * k / (1 + k);
        const double mu = needed * d.between(0, 2);
        const auto run = solved(d.scene({incline_of(slope, {mu, mu})}, {.shape = ball, .start = at_the_origin()}));
        const double friction = std::min(mu, needed) * d.g * std::cos(slope);
        const Sample sample = run.sample(2);
        EXPECT_EQ(sample.motion, mu >= needed ? Motion::rolling : Motion::sliding);
        EXPECT_CLOSE(length(sample.state.velocity), 2 * (d.g * std::sin(slope) - friction), closed_form);
        EXPECT_CLOSE(sample.state.spin, 2 * friction / (k * ball.radius), closed_form);
    });
}

/// Angular momentum about the floor is kept, so enough backspin brings the ball back.
TEST(Rolling, SetsInAfterAThrowWithSpin) {
    for_many_numbers([](Draw& d) {
        const Round ball = d.round();
        const double k = inertia_factor(ball);
        const double mu = d.between(0.2, 1);
        const double speed = d.between(1, 8);
        const double backspin = d.one_of({0, 1}) * d.between(0, 20);
        const Body body{.shape = ball, .start = at_the_origin(speed), .spin = backspin / ball.radius};
        const auto run = solved(d.scene({floor_of({mu, mu})}, body, 100));
        const double rolling = (speed - k * backspin) / (1 + k);
        const Event& grip = first_event(run, EventKind::stick);
        EXPECT_CLOSE(grip.time, (speed - rolling) / (mu * d.g), closed_form);
        EXPECT_CLOSE(run.state_at(grip.time + 1).velocity.x, rolling, closed_form);
    });
}

TEST(Rolling, FromAnInclineOnToTheFloorKeepsAngularMomentum) {
    for_many_numbers([](Draw& d) {
        const Round ball = d.round();
        const double k = inertia_factor(ball);
        const double slope = d.between(0.1, 0.7);
        const Surface rough{1, 1};
        const Wall ramp{{0, 0}, 20.0 * direction(slope), rough};
        const auto run = solved(d.scene({ramp, floor_of(rough)}, {.shape = ball, .start = OnWall{0, 10}}, 40));
        const double distance = 10 - ball.radius * std::tan(slope / 2);
        const double arriving = std::sqrt(2 * d.g * std::sin(slope) / (1 + k) * distance);
        EXPECT_CLOSE(-run.state_at(40).velocity.x, arriving * (std::cos(slope) + k) / (1 + k), closed_form);
    });
}

TEST(Rolling, OverJointsFeelsNoBump) {
    for_many_numbers([](Draw& d) {
        const Round ball = d.round();
        std::vector<Wall> walls;
        walls.reserve(41);
        for (int i = 0; i < 40; ++i) walls.push_back({{i * 0.5, 0}, {i * 0.5 + 0.5, 0}, {0.5, 0.5, 0.9}});
        walls.push_back({{7, -1}, {7, 0}, {}});
        const double speed = d.between(0.1, 1.9);
        const auto run =
            solved(d.scene(walls, {.shape = ball, .start = OnWall{0, 0.25, speed}, .spin = -speed / ball.radius}));
        EXPECT_CLOSE(run.state_at(10).position.x, 0.25 + 10 * speed, closed_form);
        EXPECT_TRUE(run.events().empty());
    });
}

TEST(Rolling, OffAFrictionlessEdge) {
    for_many_numbers([](Draw& d) {
        const Round ball = d.round();
        const double froude = d.between(0.01, 0.95);  // v² / g r
        const double speed = std::sqrt(froude * d.g * ball.radius);
        const auto run = solved(d.scene({{{-1, 0}, {0, 0}}}, {.shape = ball, .start = OnWall{0, 0.9, speed}}, 30));
        const double cosine = (2 + froude) / 3;
        EXPECT_CLOSE(run.state_at(30).velocity.x, cosine * std::sqrt(d.g * ball.radius * cosine), integrated);
        EXPECT_CLOSE(first_event(run, EventKind::lift_off).before.position.y, ball.radius * cosine, integrated);
    });
}

/// From rest it slips where k sin φ = µ ((3 + k) cos φ − 2).
TEST(Rolling, OffARoughEdgeSlipsFirst) {
    for_many_numbers([](Draw& d) {
        const Round ball = d.round();
        const double k = inertia_factor(ball);
        const double mu = d.between(0.1, 2);
        const double from = 1e-2;
        const Body body{.shape = ball, .start = FreeStart{ball.radius * Vec2{std::sin(from), std::cos(from)}}};
        const auto run = solved(d.scene({{{-1, 0}, {0, 0}, {mu / 2, mu}}}, body, 60));
        const Vec2 at = first_event(run, EventKind::slip).before.position / ball.radius;
        EXPECT_CLOSE(k * at.x, mu * ((3 + k) * at.y - 2 * std::cos(from)), integrated);
    });
}

TEST(Rolling, UpAStepKeepsAngularMomentumAboutItsEdge) {
    for_many_numbers([](Draw& d) {
        const Round ball = d.round();
        const double k = inertia_factor(ball);
        const double share = d.between(0.02, 0.2);  // of the radius
        const double height = share * ball.radius;
        const double speed = d.between(1, 3);
        const Surface rough{2, 2};
        const Body body{.shape = ball, .start = at_the_origin(speed), .spin = -speed / ball.radius};
        const auto run = solved(d.scene({floor_of(rough), {{3, height}, {30, height}, rough}}, body));
        EXPECT_CLOSE(length(first_event(run, EventKind::impact).after.velocity), speed * (1 - share / (1 + k)),
                     closed_form);
    });
}

/// Both walls brake it: N = m g / (1 + µ²) on the floor and µ N on the wall.
TEST(Rolling, SpinningInACornerRunsDown) {
    for_many_numbers([](Draw& d) {
        const Round ball = d.round();
        const double mu = d.between(0.1, 0.9);
        const double spin = d.between(1, 5);
        const Wall wall{{-ball.radius, 0}, {-ball.radius, 10}, {mu, mu}};
        const auto run =
            solved(d.scene({floor_of({mu, mu}), wall}, {.shape = ball, .start = at_the_origin(), .spin = spin}, 200));
        const double braking = d.g * mu * (1 + mu) / (1 + mu * mu) / (inertia_factor(ball) * ball.radius);
        EXPECT_CLOSE(run.rest_time().value_or(-1), spin / braking, closed_form);
    });
}

TEST(Rolling, AtRestInAGrooveNeedsNoFriction) {
    for_many_numbers([](Draw& d) {
        const Round ball = d.round();
        const double left = d.between(0.2, 1.2);
        const double right = d.between(0.2, 1.2);
        const double mu = d.one_of({0, 0.3, 1});
        const std::vector<Wall> walls{{{}, 50.0 * direction(right), {mu, mu}},
                                      {{}, 50.0 * direction(pi - left), {mu, mu}}};
        const auto run =
            solved(d.scene(walls, {.shape = ball, .start = OnWall{0, ball.radius * std::tan((left + right) / 2)}}));
        const Sample sample = run.sample(5);
        ASSERT_EQ(sample.contacts.size(), 2U);
        for (const ContactForce& contact : sample.contacts) {
            const double share = std::sin(contact.wall == 0 ? left : right) / std::sin(left + right);
            EXPECT_CLOSE(contact.normal_force, d.mass * d.g * share, closed_form);
        }
    });
}

}  // namespace
}  // namespace linelab
