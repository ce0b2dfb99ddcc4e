#include "commands/commands.hpp"
#include "commands/scene_runs.hpp"
#include "document/limits.hpp"
#include "files/csv.hpp"
#include "text/message.hpp"

namespace linelab {
namespace {

constexpr double usual_rate = 60;
constexpr Limit rate_limit{1e-6, 1e6, "Hz"};

/// Whether any body is still running at that time.
bool add_rows(CsvWriter& csv, SceneRuns& runs, double time) {
    bool added = false;
    for (std::size_t body = 0; body < runs.scene().bodies.size(); ++body) {
        if (!runs.reach(body, time)) continue;
        csv.add(body, runs.run(body).sample(time));
        added = true;
    }
    if (csv.is_full()) print_result(csv.flush());
    return added;
}

void add_chosen_times(CsvWriter& csv, SceneRuns& runs, std::span<const double> times) {
    const Limit whole_run{0, runs.scene().duration, "s"};
    for (const double time : times) {
        if (whole_run.allows(time)) continue;
        throw std::invalid_argument(fmt::format("--at: {time} is outside the scene's duration, {range}",
                                                "time"_a = time, "range"_a = whole_run.text()));
    }
    for (const double time : times) add_rows(csv, runs, time);
}

void add_frames(CsvWriter& csv, SceneRuns& runs, double rate) {
    if (!rate_limit.allows(rate)) {
        throw std::invalid_argument(
            fmt::format("--rate must be {range}, not {rate}", "range"_a = rate_limit.text(), "rate"_a = rate));
    }
    const FrameTimes times(rate, runs.scene().duration);
    for (std::size_t k = 0; k < times.size(); ++k) {
        if (!add_rows(csv, runs, times[k])) return;
    }
}

void run(const Arguments& arguments) {
    if (arguments.has("--rate") && arguments.has("--at")) throw std::invalid_argument("give --rate or --at, not both");
    SceneRuns runs(arguments);
    CsvWriter csv(runs.scene(), CsvWriter::Table::samples);
    if (arguments.has("--at")) {
        add_chosen_times(csv, runs, arguments.numbers("--at"));
    } else {
        add_frames(csv, runs, arguments.number("--rate").value_or(usual_rate));
    }
    print_result(csv.flush());
    runs.throw_if_cut_short();
}

}  // namespace

Command simulate_command() {
    return {"simulate",
            "Print each body's motion, forces and energies as CSV",
            {
                SceneRuns::option(),
                {"--rate", "Rows a second for each body, from 0 to the duration (default 60)", "HZ"},
                {"--at", "Only these times, in seconds, like 0.5,1,2", "T,T,..."},
            },
            run};
}

}  // namespace linelab
