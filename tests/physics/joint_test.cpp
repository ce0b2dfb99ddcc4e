#include <gmock/gmock.h>

#include "physics/problems.hpp"

namespace linelab {
namespace {

constexpr Source the_rope{SourceKind::rope, 0};
constexpr Source the_hinge{SourceKind::hinge, 0};

/// A bob at this angle from straight down, on a rope from the origin.
Scene pendulum(Draw& d, double size, double angle, Vec2 velocity = {}, double duration = 10) {
    Scene scene =
        d.scene({}, {.shape = Particle{}, .start = FreeStart{size * direction(angle - pi / 2), 0, velocity}}, duration);
    scene.ropes = {{{Place{}, Place{0}}}};
    return scene;
}

TEST(Rope, SwingsWithTheExactPeriodAHundredTimes) {
    for_many_numbers([](Draw& d) {
        const double size = d.spread(0.05, 20);
        const double amplitude = d.between(0.01, pi / 2);
        const double period = 4 * std::sqrt(size / d.g) * std::comp_ellint_1(std::sin(amplitude / 2));
        const Sample sample = solved(pendulum(d, size, amplitude, {}, 101 * period)).sample(100.25 * period);
        EXPECT_CLOSE(sample.state.position.x / size, 0.0, integrated);
        EXPECT_CLOSE(sample.tension.y, d.mass * d.g * (3 - 2 * std::cos(amplitude)), integrated);
    });
}

TEST(Rope, KeepsItsLengthAndItsEnergyForAnHour) {
    Draw d(1);
    d.g = 9.81;
    const Sample sample = solved(pendulum(d, 0.5, pi / 2, {}, 3600)).sample(3600);
    EXPECT_NEAR(length(sample.state.position), 0.5, closed_form);
    EXPECT_NEAR(sample.energy.mechanical() / (d.mass * d.g * 0.5), 0, integrated);
}

/// Above the level it goes slack where sin θ = (v₀² / g L − 2) / 3. A rod goes on over the top, and pushes.
TEST(Rope, GoesSlackWhereARodPushes) {
    for_many_numbers([](Draw& d) {
        const double size = d.spread(0.1, 5);
        const double froude = d.between(4.1, 4.9);
        Scene scene = pendulum(d, size, 0, {std::sqrt(froude * d.g * size), 0}, 30);
        EXPECT_CLOSE(first_event(solved(scene), EventKind::lift_off).point.y, size * (froude - 2) / 3, integrated);
        scene.ropes[0].rigid = true;
        const auto run = solved(scene);
        const double top = time_when(run, [&](double t) { return run.distance_at(t) >= pi * size; });
        EXPECT_CLOSE(run.sample(top).tension.y, d.mass * d.g * (5 - froude), integrated);
    });
}

TEST(Rope, JerksAwayTheSpeedAlongIt) {
    for_many_numbers([](Draw& d) {
        const double angle = d.between(0.1, 1.4);
        const double e = d.between(0, 1);
        Scene scene = pendulum(d, 2 * std::sin(angle), pi / 2);
        scene.ropes[0].length = 2;
        scene.ropes[0].restitution = e;
        const auto run = solved(scene);
        const Event& jerk = first_event(run, EventKind::impact);
        const double along = std::sqrt(4 * d.g * std::cos(angle)) * std::cos(angle);
        EXPECT_EQ(jerk.source, the_rope);
        EXPECT_CLOSE(length(jerk.impulse), d.mass * (1 + e) * along, closed_form);
        EXPECT_CLOSE(run.sample(jerk.time).energy.impact_heat, d.mass * (1 - e * e) * along * along / 2, closed_form);
    });
}

TEST(Rope, AndAnotherHoldAWeightBetweenThem) {
    for_many_numbers([](Draw& d) {
        const double left = d.between(0.01, 1.5);
        const double right = d.between(0.01, 1.5);
        Scene scene = d.scene({}, {.shape = Particle{}});
        scene.ropes = {{{{{}, 3.0 * direction(pi - left)}, {0}}}, {{{0}, {{}, 2.0 * direction(right)}}}};
        const Sample sample = solved(scene).sample(5);
        EXPECT_EQ(sample.motion, Motion::resting);
        EXPECT_CLOSE(length(force_from(sample, the_rope)), d.mass * d.g * std::cos(right) / std::sin(left + right),
                     closed_form);
    });
}

TEST(Rope, ThroughARingLetsItSettleAtTheFootOfAnEllipse) {
    for_many_numbers([](Draw& d) {
        const Vec2 start{d.between(-1, 1), d.between(-3, -1)};
        Scene scene = d.scene({}, {.shape = Particle{}, .start = FreeStart{start}, .drag = 2 * d.mass}, 400);
        scene.ropes = {{{{{}, {-1, 0}}, {0}, {{}, {1, 0}}}}};
        const double half = (distance(start, {-1, 0}) + distance(start, {1, 0})) / 2;
        EXPECT_CLOSE(solved(scene).state_at(400).position.y, -std::sqrt(half * half - 1), integrated);
    });
}

TEST(Rope, StopsAnEndThatReachesAPulley) {
    for_many_numbers([](Draw& d) {
        const double speed = std::sqrt(2 * d.g * d.between(1.5, 3));
        Scene scene = d.scene({}, {.shape = Particle{}, .start = FreeStart{{0, -1}, 0, {0, speed}}});
        scene.ropes = {{{{0}, {}, {{}, {5, 0}}}}};
        const auto run = solved(scene);
        const Event& stop = first_event(run, EventKind::impact);
        EXPECT_CLOSE(stop.after.position.y, 0.0, integrated);
        EXPECT_CLOSE(stop.after.velocity.y, 0.0, closed_form);
    });
}

TEST(Rope, OnAReelLetsAYoYoDown) {
    for_many_numbers([](Draw& d) {
        const Round wheel = d.round();
        const double k = inertia_factor(wheel);
        Scene scene = d.scene({}, {.shape = wheel, .start = FreeStart{{wheel.radius, -3}}}, 60);
        scene.ropes = {{{Place{}, {0, {}, Rim::counterclockwise}}}};
        const Sample sample = solved(scene).sample(60);
        EXPECT_CLOSE(sample.state.velocity.y, -60 * d.g / (1 + k), closed_form);
        EXPECT_CLOSE(sample.state.spin * wheel.radius, -60 * d.g / (1 + k), closed_form);
        EXPECT_CLOSE(sample.tension.y, d.mass * d.g * k / (1 + k), closed_form);
    });
}

/// A rod of length L about the origin, at this angle.
Scene hinged_rod(Draw& d, double size, double angle, std::vector<Wall> walls = {}) {
    Scene scene = d.scene(std::move(walls),
                          {.shape = Rod{size}, .start = FreeStart{size / 2 * direction(angle), degrees(angle)}}, 30);
    scene.hinges = {{}};
    return scene;
}

TEST(Hinge, BearsAQuarterOfALevelRodAndThenFiveHalves) {
    for_many_numbers([](Draw& d) {
        const double size = d.spread(0.1, 10);
        const auto run = solved(hinged_rod(d, size, 0));
        const double quarter = std::sqrt(2 * size / (3 * d.g)) * std::comp_ellint_1(std::sqrt(0.5));
        EXPECT_CLOSE(force_from(run.sample(0), the_hinge).y, d.mass * d.g / 4, closed_form);
        EXPECT_CLOSE(force_from(run.sample(5 * quarter), the_hinge).y, d.mass * d.g * 2.5, integrated);
    });
}

TEST(Hinge, OnTheFloorLetsARodFallAndBounce) {
    for_many_numbers([](Draw& d) {
        const double size = d.spread(0.5, 5);
        const double angle = d.between(0.2, 1.4);
        const double e = d.between(0.1, 0.9);
        const auto run = solved(hinged_rod(d, size, angle, {floor_of({0.5, 0.5, e})}));
        const Event& hit = first_event(run, EventKind::impact);
        EXPECT_CLOSE(-hit.before.spin * size, std::sqrt(3 * d.g * size * std::sin(angle)), integrated);
        EXPECT_CLOSE(hit.after.spin, -e * hit.before.spin, closed_form);
    });
}

TEST(Hinge, AndACableHoldABoom) {
    for_many_numbers([](Draw& d) {
        const double cable = d.between(0.2, 1.4);
        Scene scene = hinged_rod(d, 2, 0);
        scene.ropes = {{{{0, {1, 0}}, {{}, {0, 2 * std::tan(cable)}}}}};
        const Sample sample = solved(scene).sample(1);
        EXPECT_CLOSE(length(sample.tension), d.mass * d.g / 2 / std::sin(cable), closed_form);
        EXPECT_CLOSE(force_from(sample, the_hinge).x, d.mass * d.g / 2 / std::tan(cable), closed_form);
    });
}

TEST(Hinge, KeepsAngularMomentumWhenItCatchesAMovingRod) {
    for_many_numbers([](Draw& d) {
        Scene scene = hinged_rod(d, 2, 0);
        std::get<FreeStart>(scene.bodies[0].start).velocity = {d.between(-3, 3), 4};
        EXPECT_CLOSE(solved(scene).state_at(0).spin, 3.0, closed_form);
    });
}

InitialConditions carried(const linelab::Run& run, double time) {
    const Sample sample = run.sample(time);
    const Energy& energy = sample.energy;
    return {time, sample.state, energy.heat, energy.work, energy.impact_heat, run.distance_at(time), sample.approach};
}

linelab::Run finished(const Scene& scene, const InitialConditions& initial) {
    linelab::Run run = resumed(scene, initial);
    EXPECT_EQ(run.solve(), RunStatus::complete);
    return run;
}

TEST(Resuming, WithNoEditChangesNothing) {
    for_many_numbers([](Draw& d) {
        Scene loop = d.scene(
            {}, {.shape = d.chance(0.5) ? Shape{Particle{}} : Round{}, .start = OnTrack{0, 1, std::sqrt(7 * d.g)}}, 4);
        loop.tracks = {{{-2, 0}, 0, {}, {{2}, {0, 1, 360}, {200}}}};
        Scene sprung = hinged_rod(d, 2, -1);
        sprung.springs = {{{{}, {3, 3}}, {0, {1, 0}}, 3 * d.mass, {}, d.mass}};
        Scene yo_yo = d.scene({}, {.shape = Round{}, .start = FreeStart{{1, -3}}});
        yo_yo.ropes = {{{Place{}, {0, {}, Rim::counterclockwise}}}};
        for (const Scene& scene : {loop, sprung, yo_yo, pendulum(d, 1, 1)}) {
            const auto whole = solved(scene);
            const auto rest = finished(scene, carried(whole, d.between(0, 8) / std::sqrt(7 * d.g)));
            EXPECT_CLOSE(distance(rest.state_at(4).position, whole.state_at(4).position), 0.0, integrated);
            EXPECT_CLOSE(rest.distance_at(4), whole.distance_at(4), integrated);
            EXPECT_CLOSE(rest.sample(4).energy.heat, whole.sample(4).energy.heat, integrated);
        }
    });
}

TEST(Resuming, OnAShorterRopeOrAMovedHingePutsTheBodyBackAndCountsTheWork) {
    for_many_numbers([](Draw& d) {
        Scene swing = pendulum(d, 2, 1);
        Scene rod = hinged_rod(d, 2, -1);
        const std::array before{solved(swing), solved(rod)};
        swing.ropes[0].length = d.between(0.5, 1.9);
        rod.hinges[0].at = d.between(0.1, 1.5) * direction(-1);
        const std::array after{finished(swing, carried(before[0], 1)), finished(rod, carried(before[1], 1))};
        EXPECT_LE(length(after[0].state_at(1).position), *swing.ropes[0].length + closed_form);
        EXPECT_CLOSE(distance(after[1].state_at(5).position, rod.hinges[0].at), std::abs(1 - length(rod.hinges[0].at)),
                     closed_form);
        for (const std::size_t i : {0U, 1U}) {
            const Energy end = after[i].sample(5).energy;
            EXPECT_CLOSE((end.total() - end.work) / d.mass, before[i].sample(0).energy.total() / d.mass, integrated);
        }
    });
}

TEST(Resuming, OnARopeThatCannotReachRoundAWallSaysSo) {
    Scene scene{.walls = {floor_of({})}, .bodies = {{.shape = Particle{}, .start = FreeStart{{0, -1}}}}};
    scene.ropes = {{{{{}, {0, 3}}, {0}}, 2}};
    linelab::Run run = resumed(scene, {1, {{0, -1}}});
    EXPECT_EQ(run.solve(), RunStatus::failed);
    EXPECT_THAT(run.why_ended_early(), testing::HasSubstr("cannot reach"));
}

}  // namespace
}  // namespace linelab
