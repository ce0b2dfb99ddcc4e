// Runs the very text that the Copy button gives, in every language.
#include <random>

#include <fmt/core.h>

#include "assets/definitions.hpp"
#include "assets/literals.hpp"
#include "commands/program.hpp"
#include "geometry/crossing.hpp"
#include "geometry/plate.hpp"
#include "geometry/sweep.hpp"
#include "text/text.hpp"

namespace linelab {
namespace {

/// An example, and what it must print.
struct Case {
    Snippet snippet;
    std::string output;
};

/// With answers worked out on paper.
std::vector<Case> textbook_cases() {
    const std::vector<Vec2> box{{0, 3}, {1, 3}, {1, 4}, {0, 4}};
    const std::vector<Segment> floor{{{-5, 0}, {5, 0}}};
    const Literal line = literal("line", Line{3, 4, -5});
    return {
        {{"line", {literal("p1", Vec2{9, 0}), literal("p2", Vec2{1, 4})}}, "a = 4, b = 8, c = -36 k = -0.5, q = 4.5"},
        {{"distance", {literal("line", Line{-3, -4, 5}), literal("p", Vec2{2, 6})}},
         "side = -25 signed = -5, unsigned = 5 foot = (-1, 2)"},
        {{"circle", {line, literal("circle", Circle{{2, 6}, 5})}}, "touches"},
        {{"circle_segment", {literal("segment", floor[0]), literal("circle", Circle{{8, 4}, 4.5})}}, "clear"},
        {{"crossing", {literal("first", Segment{{0, 0}, {4, 4}}), literal("second", Segment{{0, 2}, {2, 0}})}},
         "point at t = 0.25"},
        {{"sweep", {literal("keypoints", box), literal("move", Vec2{0, -5}), literal("walls", floor)}},
         "keypoint 0 hits at t = 0.6"},
        {{"mass", {literal("corners", std::vector<Vec2>{{1, 0}, {7, 0}, {1, 3}}), literal("mass", 2.0)}},
         "area = 9, centroid = (3, 1), I = 5"},
        {{"impulse",
          {literal("body", game::RigidBody{2, 1, {0, -3}}), literal("r", Vec2{-1, -1}), literal("n", Vec2{0, 1}),
           literal("e", 0.5)}},
         "J = 3"},
        {{"response",
          {literal("body", game::Mover{{0, 2}, {2, -2}, {}, 1}), literal("dt", 1.0), literal("walls", floor)}},
         "position = (2, 1.001)"}};
}

std::string line_output(Segment points) {
    const auto line = line_through(points.from, points.to);
    if (!line) return "no line";
    const auto form = slope_form(*line);
    return fmt::format("a = {}, b = {}, c = {}", line->a, line->b, line->c) +
           (form ? fmt::format(" k = {}, q = {}", form->k, form->q) : "");
}

std::string crossing_output(Segment first, Segment second) {
    const auto [shared, t, t_end] = crossing(first, second);
    if (shared == Shared::none) return "none";
    return shared == Shared::point ? fmt::format("point at t = {}", t)
                                   : fmt::format("overlap from t = {} to {}", t, t_end);
}

/// On so small a grid the awkward cases are common. The answers are those of the C++ that the lessons run.
void add_grid_cases(std::vector<Case>& cases, std::mt19937& random) {
    const auto any = [&] { return Vec2{random() % 3, random() % 3}; };
    const Segment a{any(), any()};
    const Segment b{any(), any()};
    const Circle circle{any(), static_cast<double>(random() % 3)};
    const auto word = [](bool touches) { return touches ? "touches" : "clear"; };
    cases.push_back({{"line", {literal("p1", a.from), literal("p2", a.to)}}, line_output(a)});
    cases.push_back(
        {{"circle_segment", {literal("segment", a), literal("circle", circle)}}, word(touches_segment(circle, a))});
    if (const auto line = line_through(a.from, a.to))
        cases.push_back(
            {{"circle", {literal("line", *line), literal("circle", circle)}}, word(touches_line(circle, *line))});
    for (const Segment second : {b, Segment{point_at(a, b.from.x - 0.5), point_at(a, b.to.y / 2)}})
        cases.push_back({{"crossing", {literal("first", a), literal("second", second)}}, crossing_output(a, second)});
    const std::vector keypoints{any(), any()};
    const std::vector walls{a, b};
    const Vec2 move = 2.0 * any() - 2.0;
    const auto hit = earliest_hit(keypoints, move, walls);
    cases.push_back({{"sweep", {literal("keypoints", keypoints), literal("move", move), literal("walls", walls)}},
                     hit ? fmt::format("keypoint {} hits at t = {}", hit->keypoint, hit->time) : "clear"});
    const game::Mover body{{-1.3, 0.9}, {5.1, any().y - 0.7}, Vec2{0.2 * any().x}, 0.1 * any().x};
    const Vec2 end = game::move_and_slide(body, 1, walls).position;
    cases.push_back({{"response", {literal("body", body), literal("dt", 1.0), literal("walls", walls)}},
                     fmt::format("position = ({}, {})", end.x, end.y)});
}

/// The languages print different numbers of digits; C++ has six.
void expect_same_words(std::istream& output, const Case& expected) {
    std::istringstream words(expected.output);
    for (std::string word, printed; words >> word;) {
        output >> printed;
        if (printed == word) continue;
        const std::size_t start = word.starts_with('(') ? 1 : 0;
        ASSERT_TRUE(is_digit(word[start]) || word[start] == '-') << printed << " in " << expected.output;
        const double number = std::stod(word.substr(start));
        ASSERT_NEAR(std::stod(printed.substr(start)), number, 5e-6 * std::abs(number) + 1e-12) << expected.output;
    }
}

struct Tool {
    const char* name;
    Language language;
    const char* extension;
    const char* command;  ///< runs the files 0, 1, … in order
};

void PrintTo(const Tool& tool, std::ostream* out) {
    *out << tool.name;
}

class Copies : public Program, public testing::WithParamInterface<Tool> {
protected:
    void expect_outputs(const std::vector<std::string>& programs, const std::vector<Case>& cases) {
        for (std::size_t i = 0; i < programs.size(); ++i)
            folder.write(fmt::format("{}.{}", i, GetParam().extension), programs[i]);
        const Outcome outcome = shell(
            fmt::format("export LC_ALL=C.UTF-8; set -e; all=$(seq 0 {}); {}", programs.size() - 1, GetParam().command));
        ASSERT_EQ(outcome.status, 0) << outcome.out << outcome.errors;
        EXPECT_EQ(outcome.errors, "");
        std::istringstream output(outcome.out);
        for (std::size_t i = 0; i < cases.size() && !HasFailure(); ++i) expect_same_words(output, cases[i]);
        EXPECT_TRUE((output >> std::ws).eof());
    }
};

TEST_P(Copies, EachIsShortAndRunsAlone) {
    std::vector<std::string> programs;
    for (const auto& [snippet, output] : textbook_cases()) {
        programs.push_back(snippet_to_run(snippet, GetParam().language));
        const bool is_long = snippet.topic == "sweep" || snippet.topic == "response";
        EXPECT_TRUE(is_long || lines_of(programs.back()).size() < 40) << lines_of(programs.back()).size() << " lines:\n"
                                                                      << programs.back();
    }
    expect_outputs(programs, textbook_cases());
}

/// One program that runs every case's copy in a scope of its own.
std::string joined(const std::vector<Case>& cases, Language language) {
    std::string all;
    std::string calls;
    for (std::size_t i = 0; i < cases.size(); ++i) {
        const std::string copy = snippet_to_run(cases[i].snippet, language);
        if (language == Language::csharp) {
            all += fmt::format("namespace Case{} {{\n{}}}\n", i,
                               replaced(copy, "static void Main", "public static void Run"));
            calls += fmt::format("Case{}.Program.Run();\n", i);
        } else {
            all += language == Language::python ? copy : "{\n" + copy + "}\n";
        }
    }
    return language == Language::csharp ? all + "class All { static void Main() {\n" + calls + "} }\n" : all;
}

class Translations : public Copies {};

TEST_P(Translations, AgreeWithTheCppInTheAwkwardCases) {
    std::mt19937 random(1);
    std::vector<Case> cases;
    for (int i = 0; i < 100; ++i) add_grid_cases(cases, random);
    expect_outputs({joined(cases, GetParam().language)}, cases);
}

constexpr Tool cpp{"Cpp", Language::cpp, "cpp", "for i in $all; do g++ -std=c++20 -Wall $i.cpp; ./a.out; done"};
constexpr Tool csharp{"CSharp", Language::csharp, "cs", "for i in $all; do mcs -nowarn:649 $i.cs; mono $i.exe; done"};
constexpr Tool python{"Python", Language::python, "py", "for i in $all; do python3 $i.py; done"};
constexpr Tool javascript{"JavaScript", Language::javascript, "js", "for i in $all; do node $i.js; done"};
// As modules, so that one run of tsc can check them all, each by itself.
constexpr Tool typescript{
    "TypeScript", Language::typescript, "ts",
    "for i in $all; do echo 'export {};' >>$i.ts; done; "
    "tsc --strict --skipLibCheck --target es2020 --module commonjs *.ts; for i in $all; do node $i.js; done"};

std::string name_of_tool(const testing::TestParamInfo<Tool>& tool) {
    return tool.param.name;
}

INSTANTIATE_TEST_SUITE_P(Every, Copies, testing::Values(cpp, csharp, python, javascript, typescript), name_of_tool);
// The JavaScript is the TypeScript without its types.
INSTANTIATE_TEST_SUITE_P(Every, Translations, testing::Values(csharp, python, javascript), name_of_tool);

}  // namespace
}  // namespace linelab
