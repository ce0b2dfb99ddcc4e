#include "physics/scene/track.hpp"

#include "physics/problems.hpp"

namespace linelab {
namespace {

TEST(Particle, KeepsItsSpeedAtTheFootOfARamp) {
    for_many_numbers([](Draw& d) {
        const double slope = d.between(0.3, 1.5);
        const double mu = d.between(0.05, 0.25);
        const double along = d.between(1, 10);
        const std::vector<Wall> walls{{{}, 50.0 * direction(slope), {mu, mu, 0.5}}, {{-500, 0}, {}, {mu, mu, 0.5}}};
        const auto run = solved(d.scene(walls, {.shape = Particle{}, .start = OnWall{0, along}}, 100));
        const double slide = along * (std::sin(slope) - mu * std::cos(slope)) / mu;
        EXPECT_CLOSE(run.state_at(100).position.x, -slide, closed_form);
        EXPECT_CLOSE(run.distance_at(100), along + slide, closed_form);
        EXPECT_EQ(run.sample(100).energy.impact_heat, 0);
    });
}

TEST(Particle, ComesToRestInARoughValleyAfterThePathThatItsEnergyPaysFor) {
    for_many_numbers([](Draw& d) {
        const double slope = d.between(0.3, 0.7);
        const double mu = d.between(0.05, 0.25);
        const std::vector<Wall> walls{{{}, 9.0 * direction(slope), {mu, mu}},
                                      {{}, 9.0 * direction(pi - slope), {mu, mu}}};
        const auto run = solved(d.scene(walls, {.shape = Particle{}, .start = OnWall{0, 3}}, 600));
        EXPECT_EQ(run.sample(600).motion, Motion::resting);
        EXPECT_CLOSE(run.distance_at(600), 3 * std::tan(slope) / mu, integrated);
    });
}

TEST(Particle, HitsAHollowOfAQuarterTurnOrMore) {
    for_many_numbers([](Draw& d) {
        const double e = d.between(0, 1);
        const std::vector<Wall> walls{{{-9, 0}, {}}, {{}, {0, 9}, {0, 0, e}}};
        const auto run = solved(d.scene(walls, {.shape = Particle{}, .start = OnWall{0, 8, 2}}, 2));
        EXPECT_CLOSE(run.state_at(2).position.x, -3 * e, closed_form);
    });
}

TEST(Particle, FliesOffABrowAndOffABareEnd) {
    for_many_numbers([](Draw& d) {
        const double speed = d.between(0.5, 5);
        const double slope = d.between(0.2, 1);
        std::vector<Wall> walls{{{-1, 0}, {}}, {{}, 500.0 * direction(-slope)}};
        const double flight = 2 * speed * std::tan(slope) / d.g;
        const Body body{.shape = Particle{}, .start = OnWall{0, 0, speed}};
        EXPECT_CLOSE(first_event(solved(d.scene(walls, body, 30)), EventKind::impact).time, 1 / speed + flight,
                     closed_form);
        walls.pop_back();
        EXPECT_CLOSE(solved(d.scene(walls, body)).state_at(1 / speed + 2).position.y, -2 * d.g, closed_form);
    });
}

TEST(Particle, StaysOnTheSideOfAWallThatItCameFrom) {
    for_many_numbers([](Draw& d) {
        const Body body{.shape = Particle{}, .start = FreeStart{{0, -1}, 0, {1, 0}}, .force = {0, 2 * d.mass * d.g}};
        const Sample sample = solved(d.scene({floor_of({0, 0, d.between(0, 0.5)})}, body, 20)).sample(20);
        EXPECT_CLOSE(sample.state.position.y, 0.0, closed_form);
        EXPECT_CLOSE(sample.normal.y, -d.mass * d.g, closed_form);
    });
}

TEST(Rod, FallsFlatAndStaysOnTheFloor) {
    for_many_numbers([](Draw& d) {
        const double size = d.spread(0.5, 8);
        const double elevation = d.between(0.4, 1.4);
        const Body body{.shape = Rod{size}, .start = FreeStart{size / 2 * direction(elevation), -degrees(elevation)}};
        const auto run = solved(d.scene({floor_of({}), {{0, 0}, {0, 10}}}, body, 20));
        EXPECT_CLOSE(first_event(run, EventKind::lift_off).before.position.y, size / 3 * std::sin(elevation),
                     integrated);
        EXPECT_CLOSE(run.state_at(20).position.y, 0.0, closed_form);
        EXPECT_CLOSE(run.sample(20).normal.y, d.mass * d.g, closed_form);
    });
}

TEST(Rod, OnTwoPostsSharesItsWeightByTheLever) {
    for_many_numbers([](Draw& d) {
        const double left = d.between(0.1, 1.9);
        const double right = d.between(0.1, 1.9);
        const std::vector<Wall> posts{{{-left, -1}, {-left, 0}}, {{right, -1}, {right, 0}, {0.5, 0.5}}};
        const Sample sample =
            solved(d.scene(posts, {.shape = Rod{4}, .start = FreeStart{{0, d.one_of({0, 1})}}})).sample(9);
        EXPECT_CLOSE(force_from(sample, {SourceKind::wall, 0}).y, d.mass * d.g * right / (left + right), closed_form);
    });
}

Scene loop_the_loop(Draw& d, double radius, Body body, Surface surface = {}) {
    Scene scene = d.scene({}, std::move(body), 30);
    scene.tracks = {{{-10, 0}, 0, surface, {{10}, {0, radius, 360}, {2000}}}};
    return scene;
}

/// At the top, N = m (v² / (R − r) − g); and rolling keeps ½ (1 + k) v² + g y.
TEST(Track, TakesABallRoundALoopAndOutAtTheFarSide) {
    for_many_numbers([](Draw& d) {
        const Round ball = d.round();
        const double path = ball.radius * d.between(0.5, 3);
        const double at_top = d.g * path * d.between(2, 5);
        const double speed = std::sqrt(at_top + 4 * d.g * path / (1 + inertia_factor(ball)));
        const Body body{.shape = ball, .start = OnTrack{0, 0, speed}, .starts_rolling = true};
        const auto run = solved(loop_the_loop(d, path + ball.radius, body, {2, 2}));
        const double top = time_when(run, [&](double t) { return run.distance_at(t) >= 10 + pi * path; });
        EXPECT_CLOSE(run.sample(top).normal.y, -d.mass * (at_top / path - d.g), integrated);
        EXPECT_CLOSE(run.state_at(30).velocity.x, speed, integrated);
        EXPECT_TRUE(run.events().empty());
    });
}

/// It leaves at φ from the top where v² = g R cos φ, and lands at 3 φ on the other side.
TEST(Track, DropsASlowParticleInsideALoop) {
    for_many_numbers([](Draw& d) {
        const double radius = d.spread(0.1, 5);
        const double angle = d.between(0.1, 1);
        const double speed = std::sqrt(d.g * radius * (2 + 3 * std::cos(angle)));
        const auto run = solved(loop_the_loop(d, radius, {.shape = Particle{}, .start = OnTrack{0, 9, speed}}));
        EXPECT_CLOSE(first_event(run, EventKind::lift_off).point.x, radius * std::sin(angle), integrated);
        EXPECT_CLOSE(first_event(run, EventKind::impact).point.y, radius * (1 + std::cos(3 * angle)), integrated);
    });
}

TEST(Track, LetsABoxThroughALoopWithAllItsEnergy) {
    for_many_numbers([](Draw& d) {
        const double radius = d.between(1, 3);
        const double speed = std::sqrt(d.g * radius * d.between(7, 12));
        const auto run = solved(loop_the_loop(d, radius, {.shape = Box{{0.3, 0.1}}, .start = OnTrack{0, 9, speed}}));
        EXPECT_CLOSE(run.state_at(30).velocity.x, speed, integrated);
        EXPECT_CLOSE(run.state_at(30).angle, 2 * pi, integrated);
    });
}

/// With no gravity N = m v² / R, so the speed falls as exp(−µ θ).
TEST(Track, ThatIsARingKeepsAParticleGoingRound) {
    for_many_numbers([](Draw& d) {
        d.g = 0;
        const double radius = d.spread(0.1, 5);
        const double mu = d.between(0.01, 0.1);
        Scene scene = d.scene({}, {.shape = Particle{}, .start = OnTrack{0, 0, 20}});
        scene.tracks = {{{}, d.between(0, 360), {mu, mu}, {{0, radius, 360}}}};
        const auto run = solved(scene);
        EXPECT_CLOSE(length(run.state_at(10).velocity), 20 / (1 + mu * 200 / radius), integrated);
        EXPECT_CLOSE(run.distance_at(10), radius / mu * std::log(1 + mu * 200 / radius), integrated);
    });
}

TEST(Track, ShedsAParticleFromADome) {
    for_many_numbers([](Draw& d) {
        const double radius = d.spread(0.1, 20);
        const double froude = d.between(0.001, 0.95);
        Scene scene = d.scene({}, {.shape = Particle{}, .start = OnTrack{0, 1, std::sqrt(froude * d.g * radius)}}, 60);
        scene.tracks = {{{-1, radius}, 0, {}, {{1}, {0, radius, -90}}}};
        EXPECT_CLOSE(first_event(solved(scene), EventKind::lift_off).point.y, radius * (2 + froude) / 3, integrated);
    });
}

TEST(Track, TakesAParticleUpFromAFloorThatItIsTangentTo) {
    for_many_numbers([](Draw& d) {
        const double height = d.between(0.1, 1.9);
        Scene scene =
            d.scene({floor_of({})}, {.shape = Particle{}, .start = OnWall{0, 2999, std::sqrt(2 * d.g * height)}});
        scene.tracks = {{{}, 0, {}, {{0, 2, 90}}}};
        const auto run = solved(scene);
        EXPECT_CLOSE(run.state_at(time_when(run, [&](double t) { return run.state_at(t).velocity.x < 0; })).position.y,
                     height, integrated);
        EXPECT_CLOSE(run.state_at(10).velocity.x, -std::sqrt(2 * d.g * height), integrated);
    });
}

TEST(Track, LaidAsAFilletOnTwoWallsTakesAnyShapeRoundWithNoHit) {
    for_many_numbers([](Draw& d) {
        const double slope = d.between(0.1, 1.2);
        const double radius = d.between(1, 4);
        const Surface surface{0, 0, d.between(0, 1)};
        const std::vector<Wall> walls{{{-3000, 0}, {d.one_of({0, 9}), 0}, surface},
                                      {{}, 200.0 * direction(slope), surface}};
        for (const Shape& shape : {Shape{Box{{0.8, 0.2}}}, Shape{Round{}}, Shape{Particle{}}, Shape{Rod{}}}) {
            const double speed = std::sqrt(2 * d.g * d.between(1, 8));
            Scene scene = d.scene(walls, {.shape = shape, .start = OnWall{0, 2995, speed}}, 100);
            scene.tracks = {{{-radius * std::tan(slope / 2), 0}, 0, surface, {{0, radius, degrees(slope)}}}};
            const auto run = solved(scene);
            // A long body that is fast cannot stop turning in time, and lifts a corner.
            const bool is_long = !corners_of(shape).empty();
            if (is_long && std::ranges::count(run.events(), EventKind::lift_off, &Event::kind) > 0) {
                EXPECT_LT(first_event(run, EventKind::lift_off).time, first_event(run, EventKind::impact).time);
                continue;
            }
            EXPECT_CLOSE(run.state_at(100).velocity.x, -speed, integrated) << "shape " << shape.index();
            EXPECT_EQ(std::ranges::count(run.events(), EventKind::impact, &Event::kind), 0)
                << "shape " << shape.index();
        }
    });
}

TEST(Track, IsHitByASideBetweenItsEnds) {
    for_many_numbers([](Draw& d) {
        const double radius = d.between(0.5, 2);
        const double e = d.between(0, 1);
        Scene scene = d.scene({}, {.shape = Box{{3, 0.2}}, .start = FreeStart{{0, radius + 1.1}}}, 2);
        scene.tracks = {{radius * direction(radians(120.0)), 30, {0, 0, e}, {{0, radius, -70}}}};
        const auto run = solved(scene);
        EXPECT_CLOSE(first_event(run, EventKind::impact).after.velocity.y, e * std::sqrt(2 * d.g), closed_form);
    });
}

/// A plank of thickness h that rolls on a log swings with ω² = m g (R − h / 2) / I about its underside.
TEST(Track, RocksAPlankOnALog) {
    for_many_numbers([](Draw& d) {
        const double radius = d.between(0.5, 2);
        const Box plank{{d.between(1, 3), d.between(0.02, 0.3)}};
        const double half = plank.size.y / 2;
        const double spin = 1e-4;
        Scene scene =
            d.scene({}, {.shape = plank, .start = FreeStart{{0, radius + half}, 0, {-spin * half, 0}}, .spin = spin});
        scene.tracks = {{{-radius, 0}, 90, {1, 1}, {{0, radius, -180}}}};
        const double pace = std::sqrt(d.g * (radius - half) / (dot(plank.size, plank.size) / 12 + half * half));
        EXPECT_CLOSE(solved(scene).state_at(5).angle * pace / spin, std::sin(5 * pace), 10 * integrated);
    });
}

TEST(Inertia, AsTypedSetsThePaceOfRolling) {
    for_many_numbers([](Draw& d) {
        const double k = d.between(0.05, 3);
        const Body body{.shape = Round{RoundKind::disc, 0.5}, .start = at_the_origin(), .inertia = k * d.mass / 4};
        EXPECT_CLOSE(length(solved(d.scene({incline_of(0.4, {1, 1})}, body)).state_at(2).velocity),
                     2 * d.g * std::sin(0.4) / (1 + k), closed_form);
    });
}

}  // namespace
}  // namespace linelab
