// Readings and unknowns on every set-up of the lessons that have a body. Times are the slowest and the median.
#include <benchmark/benchmark.h>

#include "app/driver.hpp"
#include "benchmarks/engines.hpp"
#include "benchmarks/timings.hpp"
#include "files/moment_text.hpp"

namespace linelab {
namespace {

void for_each_set_up(benchmark::State& state, const std::string& lesson,
                     const std::function<void(const Tab&, Timings&)>& ask) {
    Driver driver(lesson);
    Timings timings;
    while (state.KeepRunning()) {
        for (std::size_t set_up = 0; set_up <= driver.tab().lesson.set_ups.size(); ++set_up) {
            if (set_up > 0) driver.workspace().try_set_up(set_up - 1);
            driver.wait_until_idle();
            timings.begin_case(set_up == 0 ? "default" : driver.tab().lesson.set_ups[set_up - 1].name);
            ask(driver.tab(), timings);
        }
    }
    timings.report(state);
}

void readings(const Tab& tab, Timings& timings) {
    for (const char* when : {"t_s=1", "distance_m=3", "y_m=0.5", "speed_m_s=2", "max:speed_m_s", "max:normal_N",
                             "impact", "rest", "gate:1,-9,1,9"}) {
        const Reading reading{"kinetic_J", 0, parse_moment(when).value()};
        timings.time([&] { benchmark::DoNotOptimize(read(tab.session.recording(), reading)); });
    }
}

/// Every dial for every goal, whether or not there is an answer.
void unknowns(const Tab& tab, Timings& timings) {
    for (const Variable& dial : dials_for(tab.lesson.topic, tab.session.document, 0)) {
        for (NamedGoal named : tab.lesson.goals(tab.session.document, 0)) {
            if (named.goal.relation == Relation::equal) named.goal.value = 4;
            timings.time([&] { benchmark::DoNotOptimize(find_value(tab.session.document, dial, named.goal, 60'000)); });
        }
    }
}

}  // namespace

void register_question_benchmarks() {
    for (const Lesson& lesson : all_lessons()) {
        if (lesson.defaults.scene.bodies.empty()) continue;
        for (const auto& [name, ask] : {std::pair{"reading/", &readings}, {"unknown/", &unknowns}}) {
            benchmark::RegisterBenchmark(("questions/" + (name + lesson.id)).c_str(), for_each_set_up, lesson.id, ask)
                ->Iterations(1)
                ->Unit(benchmark::kMillisecond);
        }
    }
}

}  // namespace linelab
