#include <benchmark/benchmark.h>

#include "benchmarks/engines.hpp"

int main(int argc, char** argv) {
    linelab::register_peer_benchmarks();
    linelab::register_window_benchmarks();
    linelab::register_question_benchmarks();
    benchmark::Initialize(&argc, argv);
    if (benchmark::ReportUnrecognizedArguments(argc, argv)) return 1;
    benchmark::RunSpecifiedBenchmarks();
    benchmark::Shutdown();
}
