#include "editing/session.hpp"

#include <algorithm>

#include <gtest/gtest.h>

#include "physics/scene/placement.hpp"

namespace linelab {
namespace {

constexpr double g = 9.8;
constexpr Effort plenty = 1'000'000;

/// A slope that rises to the left from the origin.
Vec2 top_at(double degrees) {
    return 40.0 * direction(pi - radians(degrees));
}

Document box_on_slope(double degrees, double kinetic, double holding) {
    return {.scene = {.gravity = g,
                      .walls = {{{0, 0}, top_at(degrees), {kinetic, holding}}},
                      .bodies = {{.shape = Box{{1, 0.5}}, .mass = 2, .start = OnWall{.along = 30}}}}};
}

double sliding_acceleration(double degrees, double friction) {
    return g * (std::sin(radians(degrees)) - friction * std::cos(radians(degrees)));
}

void play_for(Session& session, double seconds) {
    session.play();
    session.advance(seconds, plenty);
}

void finish_edit(Session& session) {
    session.apply_edits();
    session.finish_step();
}

Sample sample_at(const Session& session, double time) {
    return session.recording().sample(0, time);
}

double total_energy(const Sample& sample) {
    return sample.energy.total() - sample.energy.work;
}

TEST(Session, ATiltedWallCarriesTheBodyUntilItSlips) {
    Session session(box_on_slope(20, 0.3, 0.5));
    const auto tilt_to = [&](double degrees) {
        play_for(session, 0.5);
        session.document.scene.walls[0].to = top_at(degrees);
        EXPECT_EQ(session.apply_edits(), Edit::applied);
        return sample_at(session, session.time() + 0.1);
    };
    const Sample holding = tilt_to(26);
    EXPECT_EQ(holding.motion, Motion::resting);
    EXPECT_NEAR(dot(holding.state.position, normalize(top_at(26))), 30, 1e-9);
    EXPECT_NEAR(holding.state.angle, -radians(26.0), 1e-12);
    const Sample slipping = tilt_to(27);
    EXPECT_NEAR(length(slipping.acceleration), sliding_acceleration(27, 0.3), 1e-9);
    EXPECT_NEAR(total_energy(slipping), total_energy(sample_at(session, 0)), 1e-6);
}

TEST(Session, AnEditInTheMidstOfAnEarlierDragCarriesOnFromThere) {
    Session session({.scene = {.gravity = g,
                               .walls = {{{-1, 0}, {1, 0}, {0, 0, 1}}},
                               .bodies = {{.shape = Round{.radius = 0.25}, .start = FreeStart{{0, 0.25 + g / 2}}}}}});
    // The mass makes no difference: it falls for 1 s, rises for 1 s, and so on.
    const auto expect_the_same_bounces = [&] {
        session.advance(0, plenty);
        for (int step = 0; step < 100; ++step) {
            const double from_top = std::remainder(0.05 * step, 2);
            EXPECT_NEAR(sample_at(session, 0.05 * step).state.position.y, 0.25 + g / 2 * (1 - from_top * from_top),
                        1e-6);
        }
    };
    for (int frame = 0; frame < 10; ++frame) {
        play_for(session, 0.15);
        session.document.scene.bodies[0].mass += 1;
        session.apply_edits();
    }
    session.finish_step();
    expect_the_same_bounces();
    session.seek(session.recording().keyframes()[3]->start);
    session.document.scene.bodies[0].mass = 3;  // as in the keyframe before, which now runs to the end
    finish_edit(session);
    EXPECT_EQ(session.recording().keyframes().size(), 3U);
    expect_the_same_bounces();
    session.undo();
    expect_the_same_bounces();
}

TEST(Session, ALargeSceneHoldsStillWhileADragWouldFillTheMemory) {
    Document document = box_on_slope(30, 0, 0);
    for (int i = 1; i < 2000; ++i) document.scene.walls.push_back({{i, -9}, {i, -8}});
    Session session(document);
    for (int frame = 0; frame < 200; ++frame) {
        play_for(session, 0.01);
        session.document.scene.gravity += 0.01;
        session.apply_edits();
    }
    EXPECT_LT(session.recording().keyframes().size(), 130U);
    const double held_at = session.time();
    session.finish_step();
    session.advance(0.1, plenty);
    EXPECT_DOUBLE_EQ(session.time(), held_at + 0.1);
}

TEST(Recording, CountsAPhaseAmongManyWallsAsTheWorkThatItIs) {
    Scene scene{.bodies = {{.shape = Box{}, .start = FreeStart{{0, 2}, 30}}}};
    scene.walls.assign(2000, {{-50, 0}, {50, 0}, {0.3, 0.3, 0.5}});
    Recording recording({std::make_shared<const Keyframe>(Keyframe{.scene = scene})});
    Effort slices = 0;
    for (; recording.solving(); ++slices) recording.solve(3000);
    EXPECT_GE(slices, simulate(scene).effort_spent() / 6000);
    EXPECT_GE(slices, 4);
}

TEST(Session, AnEditThatNoFileCouldHoldIsTakenBack) {
    const std::vector<void (*)(Scene&)> edits{
        [](Scene& s) { s.walls[0].to = {-10'001, 1}; },
        [](Scene& s) { s.walls[0].to /= 2; },  // too short for the body's place on it
        [](Scene& s) { s.bodies[0].start = FreeStart{{0, 10'001}}; },
        [](Scene& s) { s.bodies[0].start = FreeStart{{0, 50}, 0, {800, 800}}; },
        [](Scene& s) { s.bodies[0].force.y = 2e9; }};
    for (const auto edit : edits) {
        Session session(box_on_slope(20, 0, 0));
        edit(session.document.scene);
        EXPECT_EQ(session.apply_edits(), Edit::refused);
        EXPECT_TRUE(session.document == box_on_slope(20, 0, 0));
    }
}

TEST(Session, AnEditKeepsThePastAndAppliesAtOnce) {
    Session session(box_on_slope(20, 0.5, 0.5));
    play_for(session, 2);
    session.document.scene.walls[0].surface = {0.2, 0.2};
    session.apply_edits();
    EXPECT_EQ(sample_at(session, 1.9).motion, Motion::resting);
    EXPECT_NEAR(length(sample_at(session, 3).state.velocity), sliding_acceleration(20, 0.2), 1e-9);
}

TEST(Session, ScrubbingBringsBackTheSettingsOfThatTime) {
    Session session(box_on_slope(30, 0.1, 0.1));
    session.document.values.numbers = {{"with the edit", 1}, {"apart", 1}};
    finish_edit(session);
    play_for(session, 0);
    play_for(session, 1);
    session.document.scene.gravity = 1.62;
    session.document.values.numbers["with the edit"] = 2;
    finish_edit(session);
    session.document.values.numbers["apart"] = 2;
    finish_edit(session);

    session.seek(0.5);
    EXPECT_EQ(session.document.scene.gravity, g);
    EXPECT_EQ(session.document.values.numbers["with the edit"], 1);
    EXPECT_EQ(session.document.values.numbers["apart"], 2);
    session.seek(1.5);
    EXPECT_EQ(session.document.scene.gravity, 1.62);
    EXPECT_EQ(session.document.values.numbers["with the edit"], 2);
    session.undo();
    EXPECT_EQ(session.document.values.numbers["apart"], 1) << "scrubbing is no step of undo";
}

TEST(Session, RestartKeepsTheSettingsAndUndoBringsBackTheRun) {
    Session session(box_on_slope(30, 0.1, 0.1));
    play_for(session, 1);
    session.document.scene.walls[0].surface = {0.3, 0.3};
    finish_edit(session);
    const State edited = sample_at(session, 2).state;
    session.restart();
    EXPECT_EQ(session.time(), 0);
    EXPECT_NEAR(length(sample_at(session, 0.5).acceleration), sliding_acceleration(30, 0.3), 1e-9);
    session.undo();
    EXPECT_EQ(sample_at(session, 2).state, edited);
}

TEST(Session, AWallDraggedIntoABodyMovesItClear) {
    Document document = box_on_slope(0, 0.5, 0.5);
    document.scene.walls.push_back({{-20, 0}, {-20, 3}});
    Session session(document);
    play_for(session, 1);
    session.document.scene.walls[1] = {{-29.7, 0}, {-29.7, 3}};
    session.apply_edits();
    EXPECT_NEAR(sample_at(session, 1).state.position.x, -30.2, 1e-6);
    EXPECT_TRUE(start_state(session.document.scene, session.document.scene.bodies[0])) << "so it still saves";
}

TEST(Session, AnEditTakenBackAtTheSameMomentLeavesNoTrace) {
    Session session(box_on_slope(30, 0.1, 0.1));
    play_for(session, 1);
    for (const double degrees : {40, 30}) {
        session.document.scene.walls[0].to = top_at(degrees);
        session.apply_edits();
    }
    session.finish_step();
    EXPECT_EQ(session.recording().keyframes().size(), 1);
    EXPECT_FALSE(session.history().can_undo());
}

TEST(Session, ABodyThatChangesSizeStaysOnItsWall) {
    Session session(box_on_slope(10, 0.5, 0.5));
    play_for(session, 1);
    session.document.scene.bodies[0].shape = Box{{1, 0.2}};
    session.apply_edits();
    EXPECT_EQ(sample_at(session, 1.01).motion, Motion::resting);
}

TEST(Session, MovingTheStartOrEditingAFinishedRunRewinds) {
    Session session(box_on_slope(30, 0.1, 0.1));
    play_for(session, 1);
    std::get<OnWall>(session.document.scene.bodies[0].start).along = 20;
    session.apply_edits();
    EXPECT_EQ(session.time(), 0);
    play_for(session, 100);
    session.document.scene.gravity = 3;
    session.apply_edits();
    EXPECT_EQ(session.time(), 0);
}

TEST(Session, AWallOfNoLengthIsRefused) {
    const Document document = box_on_slope(30, 0.1, 0.1);
    Session session(document);
    session.document.scene.walls[0].to = {0, 0};
    EXPECT_EQ(session.apply_edits(), Edit::refused);
    EXPECT_EQ(session.document, document);
}

Document bouncing_ball(double duration) {
    return {.scene = {.gravity = g,
                      .duration = duration,
                      .walls = {{{-1, 0}, {1, 0}, {0, 0, 1}}},
                      .bodies = {{.shape = Round{.radius = 0.1}, .start = FreeStart{{0, 0.1 + g / 200}}}}}};
}

TEST(Session, PausesAtEachImpactOnRequest) {
    Session session(bouncing_ball(10));
    session.playback.pauses_at_hits = true;
    for (const double hit : {0.1, 0.3}) {
        play_for(session, 1);
        EXPECT_FALSE(session.playback.playing);
        EXPECT_NEAR(session.time(), hit, 1e-9);
    }
}

TEST(Session, ALongRunSolvedInSlicesKeepsEveryEventAndShowsThePathAroundNow) {
    Session session(bouncing_ball(1000));
    while (session.busy()) session.advance(0, 300);
    const auto events = session.recording().events(0);
    EXPECT_EQ(events.size(), simulate(session.document.scene).events().size());
    EXPECT_NEAR(events.back()->time, 999.9, 1e-6);
    const std::vector<Vec2> path = session.recording().path(0, 500);
    EXPECT_LT(path.size(), 2000);
    EXPECT_NEAR(std::ranges::max(path, {}, [](Vec2 point) { return point.y; }).y, 0.1 + g / 200, 2e-3);
}

TEST(Session, PlaybackWaitsForALongRunToBeSolved) {
    Session session(bouncing_ball(3600));
    session.play();
    session.advance(3000, 100);
    EXPECT_TRUE(session.recording().solving());
    EXPECT_EQ(session.time(), session.recording().solved_until());
    EXPECT_LT(session.time(), 3000);
    EXPECT_TRUE(session.playback.playing);
}

}  // namespace
}  // namespace linelab
