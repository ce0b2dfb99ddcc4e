#include "commands/program.hpp"

namespace linelab {
namespace {

using testing::DoubleNear;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Pointwise;
using testing::StartsWith;

// The ball falls 5 m in 1 s, and leaves the floor at 5 m/s.
constexpr std::string_view drop = R"(gravity = 10
duration = 1.5
[[wall]]
from = [-5, 0]
to = [5, 0]
restitution = 0.5
[[body]]
shape = "disc"
radius = 1
mass = 2
position = [3, 6]
)";

// 50,000 impacts a second, for an hour.
constexpr std::string_view rattle = R"(duration = 3600
gravity = 0
wall = [{from = [-5, 0], to = [5, 0]}, {from = [-5, 2.01], to = [5, 2.01]}]
body = [{shape = "disc", radius = 1, position = [0, 1.005], velocity = [0, 500], restitution = 1}]
)";

class Commands : public Program {
protected:
    Commands() { folder.write("drop.toml", drop); }
};

TEST_F(Commands, SimulateGivesSixtyRowsASecondAndBothEnds) {
    const Outcome outcome = shell("linelab simulate drop.toml");
    EXPECT_EQ(outcome.status, 0);
    EXPECT_EQ(outcome.errors, "");
    const std::vector<double> times = outcome.numbers("t_s");
    ASSERT_EQ(times.size(), 91);
    for (int k = 0; k <= 90; ++k) EXPECT_EQ(times[k], k / 60.0);
}

TEST_F(Commands, SimulateKeepsTheTimesInTheOrderGiven) {
    const Outcome outcome = shell("linelab simulate --at 1.5,0,.5,0.5 drop.toml");
    EXPECT_THAT(outcome.numbers("t_s"), ElementsAre(1.5, 0, 0.5, 0.5));
    EXPECT_THAT(outcome.numbers("y_m"), Pointwise(DoubleNear(1e-9), {2.25, 6.0, 4.75, 4.75}));
    EXPECT_THAT(outcome.numbers("heat_J"), Pointwise(DoubleNear(1e-7), {75.0, 0.0, 0.0, 0.0}));
}

TEST_F(Commands, EachTimeHasARowForEachBody) {
    folder.write("два.toml",
                 std::string(drop) + "[[body]]\nname = '=1+1'\nshape = 'hoop'\nradius = 1\non_wall = 1\nalong = 2");
    const Outcome outcome = shell("linelab simulate два.toml --rate 1");
    EXPECT_THAT(outcome.words("body"), ElementsAre("1", "'=1+1", "1", "'=1+1"));
    EXPECT_THAT(outcome.numbers("t_s"), ElementsAre(0, 0, 1, 1));
    EXPECT_EQ(outcome.words("state").back(), "resting");
}

TEST_F(Commands, EventsGiveTimePlaceAndImpulse) {
    const Outcome outcome = shell("linelab events drop.toml");
    EXPECT_EQ(outcome.status, 0);
    EXPECT_THAT(outcome.words("event"), ElementsAre("impact"));
    const std::map<std::string, double> expected{{"t_s", 1},
                                                 {"wall", 1},
                                                 {"x_m", 3},
                                                 {"y_m", 0},
                                                 {"centre_y_m", 1},
                                                 {"impulse_x_N_s", 0},
                                                 {"impulse_y_N_s", 2 * (10 + 5)},
                                                 {"vy_before_m_s", -10},
                                                 {"vy_m_s", 5}};
    for (const auto& [heading, value] : expected) {
        EXPECT_THAT(outcome.numbers(heading), ElementsAre(DoubleNear(value, 1e-8))) << heading;
    }
}

TEST_F(Commands, ColumnsComeAsAskedFor) {
    EXPECT_EQ(shell("linelab simulate drop.toml --at 0.5 --columns 'speed_m_s, BODY,t_s'").out,
              "speed_m_s,body,t_s\n5,1,0.5\n");
    const Outcome all =
        shell("linelab simulate drop.toml --at 0.5 --columns all --set body.1.spin=4 --set body.1.force=[0,-4]");
    const std::map<std::string, double> expected{{"speed_m_s", 6},
                                                 {"distance_m", 1.5},
                                                 {"ax_m_s2", 0},
                                                 {"ay_m_s2", -12},
                                                 {"acceleration_m_s2", 12},
                                                 {"angular_acceleration_rad_s2", 0},
                                                 {"momentum_x_kg_m_s", 0},
                                                 {"momentum_y_kg_m_s", -12},
                                                 {"angular_momentum_kg_m2_s", 1 * 4 + 3 * -12},
                                                 {"tension_N", 0},
                                                 {"elastic_J", 0},
                                                 {"power_W", 24},
                                                 {"work_J", 6}};
    for (const auto& [heading, value] : expected) {
        EXPECT_THAT(all.numbers(heading), ElementsAre(DoubleNear(value, 1e-9))) << heading;
    }
    expect_refusal("linelab simulate drop.toml --columns t_s,speed", R"(no column "speed"; did you mean "speed_m_s"?)");
    expect_refusal("linelab simulate drop.toml --columns t_s,", "no column");
}

