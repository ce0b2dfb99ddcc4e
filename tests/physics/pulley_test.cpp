// Bodies that are joined by ropes and hinges.
#include "physics/problems.hpp"

namespace linelab {
namespace {

/// Two weights on a rope over the given pulley.
Scene atwood(Draw& d, double other_mass, std::vector<Place> pulley) {
    Scene scene = d.scene({}, {.shape = Particle{}, .start = FreeStart{{-0.5, -100}}}, 2);
    scene.bodies.push_back({.shape = Particle{}, .mass = other_mass, .start = FreeStart{{0.5, -100}}});
    pulley.insert(pulley.begin(), {0});
    pulley.push_back({1});
    scene.ropes = {{pulley}};
    return scene;
}

TEST(Pulley, AnAtwoodMachineAtAnyRatioOfMasses) {
    for_many_numbers([](Draw& d) {
        const double other = d.mass * d.spread(1e-6, 1e6);
        const Sample sample = solved(atwood(d, other, {{{}, {-0.5, 0}}, {{}, {0.5, 0}}})).sample(2);
        EXPECT_CLOSE(sample.state.velocity.y, 2 * d.g * (other - d.mass) / (other + d.mass), closed_form);
        EXPECT_CLOSE(sample.tension.y / d.mass, 2 * other * d.g / (other + d.mass), closed_form);
    });
}

TEST(Pulley, AHeavyPulleyAddsHalfItsMass) {
    for_many_numbers([](Draw& d) {
        const double other = d.mass * d.spread(0.1, 10);
        const double wheel = d.mass * d.spread(0.1, 10);
        Scene scene = atwood(d, other, {{2, {}, Rim::clockwise}});
        scene.bodies.push_back({.shape = Round{RoundKind::disc, 0.5}, .mass = wheel});
        scene.hinges = {{{}, 2}};
        EXPECT_CLOSE(solved(scene).state_at(2).velocity.y, 2 * d.g * (other - d.mass) / (other + d.mass + wheel / 2),
                     closed_form);
    });
}

TEST(Pulley, AMovableOneHalvesTheForce) {
    for_many_numbers([](Draw& d) {
        const double load = d.mass * d.spread(0.1, 10);
        Scene scene = d.scene({}, {.shape = Particle{}, .start = FreeStart{{1, -200}}}, 1);
        scene.bodies.push_back({.shape = Particle{}, .mass = load, .start = FreeStart{{0, -200}}});
        scene.ropes = {{{{{}, {0, 1}}, {1}, {{}, {0, 0}}, {{}, {1, 0}}, {0}}}};
        const double rise = d.g * (2 * d.mass - load) / (4 * d.mass + load);
        const auto runs = all_solved(scene);
        EXPECT_CLOSE(runs[1].state_at(1).velocity.y, rise, closed_form);
        EXPECT_CLOSE(runs[0].state_at(1).velocity.y, -2 * rise, closed_form);
    });
}

TEST(Pulley, ABlockOnATableHoldsUpToTheLimitOfFriction) {
    for_many_numbers([](Draw& d) {
        const Surface surface{d.between(0.1, 0.4), d.between(0.5, 0.9)};
        const double ratio = surface.static_friction * d.one_of({0.5, 0.999999, 1.000001, 2});
        Scene scene = d.scene({{{-100, 0}, {0, 0}, surface}}, {.shape = Box{{1, 0.2}}, .start = OnWall{0, 10}}, 1);
        scene.bodies.push_back({.shape = Particle{}, .mass = ratio * d.mass, .start = FreeStart{{1, -1}}});
        scene.ropes = {{{{0}, {{}, {1, 0.1}}, {1}}}};
        const double a = ratio < surface.static_friction ? 0 : d.g * (ratio - surface.friction) / (1 + ratio);
        EXPECT_CLOSE(all_solved(scene)[0].state_at(1).velocity.x, a, closed_form);
    });
}

TEST(Pulley, ItsRopeGoesSlackRatherThanPush) {
    for_many_numbers([](Draw& d) {
        const double speed = d.between(1, 5);
        const double other = d.mass * d.spread(0.1, 10);
        Scene scene = atwood(d, other, {{{}, {-0.5, 0}}, {{}, {0.5, 0}}});
        scene.duration = 1.2 * speed / d.g;
        std::get<FreeStart>(scene.bodies[0].start).velocity = {0, speed};
        const auto runs = all_solved(scene);
        EXPECT_EQ(runs[1].sample(0.99 * speed / d.g).tension, Vec2{});
        const Event& jerk = first_event(runs[1], EventKind::impact);
        EXPECT_CLOSE(jerk.time, speed / d.g, closed_form);
        EXPECT_CLOSE(jerk.after.velocity.y, -speed * other / (d.mass + other), closed_form);
    });
}

TEST(Pulley, ItsRopeHoldsRightUpToTheWheelAndStopsThere) {
    for_many_numbers([](Draw& d) {
        const double other = d.mass * d.spread(1.5, 10);
        const double a = d.g * (other - d.mass) / (other + d.mass);
        const double arrival = std::sqrt(2 * 100 / a);
        Scene scene = atwood(d, other, {{{}, {-0.5, 0}}, {{}, {0.5, 0}}});
        scene.duration = arrival + 5;
        const auto runs = all_solved(scene);
        EXPECT_CLOSE(runs[0].sample(arrival * (1 - 1e-6)).tension.y / d.mass, d.g + a, closed_form);
        EXPECT_NEAR(runs[1].state_at(scene.duration).position.y, -200, integrated);
        EXPECT_TRUE(runs[1].rest_time().has_value());
    });
}

TEST(Pulley, AWeightUnwindsAReel) {
    for_many_numbers([](Draw& d) {
        const Round drum = d.round();
        const double mass = d.mass * d.spread(0.1, 10);
        Scene scene = d.scene({}, {.shape = Particle{}, .start = FreeStart{{-drum.radius, -5}}}, 2);
        scene.bodies.push_back({.shape = drum, .mass = mass});
        scene.hinges = {{{}, 1}};
        scene.ropes = {{{{0}, {1, {}, Rim::clockwise}}}};
        EXPECT_CLOSE(all_solved(scene)[0].state_at(2).velocity.y,
                     -2 * d.g * d.mass / (d.mass + inertia_factor(drum) * mass), closed_form);
    });
}

TEST(Joined, ADoublePendulumHasItsSlowMode) {
    for_many_numbers([](Draw& d) {
        constexpr double angle = 1e-5;
        const Vec2 upper = direction(angle - pi / 2);
        const Vec2 lower = upper + direction(std::sqrt(2) * angle - pi / 2);
        const double period = 2 * pi / std::sqrt((2 - std::sqrt(2)) * d.g);
        Scene scene = d.scene({}, {.shape = Particle{}, .start = FreeStart{upper}}, 3.25 * period);
        scene.bodies.push_back({.shape = Particle{}, .mass = d.mass, .start = FreeStart{lower}});
        scene.ropes = {{{{}, {0}}}, {{{0}, {1}}}};
        const auto runs = all_solved(scene);
        EXPECT_NEAR(runs[1].state_at(3 * period).position.x / lower.x, 1, integrated);
        EXPECT_NEAR(runs[1].state_at(3.25 * period).position.x / lower.x, 0, integrated);
    });
}

TEST(Joined, TwoHingedRodsLeftToThemselvesKeepTheirMomentum) {
    for_many_numbers([](Draw& d) {
        d.g = 0;
        Scene scene = d.scene({}, {.shape = Rod{2}, .start = FreeStart{{-1, 0}, 0, {0, -1}}, .spin = 1});
        scene.bodies.push_back(
            {.shape = Rod{2}, .mass = d.mass * d.spread(0.1, 10), .start = FreeStart{{1, 0}, 0, {0, -2}}, .spin = -2});
        scene.hinges = {{{}, 0, 1}};
        scene.springs = {{{0, {-1, 0}}, {1, {1, 0}}, d.mass, 2}};
        const std::vector<linelab::Run> runs = all_solved(scene);
        const auto momenta_at = [&](double time) {
            std::array<double, 2> sum{};
            for (const std::size_t i : {0U, 1U}) {
                const State state = runs[i].state_at(time);
                sum[0] += scene.bodies[i].mass / d.mass * state.velocity.y;
                sum[1] += scene.bodies[i].mass / d.mass * (cross(state.position, state.velocity) + state.spin / 3);
            }
            return sum;
        };
        EXPECT_CLOSE(momenta_at(10)[0], momenta_at(0)[0], closed_form);
        EXPECT_CLOSE(momenta_at(10)[1], momenta_at(0)[1], closed_form);
    });
}

}  // namespace
}  // namespace linelab
