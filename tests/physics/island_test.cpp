// Islands of several bodies that are joined but never touch.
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

TEST(Island, AnAtwoodMachineAtAnyRatioOfMasses) {
    for_many_numbers([](Draw& d) {
        const double other = d.mass * d.spread(1e-6, 1e6);
        const Sample sample = solved(atwood(d, other, {{{}, {-0.5, 0}}, {{}, {0.5, 0}}})).sample(2);
        EXPECT_CLOSE(sample.state.velocity.y, 2 * d.g * (other - d.mass) / (other + d.mass), closed_form);
        EXPECT_CLOSE(sample.tension.y / d.mass, 2 * other * d.g / (other + d.mass), closed_form);
    });
}

TEST(Island, AHeavyPulleyAddsHalfItsMass) {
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

TEST(Island, TwoHingedRodsLeftToThemselvesKeepTheirMomentum) {
    for_many_numbers([](Draw& d) {
        d.g = 0;
        Scene scene = d.scene({}, {.shape = Rod{2}, .start = FreeStart{{-1, 0}, 0, {0, -1}}, .spin = 1});
        scene.bodies.push_back(
            {.shape = Rod{2}, .mass = d.mass * d.spread(0.1, 10), .start = FreeStart{{1, 0}, 0, {0, -2}}, .spin = -2});
        scene.hinges = {{{}, 0, 1}};
        scene.springs = {{{0, {-1, 0}}, {1, {1, 0}}, d.mass, 2}};
        const std::array runs{simulate(scene, 0), simulate(scene, 1)};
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
