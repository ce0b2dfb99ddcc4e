#pragma once

#include <filesystem>
#include <vector>

#include "text/result.hpp"

namespace linelab {

/// How the user likes the window, whatever the scene.
struct Preferences {
    static constexpr double least_text_size = 0.8;
    static constexpr double most_text_size = 1.6;

    bool dark = false;
    double text_size = 1;
    bool graph = true;
    bool energy = true;

    bool operator==(const Preferences&) const = default;
};

/// Whatever is missing or damaged has its default.
Preferences read_preferences(const std::filesystem::path& settings_folder);

/// Makes the folder if need be.
Result<> save_preferences(const std::filesystem::path& settings_folder, const Preferences& preferences);

/// The scene files last opened or saved, newest first, as listed in the settings folder.
std::vector<std::filesystem::path> read_recent_files(const std::filesystem::path& settings_folder);

/// Adds to what is on disk, which another window may have changed, and returns the list.
std::vector<std::filesystem::path> add_recent_file(const std::filesystem::path& settings_folder,
                                                   const std::filesystem::path& file);

}  // namespace linelab
