#pragma once

#include <vector>

#include "files/disk.hpp"

namespace linelab {

// What a file chooser needs. An `extension` is in lower case, with its dot.

struct FolderEntry {
    std::string name;
    bool is_folder = false;

    bool operator==(const FolderEntry&) const = default;
};

/// The folders and then the files of one kind, by name, without hidden ones.
[[nodiscard]] Result<std::vector<FolderEntry>> list_folder(const std::filesystem::path& folder,
                                                           std::string_view extension);

/// What is meant by a name typed in `folder`. It may be a whole path, in quotes, or start with ~ for `home`.
std::filesystem::path typed_path(std::string_view typed, const std::filesystem::path& folder,
                                 const std::filesystem::path& home);

/// Adds the extension unless it is there: "ramp 2.5" becomes "ramp 2.5.toml".
std::filesystem::path with_extension(std::filesystem::path path, std::string_view extension);

/// A title as a name that every system allows. It may be empty.
std::string file_name_from(std::string_view title);

}  // namespace linelab
