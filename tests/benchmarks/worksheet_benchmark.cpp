#include <benchmark/benchmark.h>

#include "lessons/table.hpp"
#include "window/print/worksheet.hpp"

namespace linelab {
namespace {

/// Thirty versions of five of a lesson's exercises, each with a figure of its own.
void worksheet(benchmark::State& state, const char* lesson_name) {
    const Workspace workspace(all_lessons());
    const Lesson& lesson = workspace.tabs[workspace.find(lesson_name).value()].lesson;
    const std::vector<Exercise> exercises = lesson.topic.exercises();
    Document file;
    for (std::size_t i = 0; i < 5; ++i)
        exercises[(i + 1) % exercises.size()](file.slides.emplace_back(defaults_of(lesson)));
    while (state.KeepRunning()) {
        Worksheet sheets(workspace, file, 1, 30);
        for (double progress = 0; progress < 1;) progress = sheets.advance().value();
        state.counters["bytes"] = static_cast<double>(sheets.html().size());
    }
}

// NOLINTBEGIN(cppcoreguidelines-avoid-non-const-global-variables): the macro makes one
BENCHMARK_CAPTURE(worksheet, distance, "distance")->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(worksheet, incline, "incline")->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(worksheet, impact, "impact")->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(worksheet, energy, "energy")->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(worksheet, pulleys, "pulleys")->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(worksheet, swing, "swing")->Unit(benchmark::kMillisecond);
// NOLINTEND(cppcoreguidelines-avoid-non-const-global-variables)

}  // namespace
}  // namespace linelab
