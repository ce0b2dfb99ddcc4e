// Each scene of the gallery must show what its question is about.
#include <algorithm>

#include <gtest/gtest.h>

#include "files/scene_file.hpp"
#include "physics/run.hpp"

namespace linelab {
namespace {

constexpr double g = 9.81;

std::filesystem::path gallery() {
    return path_from_utf8(LINELAB_SOURCE_DIR) / "assets" / "scenes";
}

linelab::Run run_of(const std::string& name, std::size_t body = 0) {
    return simulate(read_document(gallery() / (name + ".toml")).value().scene, body);
}

std::vector<Event> impacts_of(const linelab::Run& run) {
    std::vector<Event> impacts;
    std::ranges::copy_if(run.events(), std::back_inserter(impacts),
                         [](const Event& event) { return event.kind == EventKind::impact; });
    return impacts;
}

State last_state(const linelab::Run& run) {
    return run.state_at(run.end_time());
}

TEST(Gallery, EverySceneAsksAQuestionAndIsSolvedExactly) {
    int count = 0;
    for (const auto& file : std::filesystem::directory_iterator(gallery())) {
        const Scene scene = read_document(file.path()).value().scene;
        SCOPED_TRACE(scene.title);
        EXPECT_FALSE(scene.title.empty());
        EXPECT_NE(scene.notes.find('?'), std::string::npos);
        EXPECT_FALSE(scene.answer.empty());
        const std::vector<linelab::Run> runs = simulate_all(scene);
        for (std::size_t body = 0; body < scene.bodies.size(); ++body) {
            const linelab::Run& run = runs[body];
            EXPECT_EQ(run.status(), RunStatus::complete);
            EXPECT_EQ(run.fallback_steps(), 0);
            // A particle or a rod on the floor is at the floor.
            const double lowest = extent_towards(scene.bodies[body].shape, {0, -1}) == 0 ? -1e-9 : 0;
            EXPECT_GT(last_state(run).position.y, lowest) << "it fell off the scene";
        }
        ++count;
    }
    EXPECT_GE(count, 30);
}

TEST(Gallery, RollingRaceIsWonByTheLeastInertiaAndAllFinish) {
    const std::vector inertias{1.0, 1 / 2.0, 2 / 3.0, 2 / 5.0};
    for (std::size_t body = 0; body < inertias.size(); ++body) {
        const linelab::Run run = run_of("01-rolling-race", body);
        EXPECT_EQ(run.sample(1).motion, Motion::rolling);
        EXPECT_NEAR(length(run.sample(1).acceleration), g * std::sin(std::atan(0.25)) / (1 + inertias[body]), 1e-9);
        EXPECT_GT(last_state(run).position.x, 10);
    }
}

TEST(Gallery, TheCrateOnRubberTipsAndTheOneOnWaxSlidesUpright) {
    const double slope = std::atan(0.45);
    EXPECT_EQ(run_of("02-tip-or-slide").sample(0.1).motion, Motion::pivoting);
    EXPECT_NEAR(last_state(run_of("02-tip-or-slide")).angle, -slope - pi / 2, 1e-6);
    const linelab::Run wax = run_of("02-tip-or-slide", 1);
    EXPECT_NEAR(last_state(wax).angle, -slope, 1e-9);
    EXPECT_NEAR(length(wax.sample(1).acceleration), g * (std::sin(slope) - 0.2 * std::cos(slope)), 1e-9);
}

TEST(Gallery, TheWayBackDownTakesLonger) {
    const linelab::Run run = run_of("03-up-and-back");
    const double slowing = g * (std::sin(radians(25.0)) + 0.25 * std::cos(radians(25.0)));
    const double gaining = g * (std::sin(radians(25.0)) - 0.25 * std::cos(radians(25.0)));
    const double up = 8 / slowing;
    EXPECT_NEAR(length(run.state_at(up).velocity), 0, 1e-9);
    EXPECT_NEAR(distance(run.state_at(up + up * std::sqrt(slowing / gaining)).position, run.state_at(0).position), 0,
                1e-9);
}

TEST(Gallery, TheBlockRocksEverFasterAndStaysUp) {
    const linelab::Run run = run_of("04-rocking-block");
    std::vector<Event> landings = impacts_of(run);
    std::erase_if(landings, [](const Event& event) { return event.time < 0.1; });
    ASSERT_GT(landings.size(), 5);
    EXPECT_NEAR(landings[0].after.spin / landings[0].before.spin, 1 - 1.5 / 17, 1e-6);  // Housner: 1 − 1.5 sin² α
    EXPECT_LT(landings[2].time - landings[1].time, landings[1].time - landings[0].time);
    EXPECT_NEAR(last_state(run).angle, 0, 0.01);
}

// A ladder holds while tan θ ≥ 1 / 2µ, which here is 59°.
TEST(Gallery, OnlyTheSteepLadderHolds) {
    EXPECT_NEAR(last_state(run_of("05-ladder")).angle, radians(-65.0), 1e-4);
    EXPECT_NEAR(last_state(run_of("05-ladder", 1)).angle, 0, 1e-6);
}

TEST(Gallery, TwiceAsFastGoesFourTimesAsFarOnTheCarpet) {
    const double half_a_puck = 0.15;
    EXPECT_NEAR(last_state(run_of("06-ice-then-carpet")).position.x, 9 / (2 * 0.4 * g), half_a_puck);
    EXPECT_NEAR(last_state(run_of("06-ice-then-carpet", 1)).position.x, 36 / (2 * 0.4 * g), half_a_puck);
}

TEST(Gallery, TheBulletDoesNotGetThrough) {
    const linelab::Run run = run_of("07-bullet-and-thin-wall");
    EXPECT_NEAR(impacts_of(run).at(0).time, (8 - 0.015) / 900, 1e-9);
    EXPECT_NEAR(last_state(run).velocity.x, -0.2 * 900, 1e-6);
}

TEST(Gallery, DroppedAndThrownLandTogether) {
    for (const std::size_t body : {0U, 1U}) {
        EXPECT_NEAR(impacts_of(run_of("08-drop-or-throw", body)).at(0).time, std::sqrt(2 * 4.8 / g), 1e-9);
    }
}

TEST(Gallery, EachSandbagStaysWhereTheRangeFormulaPutsIt) {
    for (const std::size_t body : {0U, 1U, 2U}) {
        const double angle = radians(30 + 15 * static_cast<double>(body));
        EXPECT_NEAR(last_state(run_of("09-longest-throw", body)).position.x, 100 * std::sin(2 * angle) / g, 1e-5);
    }
}

TEST(Gallery, HeavyAndLightArriveTogether) {
    const Event light = impacts_of(run_of("10-heavy-and-light")).at(0);
    EXPECT_NEAR(impacts_of(run_of("10-heavy-and-light", 1)).at(0).time, light.time, 1e-9);
    EXPECT_GT(light.point.x, 6.9);
}

TEST(Gallery, TheBouncingEndsWithinTheRun) {
    const linelab::Run run = run_of("11-bouncing-ball");
    const double fall = std::sqrt(2 * 4 / g);
    EXPECT_NEAR(run.state_at(1.8 * fall).position.y, 0.2 + 0.64 * 4, 1e-9);
    EXPECT_EQ(run.sample(fall * 1.8 / 0.2 + 0.01).motion, Motion::sliding);
}

TEST(Gallery, TheBowlingBallRollsAtFiveSevenths) {
    const linelab::Run run = run_of("12-bowling-ball");
    EXPECT_EQ(run.sample(run.end_time()).motion, Motion::rolling);
    EXPECT_NEAR(last_state(run).velocity.x, 5, 1e-9);
}

// Angular momentum about the floor is kept: v' = (v − k r ω) / (1 + k).
TEST(Gallery, OnlyTheHoopComesBack) {
    EXPECT_NEAR(last_state(run_of("13-backspin")).velocity.x, (4 - 6) / 2.0, 1e-9);
    EXPECT_NEAR(last_state(run_of("13-backspin", 1)).velocity.x, (4 - 3) / 1.5, 1e-9);
}

TEST(Gallery, OnlyTheSledgeThatIsPulledUpwardMoves) {
    EXPECT_EQ(run_of("14-pull-at-an-angle").sample(1).motion, Motion::resting);
    EXPECT_NEAR(run_of("14-pull-at-an-angle", 1).sample(1).acceleration.x, (38 - 0.5 * (10 * g - 28.5)) / 10, 1e-9);
}

TEST(Gallery, TheHammerStaysAndThePlankFalls) {
    EXPECT_EQ(run_of("15-over-the-edge").sample(2).motion, Motion::resting);
    EXPECT_LT(last_state(run_of("15-over-the-edge", 1)).position.y, 1.6);
}

TEST(Gallery, OnlyTheHigherBlockGetsRoundTheLoop) {
    const auto lifts_off = [](std::size_t body) {
        const linelab::Run run = run_of("16-loop-the-loop", body);
        return std::ranges::count(run.events(), EventKind::lift_off, &Event::kind) > 0;
    };
    EXPECT_FALSE(lifts_off(0));
    EXPECT_TRUE(lifts_off(1));
    EXPECT_NEAR(last_state(run_of("16-loop-the-loop")).velocity.x, std::sqrt(2 * g * 2.7), 1e-6);
}

TEST(Gallery, ThePendulumsStringPullsWithThreeTimesTheWeight) {
    const double quarter_period = std::sqrt(2 / g) * 1.8540746773013719;  // K(sin 45°)
    const Sample bottom = run_of("17-pendulum").sample(quarter_period);
    EXPECT_NEAR(bottom.state.position.x, 0, 1e-6);
    EXPECT_NEAR(bottom.tension.y, 3 * g, 1e-5);
}

TEST(Gallery, BothBlocksOnSpringsPassTheMiddleTogether) {
    for (const std::size_t body : {0, 1})
        EXPECT_NEAR(run_of("18-spring", body).state_at(pi / 2 / std::sqrt(8)).position.x, 3, 1e-6);
}

TEST(Gallery, TheTipOfTheHingedRodStartsDownFasterThanTheBall) {
    EXPECT_NEAR(2 * run_of("19-hinged-rod").sample(0).angular_acceleration, -1.5 * g, 1e-9);
    EXPECT_NEAR(run_of("19-hinged-rod", 1).sample(0).acceleration.y, -g, 1e-9);
}

TEST(Gallery, TheHeavyPulleyMakesTheTensionsDiffer) {
    const double a = (3 - 2) * g / (3 + 2 + 2 / 2.0);
    EXPECT_NEAR(run_of("20-heavy-pulley").sample(1).tension.y, 3 * (g - a), 1e-8);
    EXPECT_NEAR(run_of("20-heavy-pulley", 1).sample(1).tension.y, 2 * (g + a), 1e-8);
}

TEST(Gallery, TheRopeUpTheRampPullsWithLessThanTheWeight) {
    const double a = g * (1 - 0.5 - 0.2 * std::sqrt(0.75)) / 2;
    EXPECT_NEAR(length(run_of("21-ramp-and-pulley").sample(1).acceleration), a, 1e-8);
    EXPECT_NEAR(run_of("21-ramp-and-pulley", 1).sample(1).tension.y, 2 * (g - a), 1e-8);
}

TEST(Gallery, TheUpperBlockSlipsOnceItNeedsMoreThanFrictionGives) {
    const double slip = 0.5 * g * (2 + 4) / 20;
    const linelab::Run upper = run_of("22-stacked-blocks");
    EXPECT_NEAR(upper.sample(slip - 1e-3).acceleration.x, 20 * (slip - 1e-3) / 6, 1e-8);
    EXPECT_NEAR(upper.sample(slip + 1e-3).acceleration.x, 0.4 * g, 1e-8);
    EXPECT_NEAR(last_state(upper).position.y, 0.85, 1e-8);
}

TEST(Gallery, TheWedgeBacksAway) {
    const linelab::Run wedge = run_of("23-loose-wedge", 1);
    EXPECT_NEAR(wedge.sample(0.5).acceleration.x, g * 0.5 * std::sqrt(0.75) / (3 + 0.25), 1e-8);
    EXPECT_NEAR(3 * last_state(wedge).velocity.x + last_state(run_of("23-loose-wedge")).velocity.x, 0, 1e-8);
}

TEST(Gallery, TheYoYoFallsAtTwoThirdsOfG) {
    EXPECT_NEAR(run_of("24-yo-yo").sample(0.5).acceleration.y, -2 * g / 3, 1e-8);
}

TEST(Gallery, TheLighterEndOfTheSeeSawGoesDownAndStays) {
    const double inertia = 10 * (36 + 0.01) / 12 + 30 * (0.52 / 12 + 6.25 + 0.0625) + 45 * (0.72 / 12 + 2.25 + 0.1225);
    const linelab::Run plank = run_of("25-see-saw", 2);
    EXPECT_NEAR(plank.sample(0).angular_acceleration, (30 * 2.5 - 45 * 1.5) * g / inertia, 1e-8);
    EXPECT_NEAR(3 * std::sin(last_state(plank).angle) + 0.05 * std::cos(last_state(plank).angle), 0.6, 1e-6);
}

TEST(Gallery, TheBoomsCableBearsMoreThanTheWholeWeight) {
    const Sample boom = run_of("26-boom").sample(1);
    EXPECT_EQ(boom.motion, Motion::resting);
    EXPECT_NEAR(length(boom.tension + Vec2{0, 30 * g}), (30 + 20 / 2.0) * g / 0.5, 1e-6);
}

TEST(Gallery, TheLadderSlipsWithThePainterHighUp) {
    const Sample holding = run_of("27-loaded-ladder").sample(1);
    EXPECT_EQ(holding.motion, Motion::resting);
    EXPECT_NEAR(length(holding.friction), (15 * 2.5 + 70 * 3) / 5 * g / std::sqrt(3), 1e-6);
    EXPECT_GT(last_state(run_of("27-loaded-ladder", 2)).angle, radians(-55.0));
}

TEST(Gallery, TheSkydiverNearsTheTerminalSpeed) {
    const double terminal = std::sqrt(80 * g / 0.25);
    EXPECT_NEAR(run_of("28-skydiver").state_at(20).velocity.y, -terminal * std::tanh(g * 20 / terminal), 1e-6);
}

TEST(Gallery, TheDoublePendulumsPart) {
    const auto apart = [](double time) {
        return distance(run_of("29-double-pendulum").state_at(time).position,
                        run_of("29-double-pendulum", 2).state_at(time).position);
    };
    EXPECT_LT(apart(0.5), 0.1);
    EXPECT_GT(apart(8), 1);
}

TEST(Gallery, OneBallLeavesTheCradle) {
    const double hit = impacts_of(run_of("30-cradle")).at(0).time;
    const double speed = std::sqrt(2 * g * 2 * (1 - std::sqrt(0.75)));
    for (std::size_t ball = 0; ball < 5; ++ball)
        EXPECT_NEAR(run_of("30-cradle", ball).state_at(hit + 1e-9).velocity.x, ball == 4 ? speed : 0, 1e-6);
}

}  // namespace
}  // namespace linelab
