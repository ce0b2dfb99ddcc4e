// Bodies of one lane that hit, rest, roll and slide on each other.
#include "physics/problems.hpp"

namespace linelab {
namespace {

Body at(Shape shape, double mass, Vec2 position, Vec2 velocity = {}, double angle_deg = 0) {
    return {.shape = std::move(shape), .mass = mass, .start = FreeStart{position, angle_deg, velocity}, .lane = 1};
}

/// Every pair meets with that surface.
Scene scene_of(double gravity, double duration, std::vector<Wall> walls, std::vector<Body> bodies,
               Surface between = {}) {
    Scene scene{.gravity = gravity, .duration = duration, .walls = std::move(walls), .bodies = std::move(bodies)};
    for (std::size_t i = 0; i < scene.bodies.size(); ++i) {
        for (std::size_t j = 0; j < i; ++j)
            scene.contacts.push_back({i, j, {between.friction, between.static_friction, between.restitution}});
    }
    return scene;
}

Source body(std::size_t index) {
    return {SourceKind::body, index};
}

TEST(Hits, CartsOfAnyShapeKeepTheirMomentumAndShareTheHeat) {
    for_many_numbers([](Draw& d) {
        const double other = d.mass * d.spread(1e-3, 1e3);
        const double e = d.one_of({0, 1, d.between(0, 1)});
        const double u = d.between(1, 5);
        const auto cart = [&](double mass, double x, double speed) {
            return at(d.chance(0.3) ? Shape{Round{}} : Box{{d.between(0.5, 1), 0.5}}, mass, {x, 0.25}, {speed, 0});
        };
        const Scene scene = scene_of(d.g, 5, {floor_of({})}, {cart(d.mass, 0, u), cart(other, 3, -1)}, {0, 0, e});
        const auto runs = all_solved(scene);
        const double common = (d.mass * u - other) / (d.mass + other);
        EXPECT_CLOSE(runs[0].state_at(5).velocity.x, common - e * (u - common), closed_form);
        EXPECT_CLOSE(runs[1].state_at(5).velocity.x, common + e * (common + 1), closed_form);
        const double heat = (1 - e * e) * d.mass * other / (d.mass + other) * (u + 1) * (u + 1) / 2;
        for (const linelab::Run& run : runs)
            EXPECT_NEAR(run.sample(5).energy.heat, heat / 2, closed_form * d.mass * u * u);
        EXPECT_EQ(first_event(runs[0], EventKind::impact).source, body(1));
    });
}

TEST(Hits, EqualPucksPartAtARightAngle) {
    for_many_numbers([](Draw& d) {
        const Round puck = d.round();
        const double angle = d.between(0.05, 1.5);
        const Vec2 start{-3 * puck.radius, -2 * puck.radius * std::sin(angle)};
        const auto runs =
            all_solved(scene_of(0, 10, {}, {at(puck, d.mass, start, {1, 0}), at(puck, d.mass, {})}, {0, 0, 1}));
        EXPECT_NEAR(distance(runs[1].state_at(10).velocity, std::cos(angle) * direction(angle)), 0, closed_form);
        EXPECT_NEAR(dot(runs[0].state_at(10).velocity, runs[1].state_at(10).velocity), 0, closed_form);
    });
}

TEST(Hits, ACradleSendsOnAsManyBallsAsCameHoweverSlowly) {
    for_many_numbers([](Draw& d) {
        const double speed = d.spread(1e-3, 10);
        const int count = d.whole(3, 12);
        const int coming = d.whole(1, count - 1);
        const double gap = d.one_of({0, 0, 1e-6});
        std::vector<Body> balls;
        balls.reserve(static_cast<std::size_t>(count));
        for (int i = 0; i < count; ++i)
            balls.push_back(at(Round{RoundKind::sphere, 0.5}, d.mass, {i * (1 + gap) - (i < coming ? 0.1 : 0), 0.5},
                               {i < coming ? speed : 0, 0}));
        const auto runs = all_solved(scene_of(d.one_of({0, d.g}), 0.2 / speed, {floor_of({})}, balls, {0, 0, 1}));
        for (int i = 0; const linelab::Run& run : runs)
            EXPECT_NEAR(run.state_at(0.2 / speed).velocity.x / speed, i++ >= count - coming ? 1 : 0, closed_form);
    });
}

TEST(Hits, AHangingCradleSwingsItsLastBallAsHighAsTheFirstWas) {
    for_many_numbers([](Draw& d) {
        const double angle = d.between(0.01, 1.2);
        Scene scene = scene_of(d.g, 2 * pi / std::sqrt(d.g), {},
                               std::vector(5, at(Round{RoundKind::sphere, 0.05}, d.mass, {})), {0, 0, 1});
        for (std::size_t i = 0; i < 5; ++i) {
            const Vec2 tie{0.1 * static_cast<double>(i), 1};
            scene.bodies[i].start = FreeStart{tie + direction(-pi / 2 - (i == 0 ? angle : 0))};
            scene.ropes.push_back({{{{}, tie}, {i}}});
        }
        const auto runs = all_solved(scene);
        const double half_swing = 2 * first_event(runs[4], EventKind::impact).time;
        EXPECT_NEAR(runs[4].state_at(half_swing).position.y, 1 - std::cos(angle), integrated);
        EXPECT_NEAR(runs[2].state_at(half_swing).position.x, 0.2, integrated);
    });
}

TEST(Hits, ThreeBallsThatWouldHitWithoutEndGoOnTogether) {
    for_many_numbers([](Draw& d) {
        const Round ball{RoundKind::disc, 0.5};
        const Scene scene = scene_of(
            0, 10, {},
            {at(ball, d.mass, {-2, 0}, {3, 0}), at(ball, d.mass, {}), at(ball, d.mass, {d.one_of({1, 1.1}), 0})},
            {0, 0, d.between(0.01, 7 - 4 * std::sqrt(3))});
        for (const linelab::Run& run : all_solved(scene)) {
            EXPECT_NEAR(run.state_at(10).velocity.x, 1, integrated);
            EXPECT_LT(run.events().size(), 100U);
        }
    });
}

TEST(Hits, ABallisticPendulumRisesByItsMomentum) {
    for_many_numbers([](Draw& d) {
        const double bullet = d.mass * d.spread(1e-3, 0.1);
        const double rise = d.between(0.05, 0.9);
        const double speed = (1 + d.mass / bullet) * std::sqrt(2 * d.g * rise);
        Scene scene = scene_of(d.g, 2 * pi / std::sqrt(d.g), {},
                               {at(Box{{0.4, 0.2}}, d.mass, {}), at(Particle{}, bullet, {-0.2, 0}, {speed, 0})});
        scene.contacts[0].sticks = true;
        for (const double x : {-0.2, 0.2}) scene.ropes.push_back({{{{}, {x, 1}}, {0, {x, 0}}}});
        const auto runs = all_solved(scene);
        const double top = time_when(runs[0], [&](double t) { return runs[0].state_at(t).velocity.x < 0; });
        EXPECT_NEAR(runs[1].state_at(top).position.y, rise, integrated);
    });
}

TEST(Hits, PuttyOnARodSpinsItAboutTheirCommonCentre) {
    for_many_numbers([](Draw& d) {
        const double putty = d.mass * d.spread(0.01, 100);
        const double y = d.between(-0.99, 0.99);
        const Shape shape = d.chance(0.5) ? Shape{Particle{}} : Round{RoundKind::sphere, 0.1};
        Scene scene = scene_of(0, 5, {}, {at(Rod{2}, d.mass, {}, {}, 90), at(shape, putty, {-1, y}, {2, 0})});
        scene.contacts[0].sticks = true;
        const double reduced = d.mass * putty / (d.mass + putty);
        const double inertia =
            d.mass / 3 + inertia_of(scene.bodies[1]) + reduced * (y * y + std::pow(reach_of(shape), 2));
        EXPECT_CLOSE(all_solved(scene)[0].state_at(5).spin, -2 * reduced * y / inertia, closed_form);
    });
}

TEST(Hits, ParticlesMeetOnOneTrackEvenRoundACurve) {
    for_many_numbers([](Draw& d) {
        const double other = d.mass * d.spread(0.1, 10);
        const double e = d.one_of({0, 0.5, 1});
        Scene scene =
            scene_of(d.g, 3 / std::sqrt(d.g), {}, {at(Particle{}, d.mass, {}), at(Particle{}, other, {})}, {0, 0, e});
        scene.tracks = {{{-1, 1}, -90, {}, {{0, 1, 180}}}};
        scene.bodies[0].start = OnTrack{0, 0};
        scene.bodies[1].start = OnTrack{0, pi / 2};
        const Event hit = first_event(all_solved(scene)[1], EventKind::impact);
        EXPECT_CLOSE(hit.after.velocity.x, (1 + e) * d.mass / (d.mass + other) * std::sqrt(2 * d.g), integrated);
    });
}

TEST(Hits, AParticleOnTheFloorDoesNotGoUnderABox) {
    const auto runs = all_solved(
        scene_of(9.81, 2, {floor_of({})}, {at(Particle{}, 1, {-2, 0}, {3, 0}), at(Box{{2, 0.1}}, 2, {0, 0.05})}));
    EXPECT_NEAR(runs[0].state_at(2).velocity.x + 2 * runs[1].state_at(2).velocity.x, 3, closed_form);
    EXPECT_NEAR(runs[1].state_at(2).velocity.x, 1, 0.01);
}

TEST(Hits, NeverHappenBetweenLanes) {
    Scene scene = scene_of(0, 2, {}, {at(Box{}, 1, {-2, 0}, {3, 0}), at(Box{}, 1, {}), at(Box{}, 1, {2, 0})});
    scene.bodies[1].lane = 2;
    const auto runs = all_solved(scene);
    EXPECT_EQ(runs[1].state_at(2).position, Vec2{});
    EXPECT_NEAR(runs[2].state_at(2).velocity.x, 1.5, closed_form);
}

TEST(Stacks, StandForAnHourWhateverTheMassesEvenOnASlope) {
    for_many_numbers([](Draw& d) {
        const double slope = d.one_of({0, d.between(0, 0.1)});
        std::vector<Body> boxes;
        double above = 0;
        for (int i = d.whole(1, 9); i >= 0; --i) {
            const Vec2 place = rotated(Vec2{d.one_of({0, 0, 0.05}), 0.1 + 0.2 * i}, slope);
            above += boxes.emplace_back(at(Box{{1, 0.2}}, d.spread(1, 1e6), place, {}, degrees(slope))).mass;
        }
        const auto runs = all_solved(scene_of(d.g, 3600, {incline_of(slope, {0.5, 0.5})}, boxes, {0.5, 0.5}));
        for (const linelab::Run& run : runs) EXPECT_EQ(run.rest_time(), 0.0);
        EXPECT_CLOSE(force_from(runs.back().sample(3600), {SourceKind::wall}).y, above * d.g, closed_form);
    });
}

TEST(Stacks, AHeavyBoxDroppedOnALightOneStopsOnTopOfIt) {
    for_many_numbers([](Draw& d) {
        const Surface surface{0.4, 0.4, d.one_of({0, 0.3})};
        const auto runs = all_solved(
            scene_of(d.g, 5, {floor_of(surface)},
                     {at(Box{}, 1, {0, 0.25}), at(Box{}, d.spread(1, 1e6), {d.between(-0.3, 0.3), 1.5})}, surface));
        EXPECT_TRUE(runs[1].rest_time().has_value());
        EXPECT_NEAR(runs[1].state_at(5).position.y, 0.75, 1e-8);
    });
}

TEST(Stacks, TheHarmonicOverhangStandsAndAnyMoreFalls) {
    for (const double reach : {0.999, 1.001}) {
        std::vector<Body> bricks;
        double edge = 0;
        for (int i = 5; i > 0; --i)
            bricks.push_back(at(Box{{1, 0.1}}, 1, {(edge += reach / (2 * i)) - 0.5, 0.55 - 0.1 * i}));
        const auto runs = simulate_all(scene_of(9.81, 0.1, {{{-2, 0}, {0, 0}, {0.5, 0.5}}}, bricks, {0.5, 0.5}));
        EXPECT_EQ(runs[4].rest_time().has_value(), reach < 1);
    }
}

TEST(Stacks, TwoBoxesThatFillAShaftAreNotClamped) {
    const std::vector<Wall> shaft{{{-1, -10}, {-1, 10}, {1, 1}}, {{1, -10}, {1, 10}, {1, 1}}};
    const auto runs = all_solved(scene_of(9.81, 1, shaft, {at(Box{}, 1, {-0.5, 0}), at(Box{}, 2, {0.5, 0})}, {1, 1}));
    EXPECT_NEAR(runs[0].state_at(1).velocity.y, -9.81, closed_form);
}

TEST(Stacks, TheUpperBoxRidesUntilFrictionFails) {
    for_many_numbers([](Draw& d) {
        const Surface between{d.between(0.1, 0.4), d.between(0.5, 0.8)};
        const double floor = d.one_of({0, 0.2});
        const double lower = d.mass * d.spread(0.01, 100);
        const double a = between.static_friction * d.g * d.one_of({0.5, 0.9999, 1.0001, 2});
        const Body upper = d.chance(0.5) ? at(Box{{1, 0.1}}, d.mass, {0, 0.15}) : at(Particle{}, d.mass, {0, 0.1});
        Scene scene =
            scene_of(d.g, 0.1, {floor_of({floor, floor})}, {upper, at(Box{{100, 0.1}}, lower, {0, 0.05})}, between);
        scene.bodies[1].force.x = (d.mass + lower) * (a + floor * d.g);
        const Sample sample = all_solved(scene)[0].sample(0.1);
        const bool rides = a < between.static_friction * d.g;
        EXPECT_CLOSE(sample.acceleration.x, rides ? a : between.friction * d.g, closed_form);
        EXPECT_EQ(sample.motion, rides ? Motion::carried : Motion::sliding);
    });
}

TEST(Sliding, ABlockDrivesALooseWedgeBack) {
    for_many_numbers([](Draw& d) {
        const double slope = d.between(0.2, 1);
        const double wedge = d.mass * d.spread(0.5, 100);
        const Vec2 top = 100.0 * direction(slope);
        const bool is_box = d.chance(0.5);
        const Body block = at(is_box ? Shape{Box{}} : Particle{}, d.mass, rotated(Vec2{60, is_box ? 0.25 : 0}, slope),
                              {}, degrees(slope));
        const Body ramp = at(Polygon{{{0, 0}, {top.x, 0}, top}}, wedge, {2 * top.x / 3, top.y / 3});
        const double sine = std::sin(slope);
        EXPECT_CLOSE(all_solved(scene_of(d.g, 1, {floor_of({})}, {block, ramp}))[1].state_at(1).velocity.x,
                     d.mass * d.g * sine * std::cos(slope) / (wedge + d.mass * sine * sine), closed_form);
    });
}

TEST(Sliding, OneBlockPushesTheNext) {
    for_many_numbers([](Draw& d) {
        const double mu = d.between(0, 0.5);
        const double other = d.mass * d.spread(0.01, 100);
        const bool are_boxes = d.chance(0.5);
        const auto block = [&](double mass, double x) {
            return are_boxes ? at(Box{{1, 0.2}}, mass, {x, 0.1}) : at(Particle{}, mass, {x / 100, 0});
        };
        Scene scene = scene_of(d.g, 2, {floor_of({mu, mu})}, {block(d.mass, 0), block(other, 1)});
        scene.bodies[0].force.x = (d.mass + other) * (2 + mu * d.g);
        EXPECT_CLOSE(force_from(all_solved(scene)[1].sample(2), body(0)).x / other, 2 + mu * d.g, closed_form);
    });
}

TEST(Rolling, ABallLagsOnAPlankThatIsPulled) {
    for_many_numbers([](Draw& d) {
        const Round ball = d.round();
        const double plank = d.mass * d.spread(0.5, 10);
        const double share = inertia_factor(ball) / (1 + inertia_factor(ball));
        Scene scene =
            scene_of(d.g, 2, {floor_of({})},
                     {at(ball, d.mass, {0, 0.1 + ball.radius}), at(Box{{40, 0.1}}, plank, {0, 0.05})}, {1, 1});
        scene.bodies[1].force.x = plank + share * d.mass;
        const auto runs = all_solved(scene);
        EXPECT_CLOSE(runs[1].state_at(2).velocity.x, 2.0, closed_form);
        EXPECT_CLOSE(runs[0].state_at(2).velocity.x, 2 * share, closed_form);
    });
}

TEST(Balance, ASeeSawHoldsWeightsInInverseProportion) {
    for_many_numbers([](Draw& d) {
        const double ratio = d.between(1, 3);
        const double excess = d.one_of({0, 0.01});
        Scene scene = scene_of(d.g, 0.1, {},
                               {at(Rod{4}, d.mass, {}), at(Particle{}, d.mass * ratio, {-0.5, 0}),
                                at(Box{{0.2, 0.2}}, d.mass, {0.5 * ratio + excess, 0.1})},
                               {1, 1});
        scene.hinges = {{{}, 0}};
        const auto runs = all_solved(scene);
        EXPECT_EQ(runs[0].rest_time().has_value(), excess == 0);
        if (excess == 0) {
            EXPECT_CLOSE(force_from(runs[0].sample(0.1), {SourceKind::hinge}).y / d.mass, (2 + ratio) * d.g,
                         closed_form);
        }
    });
}

}  // namespace
}  // namespace linelab
