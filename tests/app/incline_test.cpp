#include <regex>

#include "app/driver.hpp"
#include "files/scene_file.hpp"

namespace linelab {
namespace {

using testing::HasSubstr;
using testing::Not;

class Incline : public testing::Test {
protected:
    Driver driver{"incline"};
    Session& session = driver.tab().session;

    Sample now() { return session.recording().sample(0, session.time()); }
    void expect_shown(std::initializer_list<std::string> texts) {
        for (const std::string& text : texts) EXPECT_THAT(driver.text(), HasSubstr(text));
    }
    void choose_shape(const char* shape) {
        for (const char* name : {"Shape", shape, "Shape"}) driver.click(name);
    }
    void expect_both(const std::string& value) { expect_shown({"formula " + value + ", measured " + value}); }
};

TEST_F(Incline, DraggingTheSlopeSplitsTheWeightAnew) {
    driver.hold("Slope", {-4, 4});
    expect_shown({"θ = 45.0°", "mg sin θ ≈ 13.87 N", "mg cos θ ≈ 13.87 N"});  // 19.62 / √2
    expect_both("5.896");                                                     // 9.81 × 0.85 / √2
    driver.release();
    driver.drag("Slope", {-6, 0.5});
    expect_shown({"θ = 5.0°", "Holds"});
}

TEST_F(Incline, TheBodyItsCornerAndItsArrowsAreDragged) {
    choose_shape("Box");
    driver.enter("Incline θ", "0");
    driver.drag("Body", {-3, 2});
    EXPECT_NEAR(distance(now().state.position, {-3, 0.4}), 0, 1e-8);
    driver.drag("Corner", {-3.3, 2});
    EXPECT_EQ(driver.document().scene.bodies[0].shape, Shape(Box{{0.6, 2}}));
    driver.click("Push");
    driver.drag("Push arrow", {-2, 2});
    const Vec2 force = driver.document().scene.bodies[0].force;
    EXPECT_GT(force.x, 1);
    EXPECT_NEAR(force.y, force.x, 1e-9);
    driver.click("Launch");
    driver.drag("Launch arrow", {-4, 2});
    EXPECT_LT(now().state.velocity.x, -1);
}

TEST_F(Incline, HoldsAt26DegreesAndSlidesAt27) {
    driver.click("Until it slips");
    driver.click("Play");
    driver.wait(0.5);
    expect_shown({"Holds"});
    driver.enter("Incline θ", "27");
    driver.wait(0.1);
    expect_both("1.830");
}

TEST_F(Incline, AnArrowKeyTiltsByATenthOfADegree) {
    driver.click("Until it slips");
    driver.enter("Incline θ", "26.5");
    expect_shown({"Holds"});
    driver.key({SDLK_RIGHT});  // atan 0.5 = 26.57°
    expect_shown({"θ = 26.6°", "Slides"});
}

TEST_F(Incline, MovesAtOnceWhenFrictionIsLowered) {
    driver.click("Less grip");
    driver.click("Play");
    driver.wait(0.5);
    EXPECT_EQ(now().motion, Motion::resting);
    driver.enter("Friction µ", "0.2");
    expect_both("1.510");
    driver.frame();
    EXPECT_GT(length(now().state.velocity), 0);
}

TEST_F(Incline, TwoKilogramsWeighLessOnTheMoon) {
    driver.click("On the Moon");
    expect_shown({"mg = 3.24 N"});
}

TEST_F(Incline, ASmallNetForceIsNotRoundedAway) {
    driver.click("Close call");
    expect_shown({"net = F cos φ − f ≈ −0.37 N"});
    expect_both("−0.037");
}

TEST_F(Incline, FrictionTurnsRoundAtTheTop) {
    driver.click("Up and back");
    expect_shown({"friction points down"});
    expect_both("7.029");  // 9.81 (sin 30° + 0.25 cos 30°)
    driver.key({SDLK_RIGHTBRACKET});
    EXPECT_NEAR(session.time(), 5 / 7.029, 1e-4);
    expect_both("2.781");
}

TEST_F(Incline, APullAtAnAngleLightensTheBoxAndThenLiftsIt) {
    driver.click("Pull");
    expect_shown({"N = mg cos θ − F sin φ ≈ 10.94 N"});  // 19.62 cos 20° − 7.5
    driver.enter("Push F", "40");
    expect_shown({"Lifts off", "F sin φ = 20.00 N > mg cos θ ≈ 18.44 N"});
}

TEST_F(Incline, ATallBoxTipsSlidesOrHolds) {
    driver.click("Tip or slide");
    expect_shown({"Tips", "tan θ ≈ 0.47 > w/h = 0.40", "outside the base"});
    driver.enter("Friction µ", "0.3");
    expect_shown({"Slides"});
    driver.enter("Incline θ", "15");
    expect_shown({"Holds", "inside the base"});
}

TEST_F(Incline, TheDiscBeatsTheHoop) {
    driver.click("Rolling race");
    for (const char* value : {"1.678", "2.237", "2.397"}) expect_both(value);  // g sin 20° / (1 + k)
}

TEST_F(Incline, ARaceEndsWithItsWinnerAndTheTimes) {
    driver.click("Rolling race");
    expect_shown({"Which wins?"});
    driver.slide("Time", 1);
    // t = √(2s / a), where s = 5
    expect_shown({"The sphere wins", "hoop down in 2.441 s", "disc down in 2.114 s", "sphere down in 2.043 s"});
}

TEST_F(Incline, ArrowsKeepTheirScaleOnTheMoonAndBesideAPinnedRun) {
    const auto push_arrow = [&] {
        driver.click("Push");
        const double shown = distance(driver.find("Push arrow").centre(), driver.to_screen(now().state.position));
        driver.click("Weight");
        return shown;
    };
    driver.click("Push");
    driver.enter("Push F", "3");
    driver.click("Push");
    const double on_earth = push_arrow();
    driver.click("Moon");
    EXPECT_NEAR(push_arrow(), on_earth, 0.5);
    driver.key({SDLK_k});
    driver.enter("Mass m", "1");
    EXPECT_NEAR(push_arrow(), on_earth, 0.5);
}

TEST_F(Incline, AClickOnTheKnobGivesItTheKeysAndKeepsItsValue) {
    driver.click("Until it slips");
    driver.slide("Incline θ", 27.0 / 75);
    driver.key({SDLK_RIGHT});
    expect_shown({"θ = 26.1°", "Holds"});
}

TEST_F(Incline, ANewSetUpGivesTheArrowKeysBackToTheTimeline) {
    driver.enter("Incline θ", "35");
    driver.click("Up and back");
    driver.key({SDLK_RIGHT});
    EXPECT_DOUBLE_EQ(session.time(), 1.0 / 60);
}

TEST_F(Incline, RestartWaitsAtTheStartForTheNextEdit) {
    driver.click("Play");
    driver.wait(0.5);
    driver.click("Restart");
    driver.wait(0.2);
    driver.enter("Friction µ", "0.7");
    EXPECT_EQ(session.time(), 0);
    expect_shown({"Holds"});
}

TEST_F(Incline, FormulaAndMeasurementAgreeThroughEverySetUp) {
    const std::regex pair("formula (\\S+), measured (\\S+)");
    for (std::size_t i = 0; i < driver.tab().lesson.set_ups.size(); ++i) {
        driver.workspace().try_set_up(i);
        for (int step = 0; step <= 20; ++step) {
            session.seek(std::min(3.0, session.end_time()) * step / 20);
            driver.frame();
            const std::string text = driver.text();
            std::smatch found;
            if (std::regex_search(text, found, pair)) {
                EXPECT_EQ(found[1], found[2]) << text;
            } else if (text.find("sphere wins") == std::string::npos) {
                expect_shown({"No formula here"});
            }
        }
    }
}

TEST_F(Incline, SaysSoWhereNoFormulaApplies) {
    choose_shape("Box");
    driver.enter("Time", "1.7");
    expect_shown({"No formula here", "the rounded foot"});
    driver.click("Restart");
    driver.click("Ramp");
    driver.click("Sharp corner");
    driver.key({SDLK_RIGHTBRACKET});
    while (now().contacts.size() < 2 && session.time() < 3) driver.key({SDLK_PERIOD});
    expect_shown({"No formula here", "the slope and the floor at once"});
}

TEST_F(Incline, WithNoFrictionNoShapeLosesAnythingAtTheFoot) {
    driver.enter("Friction µ", "0");
    for (const char* shape : {"Block", "Box", "Disc", "Hoop", "Sphere"}) {
        choose_shape(shape);
        for (const char* incline : {"8", "30", "55", "80"}) {
            SCOPED_TRACE(std::string(shape) + " at " + incline);
            driver.enter("Incline θ", incline);
            const Sample last = session.recording().sample(0, 10);
            EXPECT_GT(last.state.position.x, 1);
            EXPECT_NEAR(last.energy.heat, 0, 1e-7);
            expect_shown({"after s = 4.5 m", "v = √(2as)"});
        }
    }
}

TEST_F(Incline, ASharpCornerNamesItsLoss) {
    choose_shape("Disc");
    driver.enter("Friction µ", "0");
    driver.click("Ramp");
    driver.click("Sharp corner");
    // What is left of the speed is v cos θ.
    expect_shown({"hits take 11.04 J of its 44.15 J"});
}

TEST_F(Incline, TheHeightTheLengthAndTheTimeAreTyped) {
    driver.click("Ramp");
    driver.enter("Height h", "2");
    EXPECT_NEAR(now().state.position.y, 2, 1e-9);
    driver.enter("Length", "3");
    expect_shown({"after s = 3 m"});
    driver.enter("Length", "7.5");
    driver.enter("Incline θ", "40");
    expect_shown({"after s = 7.5 m"});
    driver.enter("Time", "1.234");
    EXPECT_EQ(session.time(), 1.234);
    expect_shown({"t = 1.234 s"});
}

TEST_F(Incline, AFileOfFormat1KeepsItsBoxAndItsSharpCorner) {
    const Document saved = read_document(LINELAB_SOURCE_DIR "/tests/files/format-1-incline.toml").value();
    EXPECT_THAT(driver.workspace().open(saved), testing::IsEmpty());
    driver.frame();
    EXPECT_EQ(driver.tab().lesson.id, "incline");
    EXPECT_EQ(driver.document().scene, saved.scene);
    expect_shown({"The sharp corner's hits take"});
}

TEST_F(Incline, PredictRevealsTheForcesOneByOne) {
    driver.key({SDLK_h});
    for (const char* force : {"mg = ?", "mg sin θ = ?", "N = ?", "f = ?", "net = ?", "Slides"}) {
        EXPECT_THAT(driver.text(), Not(HasSubstr(force)));
        driver.has("Reveal friction") ? driver.click("Reveal friction") : driver.key({SDLK_n});
        expect_shown({force});
    }
    for (const char* value : {"19.62", "16.99", "2.55", "3.631"}) EXPECT_THAT(driver.text(), Not(HasSubstr(value)));
}

TEST_F(Incline, FrictionIsGraphedAgainstThePush) {
    driver.click("Pull");
    driver.enter("Push F", "0");
    driver.click("Graph of");
    driver.click("Friction against push (N)");
    EXPECT_NEAR(driver.tab().graph.plot.curves.at(0).at_cursor.value(), 19.62 * std::sin(radians(20.0)), 1e-9);
}

TEST_F(Incline, TheMapOfATallBoxAgreesWithTheTextbook) {
    driver.click("Tip or slide");
    driver.key({SDLK_m});
    const OutcomeMap& map = *driver.tab().map.map;
    driver.wait_until_idle();
    const double ratio = 0.8 / 2;
    for (int cell = 0; cell < OutcomeMap::side * OutcomeMap::side; ++cell) {
        const int column = cell % OutcomeMap::side;
        const int row = cell / OutcomeMap::side;
        const Vec2 at = OutcomeMap::centre_of(column, row) * Vec2{75, 1.2};
        const double slope = std::tan(radians(at.x));
        const Outcome moving = at.y > ratio ? Outcome::tips : Outcome::slides;
        ASSERT_EQ(map.at(column, row), slope <= std::min(at.y, ratio) ? Outcome::holds : moving)
            << at.x << "°, µ " << at.y;
    }
    driver.frame();
    expect_shown({"holds", "slides", "tips"});
    driver.click_at(driver.find("Map").point(0.6, 0.85));
    expect_shown({"θ = 45.0°", "Slides"});
}

TEST(SlopeLessons, EverySetUpIsCleanOnAProjectorAndReopensFromItsFile) {
    for (const char* lesson : {"incline", "impact"}) {
        Driver driver(lesson, {1024, 768});
        for (std::size_t i = 0; i < driver.tab().lesson.set_ups.size(); ++i) {
            driver.workspace().try_set_up(i);
            for (int step = 0; step < 4; ++step) {
                driver.key({SDLK_F5});
                expect_clean_screen(driver);
                driver.key({SDLK_RIGHTBRACKET});
            }
            const Document saved = driver.workspace().whole_document();
            driver.workspace().open(parse_document(document_text(saved), "saved").value());
            EXPECT_EQ(driver.workspace().whole_document(), saved);
        }
    }
}

}  // namespace
}  // namespace linelab
