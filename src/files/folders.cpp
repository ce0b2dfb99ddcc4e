#include "files/folders.hpp"

#include <algorithm>

#include "text/message.hpp"
#include "text/text.hpp"

namespace linelab {

namespace fs = std::filesystem;

Result<std::vector<FolderEntry>> list_folder(const fs::path& folder, std::string_view extension) {
    std::vector<FolderEntry> entries;
    std::error_code code;
    for (fs::directory_iterator entry(folder, code), end; entry != end; entry.increment(code)) {
        std::error_code broken_link;
        FolderEntry found{utf8_of(entry->path().filename()), entry->is_directory(broken_link)};
        // Notepad likes to save "ramp.toml" as "ramp.toml.txt".
        const bool wanted = found.is_folder || contains(lower_case(found.name), extension);
        if (wanted && !found.name.starts_with('.')) entries.push_back(std::move(found));
    }
    if (code) return failure(fmt::format("This folder cannot be listed: {cause}", "cause"_a = cause_of(code)));
    std::ranges::sort(entries, {},
                      [](const FolderEntry& entry) { return std::pair{!entry.is_folder, lower_case(entry.name)}; });
    return entries;
}

fs::path typed_path(std::string_view typed, const fs::path& folder, const fs::path& home) {
    typed = trimmed(typed);
    if (typed.size() >= 2 && typed.starts_with('"') && typed.ends_with('"')) typed = typed.substr(1, typed.size() - 2);
    const bool from_home = typed == "~" || typed.starts_with("~/");
    if (from_home) return resolved_path(home, path_from_utf8("." + std::string(typed.substr(1))));
    return resolved_path(folder, path_from_utf8(typed));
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
