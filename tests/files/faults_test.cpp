#include "files/reading.hpp"
#include "physics/run.hpp"

namespace linelab {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

// Each of these is four lines long.
constexpr std::string_view wall = "[[wall]]\nfrom = [0, 0]\nto = [10, 0]\n\n";
constexpr std::string_view disc = "[[body]]\nshape = 'disc'\nradius = 1\nposition = [5, 5]\n";
constexpr std::string_view polygon = "[[body]]\nshape = 'polygon'\nposition = [5, 5]\n\n";
constexpr std::string_view unplaced = "[[body]]\nshape = 'disc'\nradius = 1\n\n";
constexpr std::string_view top = "\n\n\n\n";

/// The fifth line has the one fault, and the message has the words.
void expect_fault(std::string_view start, const std::string& line, const std::string& words) {
    EXPECT_THAT(faults_in(std::string(start) + line), ElementsAre(fault(5, words))) << line;
}

TEST(Faults, NumbersAsPeopleTypeThem) {
    expect_fault(wall, "friction = 0,3", "decimal point, not a comma: 0.3");
    expect_fault(wall, "friction = .3", "as 0.3");
    expect_fault(wall, "friction = 0.3;", "leave out the \";\"");
    expect_fault(wall, "friction = 1/3", "as 0.3333333333333333");
    expect_fault(wall, "friction = \"0.3\"", "without quotes");
    expect_fault(wall, "friction = 0.3 // wood", "a comment starts with #");
    expect_fault(wall, "friction = 0.3 restitution = 1", "a line of its own");
    expect_fault(disc, "mass = 1,500", "1.5 if the comma is a decimal point, or 1500 if it marks thousands");
    expect_fault(disc, "mass = 500 g", "as 0.5, in kg");
    expect_fault(disc, "angle = 30°", "in degrees");
    expect_fault(disc, "angle = −30", "as -30");
    expect_fault(disc, "mass = nan", "not nan");
    expect_fault(disc, "mass = -inf", "not inf");
    expect_fault(disc, "mass = 1e999", "too large");
    expect_fault(disc, "mass = 2027-01-01", "one number");
}

TEST(Faults, AdviceKeepsTheValueOfANumber) {
    for (const std::string typed : {"1.2x10^3", "1.2×10³", "1.2*10^3", "1,2 · 10³", "1.2 * 10**3", "12 x 10^+2",
                                    "1 200", "1\u202f200", "1,200.0", "1.200,0", "2400/2", "01200", "1200."}) {
        expect_fault(disc, "mass = " + typed, "as 1200");
    }
    expect_fault(disc, "mass = 10^3", "as 1000");
    expect_fault(disc, "mass = 10²", "as 100");
    expect_fault(disc, "mass = 5×10⁻² kg", "as 0.05, in kg");
    expect_fault(disc, "mass = 1.2x10^3 g", "as 1.2, in kg");
    expect_fault(disc, "mass = 1,000,000", "as 1000000");
    expect_fault(disc, "mass = 1,200 g", "0.0012 if the comma is a decimal point, or 1.2 if");
    expect_fault(disc, "spin = 30 rpm", "as 3.14159265358979, in rad/s");
    expect_fault(wall, "restitution = 80%", "as 0.8");
    expect_fault(disc, "force = [1.2x10^3, 0]", "as 1200");
    expect_fault(top, "wall = [{from = [0, 0], length = 50 cm, angle = 0}]", "length = 50 cm: write this as 0.5, in m");
}

TEST(Faults, AdviceNamesNoValueThatIsInDoubt) {
    for (const std::string typed : {"2k", "2 lb", "20 N", "1 1/2", "1½", "2x3", "2pi", "1.2 million", "12 34"}) {
        expect_fault(disc, "mass = " + typed, "work this out in kg and write only the number");
    }
    for (const std::string typed : {"2^3", "10^2^3", "210^3", "10^2.5", "sqrt(2)"}) {
        expect_fault(disc, "mass = " + typed, "a formula goes in quotes, like \"" + typed);
    }
    expect_fault(disc, "force = [1 200, 0]", "no space inside one");
    expect_fault(disc, "force = [1,200, 0]", "nothing between thousands");
    expect_fault(disc, "velocity = [1, 2] km/h", "convert the numbers to m/s");
}

TEST(Faults, Lists) {
    expect_fault(disc, "velocity = [1, 0,5]", "decimal point");
    expect_fault(disc, "velocity = [1,05, 2]", "decimal point");
    expect_fault(disc, "velocity = [1,5; 2]", "decimal point");
    expect_fault(disc, "velocity = [36 km/h, 2]", "as 10, in m/s");
    expect_fault(disc, "velocity = [1, 2] m/s", "not even a unit");
    expect_fault(disc, "velocity = [.5, 2]", "as 0.5");
    expect_fault(disc, "velocity = (1, 2)", "square brackets");
    expect_fault(disc, "velocity = [1 2]", "one comma between");
    expect_fault(disc, "velocity = [1, 2\nmass = 2", "] is missing");
    expect_fault(disc, "velocity = [1, 2]]", "] too many");
    expect_fault(disc, "velocity = 3", "two numbers");
    expect_fault(disc, "velocity = [1]", "two numbers");
    expect_fault(disc, "velocity = [1, nan]", "not nan");
}

TEST(Faults, Text) {
    expect_fault(top, "title = Newton's ramp", "quotes round it");
    expect_fault(top, "title = “Ramp”", "straight quotes");
    expect_fault(top, "title = \"Ramp\ngravity = 1", "closing quote is missing");
    expect_fault(top, "title = \"\"\"Ramp\ngravity = 1", "closing quote is missing");
    expect_fault(top, R"(title = "The "big" ramp")", R"(write \")");
    expect_fault(top, R"(title = "C:\ramp\one")", "backslash");
    expect_fault(top, "title = \"Schr\xe4ge\"", "UTF-8");
    expect_fault(disc, "angle = 30\xb0", "angle = 30?: this is not UTF-8");
    expect_fault(top, "title = 3", "text in quotes");
}

TEST(Faults, KeysAndSections) {
    expect_fault(wall, "frction = 0.3", R"(unknown key "frction"; did you mean "friction"?)");
    expect_fault(wall, "static friction = 0.3", "\"static_friction\"?");
    expect_fault(wall, "µ = 0.3", "\"friction\"?");
    expect_fault(wall, "friction =", "has no value");
    expect_fault(wall, "friction: 0.3", "needs \"=\"");
    expect_fault(wall, "To = [1, 1]", "given twice, first on line 3");
    expect_fault(wall, "to = [1, 1]", "to is given twice");
    expect_fault(top, "[[wall]] x", "alone on its line");
    expect_fault(top, "[[view]]\ncentre = [0, 0]\nwidth = 1", "as [view]");
    expect_fault("wall = [\n\n\n{from = [0, 0]},\n", "{from = [0, 0] to = 1}]", "not valid TOML");
    expect_fault(wall, "gravity = 1", "top of the file");
    expect_fault(wall, "mass = 1", "under a [[body]]");
    expect_fault(wall, "a steep one", "key = value");
    expect_fault(top, "friction = 1", "under a [[wall]]");
    expect_fault(top, "wall = 1", "[[wall]]");
    expect_fault(top, "[[walls]]\nfrom = [0, 0]\nto = [1, 1]", "did you mean [[wall]]?");
    expect_fault(top, "[wall]\nfrom = [0, 0]\nto = [1, 1]", "as [[wall]]");
    expect_fault(top, "[[wall]]\nto = [1, 1]", "from is missing");
    expect_fault(top, "format = 0", "no such format");
    expect_fault(unplaced, "positon = [0, 0]", "\"position\"?");
    expect_fault("[values]\n\n\n\n", "r = 'big'", "number");
}

TEST(Faults, NothingIsIgnored) {
    expect_fault(wall, "angle = 30", "either to, or angle and length");
    expect_fault(disc, "size = [1, 1]", "not for a disc");
    expect_fault(disc, "speed = 2", "takes a velocity");
    expect_fault(disc, "along = 2", "needs on_wall");
    expect_fault(unplaced, "angle = 5\non_wall = 1\nalong = 1\n" + std::string(wall), "cannot go with on_wall");
    expect_fault(wall, "static_friction = 0.1\nfriction = 0.2", "cannot be below friction");
    expect_fault(disc, "static_friction = 0.1\n" + std::string(wall) + "friction = 0.2", "friction of wall 1");
}

TEST(Faults, Geometry) {
    expect_fault("[[wall]]\nfrom = [1, 2]\n\n\n", "to = [1, 2]", "wall 1: it has no length");
    expect_fault("[[wall]]\nfrom = [9000, 2]\nangle = 0\n\n", "length = 2000", "would end at (11000, 2)");
    expect_fault("[[body]]\nradius = 1\nposition = [0, 0]\n\n", "shape = 'ball'", "unknown shape");
    expect_fault(polygon, "points = [[0, 0], [1, 1], [1, 0], [0, 1]]", "crosses");
    expect_fault(polygon, "points = [[0, 0], [1, 0], [1, 0], [0, 1]]", "points 2 and 3");
    expect_fault(polygon, "points = [[0, 0], [1, 0]]", "from 3 to 64 points");
    expect_fault(polygon, "points = [[0, 0], [1, 0], [2, 1e-9]]", "almost no area");
    expect_fault(polygon, "points = [[0, 0], [101, 0], [0, 1]]", "101 m across");
    expect_fault(polygon, "points = [" + repeated("[0, 0], [1, 1], ", 32) + "[2, 0]]", "this has 65");
    for (const std::string number : {"0", "2", "1.5", "1e300"}) {
        expect_fault(unplaced, "on_wall = " + number + "\nalong = 1\n" + std::string(wall), "no such wall");
    }
    expect_fault(unplaced, "along = 11\non_wall = 1\n" + std::string(wall), "off wall 1, which is 10 m long");
}

TEST(Faults, AMillimetreOfOverlapIsLiftedAndMoreNamesBoth) {
    const std::string scene = std::string(wall) + "[[wall]]\nfrom = [0, 3]\nto = [10, 3]\n" +
                              "[[body]]\nname = 'ball'\nshape = 'disc'\nradius = 1\nposition = ";
    for (const char* position : {"[5, 3.9995]", "[5, 3.999]"}) {
        const Scene lifted = parsed(scene + position).scene;
        EXPECT_NEAR(simulate(lifted).state_at(0).position.y, 4, 1e-9);
    }
    EXPECT_THAT(faults_in(scene + "[5, 3.9989]"),
                ElementsAre(fault(12, "body 1 (\"ball\"): it overlaps wall 2 by 1.1 mm")));
    EXPECT_THAT(faults_in(scene + "[5, 3]"), ElementsAre(fault(12, "overlaps wall 2")));
    EXPECT_THAT(faults_in(scene + "[5, 1]\n[[wall]]\nfrom = [0, 1.9995]\nto = [10, 1.9995]"),
                ElementsAre(fault(12, "no room")));
}

TEST(Faults, ThoseOfMeaningComeAtOnceInTheOrderOfTheirLines) {
    EXPECT_THAT(
        faults_in("gravity = -9.81\nduration = 1e6\n"
                  "[[body]]\nshape = 'box'\nsize = [1,\n  2, 3]\nmass = '2'\nposition = 1\ncolour = 1\n"
                  "[[wall]]\nfrom = [0, 0]\nto = [0, 0]\nfriction = 3\n"),
        ElementsAre(fault(1, "points down"), fault(2, "3600"), fault(5, "two numbers"), fault(7, "quotes"),
                    fault(8, "brackets"), fault(9, "unknown key"), fault(12, "no length"), fault(13, "0 to 2")));
}

TEST(Faults, OfSyntaxOnlyTheFirstIsReported) {
    EXPECT_THAT(faults_in("title = 'µ'\nduration = 1e6\ngravity = 9,81\nnotes = x"), ElementsAre(fault(3, "comma")));
}

TEST(Faults, ANewerFormatIsTheOnlyThingSaid) {
    EXPECT_THAT(faults_in("wind = 3\nformat = 3\n[[spring]]"), ElementsAre(fault(2, "newer linelab")));
}

TEST(Faults, WhatIsNoSceneAtAll) {
    EXPECT_THAT(faults_in(" \n# soon\n"), ElementsAre(fault(1, "empty")));
    EXPECT_THAT(faults_in(std::string("\xff\xfeg\0r\0", 6)), ElementsAre(fault(1, "UTF-8")));
    EXPECT_THAT(faults_in(repeated("prose\n", 100'000)), ElementsAre(fault(1, "key = value")));
    EXPECT_EQ(faults_in(repeated("[[wall]]\n", 100'000)).size(), 101);
}

TEST(Faults, MessagesCarryNoControlCharacters) {
    expect_fault(top, "\x1b[2J{} = 1\n", "\" [2j{}\"");
}

TEST(Limits, TheEndsAreAllowedAndNothingBeyond) {
    struct Case {
        std::string_view start;
        std::string key, low, high, too_low, too_high;
    };
    for (const auto& [start, key, low, high, too_low, too_high] : std::vector<Case>{
             {top, "gravity", "0", "1000", "-0.1", "1000.1"},
             {top, "duration", "0.001", "3600", "0", "3601"},
             {wall, "friction", "0", "2", "-0.1", "2.1"},
             {wall, "restitution", "0", "1", "-0.1", "1.1"},
             {disc, "mass", "0.001", "1e9", "0.0009", "1000000001"},
             {disc, "spin", "-1000", "1000", "-1001", "1001"},
             {disc, "velocity", "[-1000, 0]", "[600, 800]", "[-1001, 0]", "[600, 801]"},
             {unplaced, "position", "[-10000, 0]", "[0, 10000]", "[-10001, 0]", "[0, 10001]"},
             {"[[body]]\nshape = 'box'\nposition = [0, 0]\n\n", "size", "[0.01, 1]", "[1, 100]", "[0.009, 1]",
              "[1, 101]"},
             {"[[body]]\nshape = 'shell'\nposition = [0, 0]\n\n", "radius", "0.01", "100", "0.009", "101"},
         }) {
        const std::string line = key + " = ";
        for (const auto& value : {low, high})
            EXPECT_THAT(faults_in(std::string(start).append(line + value)), IsEmpty());
        for (const auto& value : {too_low, too_high}) expect_fault(start, line + value, key);
    }
}

TEST(Limits, Counts) {
    EXPECT_THAT(faults_in(repeated(wall, 2000) + repeated(disc, 16)), IsEmpty());
    EXPECT_THAT(faults_in(repeated(wall, 2100)), ElementsAre(fault(8001, "limit for a scene is 2000")));
    EXPECT_THAT(faults_in(repeated(disc, 17)), ElementsAre(fault(65, "limit for a scene is 16")));
}

TEST(Limits, HugeInputIsRefused) {
    EXPECT_THAT(faults_in(std::string(2'000'000, '#')), ElementsAre(fault(1, "1 MB")));
    expect_fault(top, "gravity = " + repeated("[", 100'000) + repeated("]", 100'000), "too deep");
    expect_fault(top, "gravity = " + repeated("[\n", 100'000), "too deep");
    expect_fault(top, "view = " + repeated("{a=", 100'000), "too deep");
    expect_fault(top, repeated("a.", 100'000) + "a = 1", "too deep");
    expect_fault(top, "view = {" + repeated("'a' . ", 100'000) + "a = 1}", "too deep");
    expect_fault(top, "[" + repeated("a.", 100'000) + "a]", "too deep");
}

}  // namespace
}  // namespace linelab