TEST_F(Commands, ForcesAreTheFreeBodyDiagram) {
    // A 3-4-5 slope, on which friction holds the box.
    folder.write("slope.toml",
                 "gravity = 10\nwall = [{from = [0, 0], to = [4, 3], friction = 1}]\n"
                 "body = [{name = 'a', shape = 'box', size = [1, 0.5], mass = 5, on_wall = 1, along = 2}]");
    const Outcome outcome = shell("linelab forces slope.toml --at 1");
    EXPECT_THAT(outcome.out, StartsWith("t_s,body,kind,source,fx_N,fy_N,torque_N_m\n1,a,weight,gravity,0,-50,0\n"));
    EXPECT_THAT(outcome.words("kind"), ElementsAre("weight", "normal", "friction"));
    EXPECT_THAT(outcome.words("source"), ElementsAre("gravity", "wall.1", "wall.1"));
    EXPECT_THAT(outcome.numbers("fx_N"), Pointwise(DoubleNear(1e-9), {0.0, -24.0, 24.0}));
    EXPECT_THAT(outcome.numbers("fy_N"), Pointwise(DoubleNear(1e-9), {-50.0, 32.0, 18.0}));
    EXPECT_THAT(outcome.numbers("torque_N_m"), Pointwise(DoubleNear(1e-9), {0.0, -7.5, 7.5}));
}

TEST_F(Commands, SetChangesTheSceneForEachCommand) {
    const std::string settings = " --set gravity=2 --set 'body.1.position=[3, 2]' drop.toml";
    EXPECT_THAT(shell("linelab events" + settings).numbers("vy_before_m_s"), ElementsAre(DoubleNear(-2, 1e-8)));
    EXPECT_THAT(shell("linelab simulate --at 0.5" + settings).numbers("y_m"), ElementsAre(1.75));
    EXPECT_THAT(shell("linelab forces --at 0" + settings).numbers("fy_N"), ElementsAre(-4));
    expect_refusal("linelab simulate drop.toml --set gravity", "KEY=VALUE");
    expect_refusal("linelab simulate drop.toml --set gravity=-1", "drop.toml: gravity=-1: gravity must be");
}

TEST_F(Commands, ARunOverBudgetPrintsWhatItHasAndFails) {
    folder.write("rattle.toml", rattle);
    const Outcome outcome = shell("linelab simulate rattle.toml --at 0.001,3600");
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.numbers("t_s"), ElementsAre(0.001));
    EXPECT_THAT(outcome.errors, testing::ContainsRegex("^rattle.toml: body 1: .*[0-9] s"));
}

TEST_F(Commands, BadOptionsAreRefusedBeforeAnyOutput) {
    expect_refusal("linelab simulate", "SCENE");
    expect_refusal("linelab simulat drop.toml", "no command simulat");
    expect_refusal("linelab simulate drop.toml --at 1,1.6", "1.6 is outside");
    expect_refusal("linelab simulate drop.toml --at -1", "-1 is outside");
    expect_refusal("linelab simulate drop.toml --at 1,,1", "not a number");
    expect_refusal("linelab simulate drop.toml --at nan", "not a number");
    expect_refusal("linelab simulate drop.toml --at ''", "--at");
    expect_refusal("linelab simulate drop.toml --at 1 --at 0", "--at");
    expect_refusal("linelab simulate drop.toml --at 1 --rate 2", "not both");
    expect_refusal("linelab simulate drop.toml --rate 1,000", "no comma");
    expect_refusal("linelab simulate drop.toml --rate 0", "--rate must be");
    expect_refusal("linelab simulate drop.toml --rate 1e300", "--rate must be");
    expect_refusal("linelab simulate drop.toml --fast", "--fast");
    expect_refusal("linelab simulate drop.toml drop.toml", "drop.toml");
    expect_refusal("linelab --present simulate drop.toml", "--present");
}

TEST_F(Commands, BadFilesAreRefusedBeforeAnyOutput) {
    folder.write("bad.toml", std::string(drop) + "spin = 0,3\n");
    folder.write("bare.toml", "gravity = 1");
    folder.write("huge.toml", drop);
    std::filesystem::resize_file(folder / "huge.toml", 30'000'000);
    for (const std::string command : {"linelab simulate ", "linelab events ", "linelab forces "}) {
        expect_refusal(command + "bad.toml", "bad.toml:12: ");
        expect_refusal(command + "bare.toml", "no [[body]]");
        expect_refusal(command + "huge.toml", "1 MB");
        expect_refusal(command + "absent.toml", "absent.toml: cannot be opened");
    }
}

TEST_F(Commands, AClosedPipeEndsEndlessOutputQuietly) {
    folder.write("hour.toml", "duration = 3600\nbody = [{shape = 'disc', radius = 1, position = [0, 0]}]");
    const Outcome outcome = shell("{ linelab simulate hour.toml --rate 1e6; echo $? >status; } | head -n 3");
    EXPECT_THAT(outcome.numbers("t_s"), ElementsAre(0, 1e-6));
    EXPECT_EQ(outcome.errors, "");
    EXPECT_EQ(folder.read("status"), "0\n");
}

TEST_F(Commands, AWriteErrorFails) {
    for (const std::string words :
         {"simulate drop.toml --at 1", "simulate drop.toml --rate 9999", "events drop.toml", "--help"}) {
        expect_refusal("linelab " + words + " >/dev/full", "cannot write");
    }
}

TEST_F(Commands, EachHasHelpAndThereIsAVersion) {
    for (const std::string command : {"", "simulate", "events", "forces", "render", "line"}) {
        const Outcome outcome = shell("linelab " + command + " --help");
        EXPECT_EQ(outcome.status, 0);
        EXPECT_THAT(outcome.out, HasSubstr("linelab " + command));
    }
    EXPECT_THAT(shell("linelab --version").out, StartsWith("linelab "));
}

}  // namespace
}  // namespace linelab
