#include "physics/textbook.hpp"

#include <map>

#include <gtest/gtest.h>

#include "physics/dice.hpp"
#include "physics/run.hpp"

namespace linelab {
namespace {

constexpr double g = 9.81;

SlopeAnswer let_go(const Shape& shape, double degrees, double friction, Vec2 push = {}) {
    return textbook_answer({shape, 2, g, radians(degrees), {friction, friction}, push}).value();
}

TEST(Textbook, ABoxHoldsUpToTheLimitAndThenSlides) {
    EXPECT_EQ(let_go(Box{}, 45, 1).regime, Regime::holds);
    EXPECT_NEAR(let_go(Box{}, 30, 0.15).acceleration.x, g * (0.5 - 0.15 * std::sqrt(0.75)), 1e-12);
    EXPECT_NEAR(let_go(Box{}, 0, 0.5, {12, 9}).acceleration.x, (12 - 0.5 * (2 * g - 9)) / 2, 1e-12);
    EXPECT_EQ(let_go(Box{}, 0, 0.5, {0, 20}).regime, Regime::flies);
}

TEST(Textbook, ATallBoxTipsAboutItsLowerCorner) {
    // α = 3g (h sin θ − w cos θ) / 2(w² + h²), clockwise
    const SlopeAnswer answer = let_go(Box{{1, 3}}, 30, 1);
    EXPECT_EQ(answer.regime, Regime::tips);
    EXPECT_NEAR(answer.angular_acceleration, -3 * g * (1.5 - std::sqrt(0.75)) / 20, 1e-12);
    EXPECT_EQ(let_go(Box{{1, 3}}, 30, 0.3).regime, Regime::slides);
}

TEST(Textbook, RoundBodiesRollOrSkid) {
    EXPECT_NEAR(let_go(Round{RoundKind::disc}, 30, 1).acceleration.x, g / 3, 1e-12);
    EXPECT_NEAR(let_go(Round{RoundKind::hoop}, 30, 1).acceleration.x, g / 4, 1e-12);
    EXPECT_EQ(let_go(Round{RoundKind::disc}, 45, 0.34).regime, Regime::rolls);  // µ ≥ tan θ / 3
    EXPECT_EQ(let_go(Round{RoundKind::disc}, 45, 0.33).regime, Regime::skids);
}

Scene random_slope(Dice& dice) {
    const double theta = radians(dice.chance(0.1) ? 0 : dice.between(0, 80));
    const double kinetic = dice.chance(0.1) ? 0 : dice.between(0, 1.2);
    const Surface surface{kinetic, kinetic + dice.one_of({0, 0, 0.1, 0.5})};
    Body body{.shape = Box{{dice.between(0.2, 3), dice.between(0.2, 3)}},
              .mass = dice.spread(0.1, 100),
              .start = OnWall{0, 200, dice.chance(0.5) ? 0 : dice.between(-8, 8)}};
    if (dice.chance(0.3)) body.shape = Round{static_cast<RoundKind>(dice.whole(0, 3)), dice.between(0.1, 1.5)};
    if (dice.chance(0.5)) body.force = body.mass * dice.between(0, 15) * direction(dice.between(-pi, pi));
    return {.duration = 2, .walls = {{{}, 400.0 * direction(pi - theta), surface}}, .bodies = {body}};
}

TEST(Textbook, AgreesWithTheSolverInEveryRegime) {
    std::map<Regime, int> seen;
    int without_formula = 0;
    for (std::uint64_t seed = 0; seed < 1500; ++seed) {
        Dice dice(seed);
        const Scene scene = random_slope(dice);
        const linelab::Run run = simulate(scene);
        std::vector<double> times{0, 0.001, 0.1, 0.4, 0.9, 1.7};
        for (const Event& event : run.events().first(std::min<std::size_t>(6, run.events().size()))) {
            times.push_back(event.time + 1e-6);
        }
        for (const double time : times) {
            const Sample sample = run.sample(time);
            const SlopeProblem problem = problem_at(scene, 0, sample, 0).value();
            const auto answer = textbook_answer(problem);
            without_formula += answer ? 0 : 1;
            if (!answer) continue;
            ++seen[answer->regime];
            const double error = distance(rotated(answer->acceleration, -problem.theta), sample.acceleration) +
                                 std::abs(answer->angular_acceleration - sample.angular_acceleration) +
                                 std::abs(answer->normal - length(sample.normal)) / problem.mass;
            EXPECT_LT(error, 1e-5) << "seed " << seed << " at " << time << ", " << name_of(sample.motion);
        }
    }
    EXPECT_EQ(seen.size(), 6);
    for (const auto& [regime, count] : seen) EXPECT_GT(count, 100);
    EXPECT_LT(without_formula, 20);
}

}  // namespace
}  // namespace linelab
