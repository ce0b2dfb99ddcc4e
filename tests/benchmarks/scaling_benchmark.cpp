#include <benchmark/benchmark.h>

#include "benchmarks/large_scenes.hpp"
#include "physics/dice.hpp"
#include "physics/run.hpp"

namespace linelab {
namespace {

/// The time to solve, set-up apart, with all but four walls scattered outside the room.
void walls(benchmark::State& state) {
    Scene scene = tumbling(60);
    Dice dice(1);
    while (std::ssize(scene.walls) < state.range(0)) {
        const Vec2 from = dice.between(20, 500) * direction(dice.between(0, 2 * pi));
        scene.walls.push_back({from, from + 3.0 * direction(dice.between(0, 2 * pi))});
    }
    while (state.KeepRunning()) {
        state.PauseTiming();
        Run run(scene, 0);
        state.ResumeTiming();
        benchmark::DoNotOptimize(run.solve());
    }
}

/// Each run starts at another tilt, or the processor would learn a short one's branches by heart.
void duration(benchmark::State& state) {
    Scene scene = tumbling(static_cast<double>(state.range(0)));
    Dice dice(1);
    double events = 0;
    while (state.KeepRunning()) {
        std::get<FreeStart>(scene.bodies[0].start).angle_deg = dice.between(-90, 90);
        events += static_cast<double>(simulate(scene).events().size());
    }
    state.counters["events"] = {events, benchmark::Counter::kAvgIterations};
}

BENCHMARK(walls)->Arg(200)->Arg(2000)->Unit(benchmark::kMicrosecond);
BENCHMARK(duration)->Arg(36)->Arg(360)->Arg(3600)->Unit(benchmark::kMicrosecond);

}  // namespace
}  // namespace linelab
