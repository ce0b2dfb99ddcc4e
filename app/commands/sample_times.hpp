#pragma once

#include <functional>

#include "commands/scene_runs.hpp"
#include "files/csv.hpp"

namespace linelab {

/// The options of a command that prints a table over time: the scene's, --rate and --at.
std::vector<Option> sampling_options();

/// Prints the table, with what `add_rows` adds for each body at each of the times that the arguments ask for. Throws
/// before any output if they are faulty, and after it if a run ends early.
void print_samples(const Arguments& arguments, SceneRuns& runs, CsvWriter& csv,
                   const std::function<void(std::size_t body, double time)>& add_rows);

}  // namespace linelab
