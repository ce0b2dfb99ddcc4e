// The copied C++ beside the bare formulas, on the same random numbers. A ratio over 1.5 is reported as an error.
#include <algorithm>
#include <array>
#include <chrono>
#include <cmath>
#include <cstdio>
#include <optional>
#include <random>
#include <string>
#include <vector>

#include <benchmark/benchmark.h>

#include "copies.inc"

namespace {

using Numbers = std::array<double, 8>;

/// Fixed, or else the first trial would be one cold round.
constexpr int rounds = 2000;

double nanoseconds_each(const std::vector<Numbers>& cases, auto function) {
    const auto start = std::chrono::steady_clock::now();
    for (const Numbers& numbers : cases) benchmark::DoNotOptimize(function(numbers));
    const std::chrono::duration<double, std::nano> taken = std::chrono::steady_clock::now() - start;
    return taken.count() / static_cast<double>(cases.size());
}

/// The least of many short times, so that other work on the machine does not count.
void compare(benchmark::State& state, auto copied, auto bare) {
    std::mt19937 random(1);
    std::vector<Numbers> cases(4096);
    for (Numbers& numbers : cases) {
        for (double& number : numbers) number = std::uniform_real_distribution(-10.0, 10.0)(random);
        if (std::abs(copied(numbers) - bare(numbers)) > 1e-9) return state.SkipWithError("the answers differ");
    }
    double copied_time = HUGE_VAL;
    double bare_time = HUGE_VAL;
    while (state.KeepRunning()) {
        copied_time = std::min(copied_time, nanoseconds_each(cases, copied));
        bare_time = std::min(bare_time, nanoseconds_each(cases, bare));
    }
    state.counters["copied_ns"] = copied_time;
    state.counters["bare_ns"] = bare_time;
    state.counters["ratio"] = copied_time / bare_time;
    const std::string fault = "the copy takes " + std::to_string(copied_time / bare_time) + " times as long";
    if (copied_time > 1.5 * bare_time) state.SkipWithError(fault.c_str());
}

void copy_of_line_through(benchmark::State& state) {
    const auto copied = [](const Numbers& n) {
        const auto line = copied_line::line_through({n[0], n[1]}, {n[2], n[3]});
        return line ? line->a + line->b + line->c : 0;
    };
    compare(state, copied, [](const Numbers& n) {
        const double a = n[3] - n[1];
        const double b = n[0] - n[2];
        return a == 0 && b == 0 ? 0 : a + b + (n[2] * n[1] - n[0] * n[3]);
    });
}

void copy_of_signed_distance(benchmark::State& state) {
    compare(
        state, [](const Numbers& n) { return copied_distance::signed_distance({n[0], n[1], n[2]}, {n[3], n[4]}); },
        [](const Numbers& n) { return (n[0] * n[3] + n[1] * n[4] + n[2]) / std::sqrt(n[0] * n[0] + n[1] * n[1]); });
}

void copy_of_touches_line(benchmark::State& state) {
    compare(
        state, [](const Numbers& n) { return copied_circle::touches_line({{n[3], n[4]}, n[5]}, {n[0], n[1], n[2]}); },
        [](const Numbers& n) {
            const double side = n[0] * n[3] + n[1] * n[4] + n[2];
            return side * side <= n[5] * n[5] * (n[0] * n[0] + n[1] * n[1]);
        });
}

void copy_of_touches_segment(benchmark::State& state) {
    const auto copied = [](const Numbers& n) {
        return copied_circle_segment::touches_segment({{n[4], n[5]}, n[6]}, {{n[0], n[1]}, {n[2], n[3]}});
    };
    compare(state, copied, [](const Numbers& n) {
        const double vx = n[2] - n[0], vy = n[3] - n[1], wx = n[4] - n[0], wy = n[5] - n[1];
        const double t = std::clamp((wx * vx + wy * vy) / (vx * vx + vy * vy), 0.0, 1.0);
        return (wx - t * vx) * (wx - t * vx) + (wy - t * vy) * (wy - t * vy) <= n[6] * n[6];
    });
}

void copy_of_crossing(benchmark::State& state) {
    const auto copied = [](const Numbers& n) {
        return copied_crossing::crossing({{n[0], n[1]}, {n[2], n[3]}}, {{n[4], n[5]}, {n[6], n[7]}}).t;
    };
    compare(state, copied, [](const Numbers& n) {
        const double rx = n[2] - n[0], ry = n[3] - n[1], sx = n[6] - n[4], sy = n[7] - n[5];
        const double wx = n[4] - n[0], wy = n[5] - n[1], det = rx * sy - ry * sx;
        const double t = (wx * sy - wy * sx) / det, u = (wx * ry - wy * rx) / det;
        return t >= 0 && t <= 1 && u >= 0 && u <= 1 ? t : 0;
    });
}

BENCHMARK(copy_of_line_through)->Iterations(rounds);
BENCHMARK(copy_of_signed_distance)->Iterations(rounds);
BENCHMARK(copy_of_touches_line)->Iterations(rounds);
BENCHMARK(copy_of_touches_segment)->Iterations(rounds);
BENCHMARK(copy_of_crossing)->Iterations(rounds);

}  // namespace
