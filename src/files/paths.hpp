#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "text/result.hpp"

namespace linelab {

// Strings are UTF-8 on every system; path's own conversions are not.
inline std::filesystem::path path_from_utf8(std::string_view text) {
    return std::u8string(text.begin(), text.end());
}

inline std::string utf8_of(const std::filesystem::path& path) {
    const std::u8string text = path.u8string();
    return {text.begin(), text.end()};
}

// MinGW's std::filesystem takes \\server\share for a folder on the present drive. These stand in for the functions
// that go wrong by that: is_absolute, absolute, parent_path, lexically_normal, create_directories, and operator/ with
// a whole path on its right.

bool is_absolute_path(const std::filesystem::path& path);

/// The path itself if the working folder is not known.
std::filesystem::path absolute_path(const std::filesystem::path& path);

/// The folder that holds it. A root, such as / or \\server\share\, is its own parent.
std::filesystem::path parent_folder(const std::filesystem::path& path);

/// Where `path` leads from `folder`, without any "." or "..", or a separator at the end.
std::filesystem::path resolved_path(const std::filesystem::path& folder, const std::filesystem::path& path);

/// Makes the folder, and those above it, unless they are there.
[[nodiscard]] Result<> make_folders(const std::filesystem::path& folder);

/// The reason for the user, like "the disk is full".
std::string cause_of(std::error_code code);

}  // namespace linelab
