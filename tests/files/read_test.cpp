#include "files/reading.hpp"
#include "scratch_folder.hpp"
#include "text/text.hpp"

namespace linelab {
namespace {

TEST(Reading, Format1HasEveryKey) {
    const Document expected{
        {"Crate on a ramp",
         "Will it slide?",
         "Say \"why\".",
         1.62,
         8,
         {{{0, 0}, {8, 4}, {0.3, 0.5, 0.2}}, {{0, 0}, {-9, 0}, {}}},
         {{"crate", Box{{1, 0.5}}, 2, FreeStart{{6, 6}, 20, {-1, 0.5}}, 3, {4, 0}, {}},
          {"", Round{RoundKind::hoop, 0.25}, 1, OnWall{0, 2.5, -1}, 0, {}, {0.1, 0.2, 0.9}},
          {"", Polygon{{{0, 0}, {0, 1}, {1, 0}}}, 1, FreeStart{{-3, 2}}}}},
        "sandbox",
        {{{"radius", 1.5}}, {{"y_down", true}}, {{"p", {10, 3.5}}}, {{"outline", {{0, 0}, {2, 0}, {1, 1}}}}},
        View{{5, 3}, 14}};
    EXPECT_EQ(parsed(fixture_text()), expected);
}

TEST(Reading, StaticFrictionDefaultsToFriction) {
    const Scene scene = parsed("[[wall]]\nfrom = [0, 0]\nto = [1, 0]\nfriction = 0.4").scene;
    EXPECT_EQ(scene.walls.at(0).surface, (Surface{0.4, 0.4, 0}));
    EXPECT_EQ(scene.gravity, 9.81);
    EXPECT_EQ(scene.duration, 10);
}

TEST(Reading, HowAFileIsSavedOrTypedDoesNotMatter) {
    const std::string clean = fixture_text();
    const std::vector<std::pair<std::string, std::string>> changes{
        {"# Every", "\xef\xbb\xbf# Every"},
        {"\n", "\r\n"},
        {"\n", "\r"},
        {" = ", "\t=\t"},
        {" = ", "="},
        {" = ", "\u00a0=\u200b"},
        {"\n[", "\n\n \t["},
        {"]\n", "]  # a comment with [ \" ' = and 30\xb0 in Latin-1\n"},
        {"[[wall]]\nfrom = [0, 0]\nto", "[[ Wall ]]\nFROM = [0, 0]\n\"To\""},
        {"\"hoop\"", "'HOOP'"},
        {"\"sandbox\"", "\"Sandbox\""},
        {"mass = 2", "mass = 2.0"},
        {"on_wall = 1", "on_wall = 1.0"},
        {"[8, 4]", "[\n  8.0, # x\n  4e0,\n]"},
        {"[[0, 0], [0, 1], [1, 0]]", "[\n[0, 0],\n[0, 1],\n[1, 0], [0, 0]]"},
        {"shape = \"box\"\nsize = [1, 0.5]", "size = [1, 0.5]\nshape = \"box\""},
        {"width = 14\n", "width = 14"},
    };
    for (const auto& [from, to] : changes) {
        const std::string changed = replaced(clean, from, to);
        ASSERT_NE(changed, clean) << to;
        EXPECT_EQ(parsed(changed), parsed(clean)) << to;
    }
}

TEST(Reading, ABodyMayComeBeforeItsWall) {
    const std::string body = "[[body]]\nshape = 'disc'\nradius = 1\non_wall = 1\nalong = 2\n";
    const std::string wall = "[[wall]]\nfrom = [0, 0]\nto = [5, 0]\n";
    EXPECT_EQ(parsed(body + wall), parsed(wall + body));
}

TEST(Reading, InlineTablesAndDottedKeysAreSections) {
    EXPECT_EQ(parsed("wall = [\n{from = [0, 0], to = [1, 0]},\n{From = [1, 0], to = [2, 1]}]\n"
                     "view.centre = [1, 2]\nview.width = 3\nvalues = {r = 2}\nbody = []"),
              parsed("[[wall]]\nfrom = [0, 0]\nto = [1, 0]\n[[wall]]\nfrom = [1, 0]\nto = [2, 1]\n"
                     "[view]\ncentre = [1, 2]\nwidth = 3\n[values]\nr = 2"));
}

TEST(Reading, ASectionMayBeOpenedAgainInAnyWay) {
    EXPECT_EQ(
        parsed("wall = {from = [0, 0], to = [1, 0]}\nWall = [{from = [0, 1], to = [1, 1]}]\n"
               "wall = {from = [0, 2], to = [1, 2]}\nvalues = {a = 1}\nvalues . 'b' = 2\n'view.width' = 3\n"
               "[[WALL]]\nfrom = [0, 3]\nto = [1, 3]\n[values]\nc = 3\n[view]\ncentre = [1, 2]\n"
               "[[\n'wall' # four\n]]\nfrom = [0, 4]\nto = [1, 4]\n[values]\nd = 4"),
        parsed("wall = [{from = [0, 0], to = [1, 0]}, {from = [0, 1], to = [1, 1]}, {from = [0, 2], to = [1, 2]},\n"
               "{from = [0, 3], to = [1, 3]}, {from = [0, 4], to = [1, 4]}]\n"
               "values = {a = 1, b = 2, c = 3, d = 4}\nview = {centre = [1, 2], width = 3}"));
}

TEST(Reading, ADotInTheNameOfAValueIsALetter) {
    const decltype(LessonValues::numbers) expected{{"x.y", 0}, {"a", 1}, {"a.b", 2}, {".a..", 3}};
    EXPECT_EQ(parsed("values.x.y = 0\n[values]\na = 1\nA.b = 2\n.a.. = 3").values.numbers, expected);
}

TEST(Reading, WhatFollowsTheLastQuestionIsTheAnswerUnlessOneIsGiven) {
    const auto texts = [](std::string_view file) {
        return std::pair{parsed(file).scene.notes, parsed(file).scene.answer};
    };
    EXPECT_THAT(texts("notes = 'Who? Why?  So. '"), testing::Pair("Who? Why?", "So."));
    EXPECT_THAT(texts("notes = 'Watch.'"), testing::Pair("Watch.", ""));
    EXPECT_THAT(texts("notes = 'Why? Think.'\nanswer = ''"), testing::Pair("Why? Think.", ""));
}

TEST(Reading, APolygonMayBeAboutAFarOrigin) {
    const auto shape_about = [](const std::string& x) {
        return parsed("[[body]]\nshape = 'polygon'\nposition = [0, 0]\npoints = [[" + x + "0, " + x + "0], [" + x +
                      "3, " + x + "0], [" + x + "0, " + x + "3]]")
            .scene.bodies.at(0)
            .shape;
    };
    for (const std::string far : {"2000", "550000", "99999999"}) {
        const std::vector<Vec2> corners = corners_of(shape_about(far));
        EXPECT_THAT(corners, testing::ElementsAre(Vec2(-1, -1), Vec2(2, -1), Vec2(-1, 2)));
        EXPECT_DOUBLE_EQ(inertia_per_mass(shape_about(far)), 1);  // (3² + 3²) / 18
    }
}

TEST(Reading, SyntaxInsideTextIsText) {
    EXPECT_EQ(parsed("notes = '''\n[[wall]]\nµ = 0,3 # %s'''").scene.notes, "[[wall]]\nµ = 0,3 # %s");
    EXPECT_EQ(parsed("title = \"" + repeated("[.", 40) + "\\\"\\\\\"").scene.title, repeated("[.", 40) + "\"\\");
}

TEST(Reading, AnyScriptInTitlesAndPaths) {
    const ScratchFolder folder;
    folder.write("наклон 斜面.toml", "title = \"Κεκλιμένο 斜面 مائل\"");
    EXPECT_EQ(read_document(folder / "наклон 斜面.toml").value().scene.title, "Κεκλιμένο 斜面 مائل");
}

Vec2 end_at(int angle) {
    return parsed("[[wall]]\nfrom = [0, 0]\nlength = 4\nangle = " + std::to_string(angle)).scene.walls.at(0).to;
}

TEST(Reading, AWallAtARoundAngleIsExact) {
    for (const int turns : {-720, -360, 0, 360}) {
        EXPECT_EQ(end_at(turns), Vec2(4, 0));
        EXPECT_EQ(end_at(turns + 90), Vec2(0, 4));
        EXPECT_EQ(end_at(turns + 180), Vec2(-4, 0));
        EXPECT_EQ(end_at(turns + 270), Vec2(0, -4));
        EXPECT_EQ(end_at(turns + 135).x, -end_at(turns + 135).y);
        EXPECT_EQ(end_at(turns + 30).y, 2);
    }
}

TEST(Reading, AWallPointsAlongItsAngle) {
    for (int angle = -400; angle <= 400; angle += 5) {
        EXPECT_LT(distance(end_at(angle), 4.0 * direction(angle * pi / 180)), 1e-14) << angle;
    }
}

}  // namespace
}  // namespace linelab
