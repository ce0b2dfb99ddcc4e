#pragma once

#include <algorithm>
#include <ctime>
#include <functional>
#include <map>
#include <string>
#include <vector>

#include <benchmark/benchmark.h>
#include <fmt/format.h>

namespace linelab {

inline double processor_milliseconds() {
    timespec now{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return 1e3 * static_cast<double>(now.tv_sec) + 1e-6 * static_cast<double>(now.tv_nsec);
}

/// For where the slowest matter more than the mean.
class Timings {
public:
    /// What is timed from here on belongs to this case.
    void begin_case(std::string name) { case_ = std::move(name); }

    void time(const std::function<void()>& work) {
        const double start = processor_milliseconds();
        work();
        times_.push_back(processor_milliseconds() - start);
        by_case_[case_].push_back(times_.back());
    }

    void report(benchmark::State& state) {
        std::ranges::sort(times_);
        state.counters["count"] = static_cast<double>(times_.size());
        state.counters["median_ms"] = times_.at(times_.size() / 2);
        state.counters["p99_ms"] = p99_of(times_);
        state.counters["worst_ms"] = times_.back();
        if (by_case_.size() > 1) report_slowest_cases(state);
    }

private:
    static double p99_of(std::vector<double> times) {
        std::ranges::sort(times);
        return times.at(times.size() * 99 / 100);
    }

    /// Pooled with the rest, one slow case could hide in the last per cent.
    void report_slowest_cases(benchmark::State& state) const {
        constexpr std::size_t most_named = 4;
        std::vector<std::pair<double, std::string>> cases;
        cases.reserve(by_case_.size());
        for (const auto& [name, times] : by_case_) cases.emplace_back(p99_of(times), name);
        std::ranges::sort(cases, std::greater{});
        cases.resize(std::min(cases.size(), most_named));
        state.counters["worst_case_p99_ms"] = cases.front().first;
        std::string label;
        for (const auto& [time, name] : cases) label += fmt::format("{} {:.2f}; ", name, time);
        state.SetLabel(label);
    }

    std::string case_;
    std::vector<double> times_;
    std::map<std::string, std::vector<double>> by_case_;
};

}  // namespace linelab
