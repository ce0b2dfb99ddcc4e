#include "files/folders.hpp"

#include <algorithm>

#include "text/text.hpp"

namespace linelab {

namespace fs = std::filesystem;

std::vector<FolderEntry> list_folder(const fs::path& folder, std::string_view extension) try {
    std::vector<FolderEntry> entries;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
        std::error_code broken_link;
        FolderEntry found{utf8_of(entry.path().filename()), entry.is_directory(broken_link)};
        // Notepad likes to save "ramp.toml" as "ramp.toml.txt".
        const bool wanted = found.is_folder || lower_case(found.name).find(extension) != std::string::npos;
        if (wanted && !found.name.starts_with('.')) entries.push_back(std::move(found));
    }
    std::ranges::sort(entries, {},
                      [](const FolderEntry& entry) { return std::pair{!entry.is_folder, lower_case(entry.name)}; });
    return entries;
} catch (const fs::filesystem_error& error) {
    throw FileError("This folder cannot be listed: " + error.code().message());
}

fs::path typed_path(std::string_view typed, const fs::path& folder, const fs::path& home) {
    typed = trimmed(typed);
    if (typed.size() >= 2 && typed.starts_with('"') && typed.ends_with('"')) typed = typed.substr(1, typed.size() - 2);
    const bool from_home = typed == "~" || typed.starts_with("~/");
    const fs::path path =
        from_home ? home / path_from_utf8("." + std::string(typed.substr(1))) : folder / path_from_utf8(typed);
    const fs::path normal = path.lexically_normal();
    return normal.has_filename() ? normal : normal.parent_path();
}

fs::path with_extension(fs::path path, std::string_view extension) {
    if (lower_case(utf8_of(path.extension())) != extension) path += path_from_utf8(extension);
    return path;
}

std::string file_name_from(std::string_view title) {
    constexpr std::string_view forbidden = "/\\:*?\"<>|";
    std::string name(title.substr(0, 80));
    while (!is_utf8(name)) name.pop_back();
    std::erase_if(name, [&](char c) { return is_control(c) || forbidden.find(c) != std::string_view::npos; });
    name.erase(0, name.find_first_not_of(". "));
    return std::string(trimmed(name));
}

}  // namespace linelab
