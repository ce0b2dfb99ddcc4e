#include "app/driver.hpp"
#include "document/limits.hpp"
#include "files/scene_file.hpp"

namespace linelab {
namespace {

using testing::HasSubstr;
using testing::Not;

class Sandbox : public testing::Test {
protected:
    Driver driver{"sandbox"};

    Scene& scene() { return driver.document().scene; }
    void click_on(Vec2 point) { driver.click_at(driver.to_screen(point)); }
    void drag_from(Vec2 from, Vec2 to) {
        driver.press_at(driver.to_screen(from));
        driver.move_to(driver.to_screen(to));
        driver.release();
    }
    void undo() { driver.key({SDLK_z, true}); }
};

TEST_F(Sandbox, AddsEveryShapeAndUndoesEachStep) {
    std::vector<Scene> history;
    for (const char* button : {"+ Box", "+ Disc", "+ Hoop", "+ Sphere", "+ Shell", "+ Polygon", "+ Wall", "Delete"}) {
        history.push_back(scene());
        driver.click(button);
        EXPECT_NE(scene(), history.back()) << button;
        expect_clean_screen(driver);
    }
    EXPECT_EQ(std::get<Round>(scene().bodies[5].shape).kind, RoundKind::shell);
    EXPECT_EQ(parse_document(document_text(driver.document()), "saved").value(), driver.document());
    for (; !history.empty(); history.pop_back()) {
        undo();
        EXPECT_EQ(scene(), history.back());
    }
}

TEST_F(Sandbox, AWallIsDraggedWholeOrByAnEndThatJoinsAnother) {
    drag_from({1, 3.6}, {2, 2.6});
    EXPECT_EQ(scene().walls[1].segment(), (Segment{{1, 3}, {6, 1}}));
    driver.drag("To", {11.95, 3.05});
    EXPECT_EQ(scene().walls[1].to, (Vec2{12, 3}));
    driver.enter("Friction µ", "0,7");
    driver.enter("Static µs", "0.9");
    EXPECT_EQ(scene().walls[1].surface, (Surface{0.7, 0.9, 0.2}));
    EXPECT_EQ(scene().walls[0].surface.friction, 0.3);
}

TEST_F(Sandbox, DrawsAWallByDraggingAndAChainByClicking) {
    driver.click("Draw walls with the pointer");
    drag_from({6, 5}, {8, 4});
    for (const Vec2 corner : {Vec2{6, 1}, Vec2{7, 2}, Vec2{8, 1}}) click_on(corner);
    driver.key({SDLK_ESCAPE});
    click_on({9, 2});
    ASSERT_EQ(scene().walls.size(), 6);
    EXPECT_EQ(scene().walls[3].segment(), (Segment{{6, 5}, {8, 4}}));
    EXPECT_EQ(scene().walls[5].segment(), (Segment{{7, 2}, {8, 1}}));
    EXPECT_FALSE(driver.document().view) << "drawing must not pan";
}

TEST_F(Sandbox, ABodyLiesDownOnAWallAndIsLaunchedAlongIt) {
    drag_from({1, 5.5}, {8, 0.5});
    EXPECT_EQ(std::get<OnWall>(scene().bodies[0].start), (OnWall{0, 8, 0}));
    driver.drag("Launch", {6, 1});
    EXPECT_LT(std::get<OnWall>(scene().bodies[0].start).speed, -1);
    drag_from({8, 0.4}, {8, 4});
    driver.drag("Launch", {9.5, 5.5});
    const Vec2 velocity = std::get<FreeStart>(scene().bodies[0].start).velocity;
    EXPECT_GT(velocity.x, 1);
    EXPECT_EQ(velocity.x, velocity.y);
}

TEST_F(Sandbox, APolygonIsShapedByItsCorners) {
    scene().bodies.clear();
    driver.click("+ Polygon");
    const auto first_corner = [&] { return driver.app.tab().canvas.camera.to_world(driver.find("Corner 1").centre()); };
    const Vec2 first = first_corner();
    const Shape before = scene().bodies[0].shape;
    driver.drag("Corner 3", {7, 5.5});
    EXPECT_NE(scene().bodies[0].shape, before);
    EXPECT_NEAR(distance(first_corner(), first), 0, 1e-9);
}

TEST_F(Sandbox, WorksByKeyboardAlone) {
    driver.key({SDLK_w});
    const Wall added = scene().walls.at(3);
    driver.key({SDLK_UP});
    EXPECT_GT(scene().walls[3].from.y, added.from.y);
    driver.key({SDLK_TAB});
    driver.key({SDLK_RETURN});
    driver.type("6, 1");
    driver.key({SDLK_RETURN});
    EXPECT_EQ(scene().walls[3].from, (Vec2{6, 1}));
    driver.key({SDLK_s});
    driver.key({SDLK_s});
    driver.key({SDLK_TAB});
    driver.key({SDLK_RIGHT});
    EXPECT_EQ(std::get<FreeStart>(scene().bodies[0].start).velocity, (Vec2{0.5, 0}));
    driver.key({SDLK_DELETE});
    EXPECT_TRUE(scene().bodies.empty());
    expect_clean_screen(driver);
}

TEST_F(Sandbox, KeepsToTheLimitsOfAFile) {
    for (std::size_t i = 0; i < limits::bodies; ++i) driver.key({SDLK_b});
    EXPECT_EQ(scene().bodies.size(), limits::bodies);
    EXPECT_THAT(driver.text(), HasSubstr("up to 16 bodies"));
    driver.enter("Launch speed", "1001");
    EXPECT_THAT(driver.text(), HasSubstr("was not used"));
}

TEST_F(Sandbox, APlainSceneOpensHerePausedWithItsWordsAsTyped) {
    driver.app.select("line");
    driver.app.open(parse_document("title = '%s ## %n'\nnotes = 'Why?'\n[[body]]\nshape = 'disc'\nradius = 1\n"
                                   "position = [0, 0]",
                                   "plain")
                        .value());
    driver.wait(0.1);
    EXPECT_EQ(driver.app.tab().lesson.title, "Sandbox");
    EXPECT_EQ(driver.app.tab().session.time(), 0);
    EXPECT_THAT(driver.text(), HasSubstr("%s ## %n — Why?"));
    driver.enter("Title", "100%d###");
    driver.enter("Duration", "4");
    EXPECT_EQ(scene().title, "100%d###");
    EXPECT_EQ(scene().duration, 4);
}

TEST_F(Sandbox, PredictModeHidesTheReadings) {
    driver.key({SDLK_h});
    EXPECT_THAT(driver.text(), Not(HasSubstr("In the air")));
    EXPECT_THAT(driver.text(), Not(HasSubstr("(1.00, 5.50) m")));
}

TEST_F(Sandbox, EachRacerIsOneClickAway) {
    driver.key({SDLK_PAGEDOWN});
    driver.click("sphere");
    EXPECT_THAT(driver.text(), HasSubstr("acceleration\n1.70 m/s²"));  // 9.81 × (1 / √17) / 1.4
}

TEST_F(Sandbox, ALadderHasItsNameBesideIt) {
    driver.click("Gallery of examples…");
    driver.click("Ladder");
    const auto name = std::ranges::find(driver.screen().labels, "65°", &ScreenRecord::Entry::text);
    const Vec2 centre = driver.to_screen({0.88, 1.83});
    EXPECT_LT(distance(name->box.centre(), centre), distance(driver.to_screen({0.88, 0.83}), centre));
}

TEST_F(Sandbox, EveryGallerySceneStartsWithItsBodiesInSight) {
    driver.input.size = {1024, 768};
    for (std::size_t i = 0; i < driver.app.tab().lesson.set_ups.size(); ++i) {
        driver.key({SDLK_PAGEDOWN});
        SCOPED_TRACE(scene().title);
        for (std::size_t body = 0; body < scene().bodies.size(); ++body) {
            const Vec2 start = driver.app.tab().session.recording().state_at(body, 0).position;
            EXPECT_TRUE(driver.app.canvas_box.contains(driver.to_screen(start)));
        }
        expect_clean_screen(driver);
    }
}

}  // namespace
}  // namespace linelab
