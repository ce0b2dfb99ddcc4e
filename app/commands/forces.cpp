#include "commands/commands.hpp"
#include "commands/sample_times.hpp"

namespace linelab {
namespace {

void run(const Arguments& arguments) {
    SceneRuns runs(arguments);
    CsvWriter csv(runs.scene(), CsvWriter::Table::forces);
    print_samples(arguments, runs, csv, [&](std::size_t body, double time) {
        const Sample sample = runs.run(body).sample(time);
        for (const ActingForce& force : sample.forces) csv.add(body, time, force);
    });
}

}  // namespace

Command forces_command() {
    return {"forces", "Print each body's free-body diagram as CSV", sampling_options(), run};
}

}  // namespace linelab
