#include <algorithm>
#include <chrono>
#include <functional>

#include <benchmark/benchmark.h>

#include "benchmarks/engines.hpp"
#include "benchmarks/workloads.hpp"
#include "physics/scene/placement.hpp"

namespace linelab {
namespace {

double median(std::vector<double> values) {
    std::ranges::sort(values);
    return values[values.size() / 2];
}

using Engine = std::function<void(const Scene&, std::vector<Vec2>&)>;

/// The median over the scenes of the largest distance from the true path in the first two seconds.
double error_of(const Workload& workload, const Engine& engine) {
    std::vector<double> errors;
    std::vector<Vec2> got;
    std::vector<Vec2> truth;
    for (const Scene& scene : workload.scenes) {
        engine(scene, got);
        run_linelab(scene, truth);
        const Vec2 start = described_state(scene, scene.bodies[0]).position;
        double worst = 0;
        for (std::size_t i = 0; i < std::size_t{2} * frames_per_second; ++i) {
            const double t = static_cast<double>(i + 1) / frames_per_second;
            worst = std::max(worst, distance(got[i], workload.exact_move ? start + workload.exact_move(t) : truth[i]));
        }
        errors.push_back(worst);
    }
    return median(errors);
}

/// Each scene's time is the least of its repeats, which leaves out what other programs took.
void measure(benchmark::State& state, const Workload& workload, const Engine& engine) {
    std::vector<double> microseconds(workload.scenes.size(), HUGE_VAL);
    std::vector<Vec2> frames;
    while (state.KeepRunningBatch(static_cast<benchmark::IterationCount>(workload.scenes.size()))) {
        for (std::size_t i = 0; i < workload.scenes.size(); ++i) {
            const auto before = std::chrono::steady_clock::now();
            engine(workload.scenes[i], frames);
            benchmark::DoNotOptimize(frames.data());
            const std::chrono::duration<double, std::micro> taken = std::chrono::steady_clock::now() - before;
            microseconds[i] = std::min(microseconds[i], taken.count());
        }
    }
    state.counters["median_us"] = median(microseconds);
    state.counters["worst_us"] = std::ranges::max(microseconds);
    state.counters["error_m"] = error_of(workload, engine);
}

void add(const Workload& workload, const std::string& engine_name, const Engine& engine) {
    benchmark::RegisterBenchmark((workload.name + "/" + engine_name).c_str(), measure, workload, engine)
        ->Unit(benchmark::kMicrosecond);
}

}  // namespace

void register_peer_benchmarks() {
    for (const Workload& workload : workloads()) {
        add(workload, "linelab", run_linelab);
        for (const int steps : {1, 17}) {
            if (steps > 1 && !workload.fine_steps) continue;
            for (const bool sleeping : {false, true}) {
                const PeerSettings peer{steps, sleeping};
                const std::string suffix =
                    "/" + std::to_string(steps * frames_per_second) + "Hz" + (sleeping ? "/sleep" : "");
                if (chipmunk_can_take(workload.scenes[0]))
                    add(workload, "chipmunk" + suffix,
                        [peer](const Scene& s, std::vector<Vec2>& f) { run_chipmunk(s, peer, f); });
                add(workload, "box2d" + suffix,
                    [peer](const Scene& s, std::vector<Vec2>& f) { run_box2d(s, peer, f); });
            }
        }
    }
}

}  // namespace linelab
