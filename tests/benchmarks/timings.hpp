#pragma once

#include <algorithm>
#include <ctime>
#include <functional>
#include <vector>

#include <benchmark/benchmark.h>

namespace linelab {

inline double processor_milliseconds() {
    timespec now{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return 1e3 * static_cast<double>(now.tv_sec) + 1e-6 * static_cast<double>(now.tv_nsec);
}

/// For where the slowest matter more than the mean.
class Timings {
public:
    void time(const std::function<void()>& work) {
        const double start = processor_milliseconds();
        work();
        times_.push_back(processor_milliseconds() - start);
    }

    void report(benchmark::State& state) {
        std::ranges::sort(times_);
        state.counters["count"] = static_cast<double>(times_.size());
        state.counters["median_ms"] = times_.at(times_.size() / 2);
        state.counters["p99_ms"] = times_.at(times_.size() * 99 / 100);
        state.counters["worst_ms"] = times_.back();
    }

private:
    std::vector<double> times_;
};

}  // namespace linelab
