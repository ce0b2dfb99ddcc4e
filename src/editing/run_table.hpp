#pragma once

#include "editing/recording.hpp"
#include "files/disk.hpp"

namespace linelab {

/// Saves the motion, with its edits in mid-run, as the CSV of `linelab simulate`. Returns why it ends early, if it
/// does. It shares nothing with the window's own recording, so it may run on another thread. Throws FileError.
std::string save_run_table(const std::filesystem::path& path, const Keyframes& keyframes);

}  // namespace linelab
