#include "app/driver.hpp"
#include "files/scene_file.hpp"

namespace linelab {
namespace {

using testing::HasSubstr;

class Playground : public testing::Test {
protected:
    Driver driver;
    Session& session = driver.tab().session;

    Sample now() { return session.recording().sample(0, session.time()); }
    Vec2 stopping_place() { return session.recording().path(0).back(); }
};

TEST_F(Playground, DraggingAPointChangesTheLineAndThePathInThatFrame) {
    EXPECT_THAT(driver.text(), HasSubstr("4x + 8y − 36 = 0"));
    const Vec2 before = stopping_place();
    driver.hold("P₂", {0, 3});
    EXPECT_THAT(driver.text(), HasSubstr("a = 3 · b = 9 · c = −27 · y = −(1/3)x + 3"));
    EXPECT_THAT(driver.text(), HasSubstr("n = (3, 9)"));
    EXPECT_GT(distance(stopping_place(), before), 0.1);
}

TEST_F(Playground, TheDistanceChangesSignAcrossTheLine) {
    EXPECT_THAT(driver.text(), HasSubstr("d ≈ +3.58 m"));  // 32 / √80
    driver.drag("P", {3, 1});
    EXPECT_THAT(driver.text(), HasSubstr("d ≈ −1.79 m"));  // −16 / √80
}

TEST_F(Playground, AVerticalLineAndEqualPointsAreHandled) {
    driver.drag("P₂", {9, 5});
    EXPECT_THAT(driver.text(), HasSubstr("slope undefined"));
    expect_clean_screen(driver);
    driver.drag("P₂", {9, 0});
    EXPECT_THAT(driver.text(), HasSubstr("Two different points are needed"));
    expect_clean_screen(driver);
    EXPECT_EQ(parse_document(document_text(driver.document()), "saved").value(), driver.document());
    driver.wait(1);
    driver.drag("P₂", {1, 4});
    EXPECT_THAT(driver.text(), HasSubstr("4x + 8y − 36 = 0"));
}

TEST_F(Playground, TheBoxSlidesAsTheFormulaSaysAndStopsOnTheFloor) {
    driver.click("Play");
    driver.wait(1.9);
    // 9.81 (1 − 0.3 × 2) / √5
    EXPECT_THAT(driver.text(), HasSubstr("formula\n1.755 m/s²\nmeasured\n1.755 m/s²"));
    driver.wait(4);
    EXPECT_THAT(driver.text(), HasSubstr("At rest"));
    EXPECT_NEAR(now().state.position.y, 0.3, 1e-6);
    EXPECT_TRUE(std::isinf(driver.ui().sleep_seconds));
}

TEST_F(Playground, RaisingFrictionInMidRunStopsTheBoxOnTheRamp) {
    driver.click("Play");
    driver.wait(1.5);
    const State past = session.recording().state_at(0, 1.4);
    driver.slide("Friction µ", 1);
    EXPECT_THAT(driver.text(), HasSubstr("Sliding\nit was already moving"));
    driver.wait(2);
    EXPECT_EQ(now().motion, Motion::resting);
    EXPECT_GT(now().state.position.y, 0.5);
    EXPECT_EQ(session.recording().state_at(0, 1.4), past);
}

TEST_F(Playground, RaisingTheRampMakesTheBoxSlip) {
    driver.click("Raise the ramp");
    driver.click("Play");
    driver.enter("Incline θ", "30.9");
    driver.wait(0.2);
    EXPECT_EQ(now().motion, Motion::resting);
    driver.enter("Incline θ", "31");
    driver.wait(0.2);
    EXPECT_EQ(now().motion, Motion::sliding);
}

TEST_F(Playground, NoSlidingFormulaIsOfferedForABoxThatWouldTip) {
    driver.click("More: µs, bounce, mass, size");
    driver.enter("Width", "0.15");  // w/h = 0.25, below both µ and tan θ
    EXPECT_THAT(driver.text(), HasSubstr("would tip over"));
    EXPECT_THAT(driver.text(), testing::Not(HasSubstr("1.755")));
}

TEST_F(Playground, TheEquationMakesWayForAHandle) {
    driver.drag("P", {12, 6.5});
    driver.drag("Box", {3, 3.5});
    const auto moved = std::ranges::find(driver.screen().texts, "4x + 8y − 36 = 0", &ScreenRecord::Entry::text);
    EXPECT_LT(moved->box.max.x, driver.canvas_box().centre().x);
}

TEST_F(Playground, TheBoxIsDraggedAndTurned) {
    driver.drag("Box", {4, 5});
    driver.drag("Turn Box", {2, 5});
    EXPECT_EQ(std::get<FreeStart>(driver.document().scene.bodies[0].start), (FreeStart{{4, 5}, 90}));
}

TEST_F(Playground, TheWeightFollowsGravity) {
    driver.click("Earth");
    driver.key({SDLK_TAB});
    driver.key({SDLK_RETURN});
    EXPECT_THAT(driver.text(), HasSubstr("mg = 49.58 N"));
    driver.enter("Gravity g", "1,62");
    EXPECT_THAT(driver.text(), HasSubstr("mg = 3.24 N"));
}

TEST_F(Playground, TheBoxIsNeverLostOffScreen) {
    for (const bool zoomed : {false, true}) {
        driver.click("Ice");
        driver.move_to(driver.to_screen({2, 5}));
        if (zoomed) driver.wheel(5);
        driver.key({SDLK_SPACE});
        while (session.playback.playing) {
            driver.wait(0.25);
            ASSERT_TRUE(driver.canvas_box().contains(driver.to_screen(now().state.position))) << session.time();
        }
        EXPECT_GT(now().state.position.x, 30);
    }
}

}  // namespace
}  // namespace linelab
