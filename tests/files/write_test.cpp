#include <locale>

#include <rapidcheck.h>

#include "files/reading.hpp"
#include "files/wall_end.hpp"
#include "physics/run.hpp"
#include "scratch_folder.hpp"

namespace linelab {
namespace {

using testing::HasSubstr;

/// Draws documents whose numbers are now round and now 17 digits long, and whose text is awkward.
class RandomDocument {
public:
    explicit RandomDocument(std::uint64_t seed) : random_(seed) {}

    Document document() {
        Document made{{text(), text(), text(), number(0, 30), number(0.5, 2)}, chance() ? "incline" : ""};
        made.scene.walls = {wall(0), wall(-20)};
        made.scene.bodies = {body(), body()};
        if (chance()) made.view = View{point(100), number(1, 100)};
        if (chance()) made.values.numbers = {{"tiny", number(1, 9) * 1e-300}, {"graph.kind", number(-1e9, 1e9)}};
        if (chance()) made.values.switches = {{"y_down", chance()}};
        if (chance()) made.values.points = {{"p1", point(10)}};
        if (chance()) made.values.outlines = {{"none", {}}, {"plate", star()}};
        made.tools.predict = chance();
        if (chance()) made.tools.ruler = {point(100), point(100)};
        if (chance()) made.tools.protractor = {point(100), point(100), point(100)};
        while (chance() && made.tools.pinned.size() < 4) made.tools.pinned.push_back(pinned_run());
        return made;
    }

private:
    PinnedRun pinned_run() {
        PinnedRun run{{0, {.walls = {wall(0), wall(-20)}, .bodies = {body(), body()}}}};
        for (auto edits = random_() % 6; edits > 0; --edits) {
            TimedScene next{run.back().from + number(0, 1), run.back().scene};
            std::vector<Wall>& walls = next.scene.walls;
            if (chance()) next.scene.gravity = number(0, 30);
            if (chance()) next.scene.bodies[random_() % 2] = body();
            if (chance()) walls[0] = wall(0);
            while (chance() && walls.size() > 1) walls.erase(walls.begin() + 1);
            while (chance()) walls.push_back(wall(-30));
            run.push_back(next);
        }
        return run;
    }

    bool chance() { return random_() % 2 == 0; }

    double number(double low, double high) {
        const double value = std::uniform_real_distribution(low, high)(random_);
        return chance() ? value : std::round(value * 10) / 10;
    }

    Vec2 point(double reach) { return {number(-reach, reach), number(-reach, reach)}; }

    std::string text() {
        const std::vector<std::string> pieces{"\"", "\"\"\"", "'",      "\\",     "\n",     "\r",  "\t", " ",
                                              "#",  "[",      "=",      "%s",     "{}",     "µ",   "?",  "斜",
                                              "🙂", "\x7f",   "\u2028", "\u0085", "\ufeff", {'\0'}};
        std::string made;
        for (auto count = random_() % 8; count > 0; --count) made += pieces[random_() % pieces.size()];
        return made;
    }

    std::vector<Vec2> star() {
        std::vector<Vec2> points(3 + random_() % 8);
        for (std::size_t i = 0; i < points.size(); ++i) {
            points[i] =
                number(0.3, 1) * direction(2 * pi * static_cast<double>(i) / static_cast<double>(points.size()));
        }
        return points;
    }

    Wall wall(double height) {
        const Vec2 from = Vec2{-10, height} + point(1);
        const double friction = number(0, 1);
        return {from,
                chance() ? wall_end(from, number(-20, 20), number(15, 20)) : Vec2{10, height} + point(1),
                {friction, chance() ? friction : number(1, 2), number(0, 0.8)}};
    }

    Body body() {
        Body made{text(), Box{{number(0.1, 2), number(0.1, 2)}}, number(0.1, 100),
                  OnWall{0, number(2, 12), number(-3, 3)}};
        if (chance()) made.shape = Round{static_cast<RoundKind>(random_() % 4), number(0.1, 1)};
        if (chance()) made.shape = Polygon{star()};
        if (chance()) made.start = FreeStart{Vec2{0, 10} + point(1), number(-400, 400), point(8)};
        if (chance()) made.spin = number(-9, 9);
        if (chance()) made.force = point(5);
        if (chance()) made.surface.friction = number(0, 1);
        if (chance()) made.surface.static_friction = number(1, 2);
        if (chance()) made.surface.restitution = number(0, 0.8);
        return made;
    }

    std::mt19937_64 random_;
};

TEST(Writing, SaveThenOpenGivesAnEqualDocumentAndTheSameRun) {
    const ScratchFolder folder;
    EXPECT_TRUE(rc::check([&] {
        const Document saved = RandomDocument(*rc::gen::resize(100, rc::gen::arbitrary<std::uint64_t>())).document();
        RC_ASSERT(message_of(save_document(folder / "a.toml", saved)).empty());
        const Document opened = read_document(folder / "a.toml").value();
        RC_ASSERT(opened == saved);
        const double end = saved.scene.duration;
        RC_ASSERT(simulate(opened.scene).state_at(end) == simulate(saved.scene).state_at(end));
    }));
}

TEST(Writing, WhatWasTypedStaysAsReadable) {
    const std::string text = document_text(parsed(fixture_text() + "[[wall]]\nfrom = [20, 0]\nangle = 25\nlength = 9"));
    EXPECT_THAT(text, testing::StartsWith("format = 2\n"));
    for (const char* line : {"\nnotes = \"Will it slide?\"\n", "\nto = [8, 4] ", "\nangle = 25 ", "\nlength = 9 "}) {
        EXPECT_THAT(text, HasSubstr(line));
    }
}

TEST(Writing, TextOfSeveralLinesKeepsItsLines) {
    EXPECT_THAT(document_text({{.notes = "One\ntwo"}}), HasSubstr("\nnotes = \"\"\"\nOne\ntwo\"\"\"\n"));
}

TEST(Writing, ADecimalCommaInTheLocaleChangesNothing) {
    struct German : std::numpunct<char> {
        [[nodiscard]] char do_decimal_point() const override { return ','; }
    };
    const std::string usual = document_text(parsed(fixture_text()));
    const std::locale old = std::locale::global(std::locale(std::locale::classic(), new German));
    EXPECT_EQ(document_text(parsed(fixture_text())), usual);
    std::locale::global(old);
}

TEST(Writing, AFileThatWouldNotOpenAgainIsNotSaved) {
    const ScratchFolder folder;
    folder.write("a.toml", "old");
    const Document faulty{{.walls = {{{1, 1}, {1, 1}}}}};
    EXPECT_THAT(message_of(save_document(folder / "a.toml", faulty)), HasSubstr("no length"));
    EXPECT_EQ(folder.read("a.toml"), "old");
}

}  // namespace
}  // namespace linelab
