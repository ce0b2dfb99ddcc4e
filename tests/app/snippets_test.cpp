// Runs the very text that the Copy button gives.
#include "assets/snippets.hpp"

#include <fmt/core.h>

#include "commands/program.hpp"
#include "geometry/circle.hpp"
#include "geometry/crossing.hpp"
#include "geometry/distance.hpp"
#include "geometry/grid_cases.hpp"
#include "geometry/sweep.hpp"

namespace linelab {
namespace {

using Numbers = std::vector<double>;

Numbers line_answers(const GridCase& item) {
    const auto line = line_through(item.point(0), item.point(1));
    if (!line) return {};
    const auto form = slope_form(*line);
    const Line unit = normalized(*line);
    Numbers answers{line->a, line->b, line->c, unit.a, unit.b, unit.c};
    if (form) answers.insert(answers.end(), {form->k, form->q});
    return answers;
}

Numbers distance_answers(const GridCase& item) {
    const auto line = line_through(item.point(0), item.point(1));
    if (!line) return {};
    const Vec2 p = item.point(2);
    return {side(*line, p), signed_distance(*line, p), foot(*line, p).x, foot(*line, p).y};
}

Numbers circle_answers(const GridCase& item) {
    const Circle circle{item.point(2), item.typed(item.radius_steps)};
    const auto line = line_through(item.point(0), item.point(1));
    return {touches_segment(circle, item.first()) ? 1.0 : 0.0, line && touches_line(circle, *line) ? 1.0 : 0.0};
}

Numbers crossing_answers(const GridCase& item) {
    const Crossing found = crossing(item.first(), item.second());
    return {static_cast<double>(found.shared), found.t, found.t_end};
}

Numbers sweep_answers(const GridCase& item) {
    const auto percent = static_cast<double>(impact_percent(-item.radius_steps, 4));
    const std::array walls{item.second(), Segment{item.point(1), item.point(2)}};
    const auto hit = earliest_hit(std::array{item.point(0), item.point(3)}, {item.typed(item.radius_steps), 0}, walls);
    if (!hit) return {percent};
    return {percent, static_cast<double>(hit->keypoint), static_cast<double>(hit->wall), hit->time};
}

struct Topic {
    std::string name;
    std::string example_output;
    /// The same function stands in tests/app/snippet_answers.py and .js.
    Numbers (*answers)(const GridCase&);
};

void PrintTo(const Topic& topic, std::ostream* out) {
    *out << topic.name;
}

class Snippet : public Program, public testing::WithParamInterface<Topic> {
protected:
    void expect_same_answers_as_cpp(Language language, const std::string& interpreter, const std::string& file) {
        const Topic& topic = GetParam();
        folder.write(file, snippet_to_run(topic.name, language));
        const Outcome example = shell(interpreter + " " + file);
        ASSERT_EQ(example.out, topic.example_output) << example.errors;

        const std::vector<GridCase> cases = grid_cases(2000);
        std::string input;
        for (const GridCase& item : cases) {
            for (std::size_t i = 0; i < 4; ++i) input += fmt::format("{} {} ", item.point(i).x, item.point(i).y);
            input += fmt::format("{} {}\n", item.typed(item.radius_steps), item.radius_steps);
        }
        folder.write("input", input);
        const Outcome outcome = shell(fmt::format("cat '{}/tests/app/snippet_{}' >>{} && {} {} {} <input",
                                                  LINELAB_SOURCE_DIR, file, file, interpreter, file, topic.name));
        const std::vector<std::string> rows = split(outcome.out.substr(example.out.size()), '\n');
        ASSERT_EQ(rows.size(), cases.size()) << outcome.errors;
        for (std::size_t i = 0; i < cases.size() && !HasFailure(); ++i) expect_row(rows[i], cases[i]);
    }

    /// The languages round a half differently, which can show in the 14th digit of a coordinate.
    static void expect_row(const std::string& row, const GridCase& item) {
        const Numbers expected = GetParam().answers(item);
        const std::vector<std::string> words = split(row, ' ');
        ASSERT_EQ(words.size(), expected.size()) << row;
        for (std::size_t i = 0; i < words.size(); ++i) {
            EXPECT_NEAR(std::stod(words[i]), expected[i], 1e-11 * std::abs(expected[i])) << row;
        }
    }
};

TEST_P(Snippet, CppCompilesAloneAndRuns) {
    folder.write("example.cpp", snippet_to_run(GetParam().name, Language::cpp));
    const Outcome outcome = shell("g++ -std=c++20 -Wall example.cpp && ./a.out");
    EXPECT_EQ(outcome.errors, "");
    EXPECT_EQ(outcome.out, GetParam().example_output);
}

TEST_P(Snippet, PythonRunsAndAgreesWithCpp) {
    expect_same_answers_as_cpp(Language::python, "python3", "answers.py");
}

TEST_P(Snippet, JavaScriptRunsAndAgreesWithCpp) {
    expect_same_answers_as_cpp(Language::javascript, "node", "answers.js");
}

INSTANTIATE_TEST_SUITE_P(Every, Snippet,
                         testing::Values(Topic{"line", "a = 4, b = 8, c = -36\n", line_answers},
                                         Topic{"distance", "side = -12\ndistance = -3\n", distance_answers},
                                         Topic{"circle", "touches\n", circle_answers},
                                         Topic{"crossing", "they cross at t = 0.25\n", crossing_answers},
                                         Topic{"sweep", "keypoint 0 hits at t = 0.6\n", sweep_answers}),
                         [](const auto& named) { return named.param.name; });

}  // namespace
}  // namespace linelab
