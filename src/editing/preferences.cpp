#include "editing/preferences.hpp"

#include <sstream>

#include <fmt/core.h>
#include <toml++/toml.h>

#include "editing/file_error.hpp"
#include "files/disk.hpp"
#include "text/text.hpp"

namespace linelab {
namespace {

constexpr const char* recent_list = "recent.txt";
constexpr std::size_t most_recent = 6;

void save_setting(const std::filesystem::path& file, std::string_view text) {
    std::error_code reported_by_save;
    std::filesystem::create_directories(file.parent_path(), reported_by_save);
    or_throw(save_file(file, text));
}

}  // namespace

Preferences read_preferences(const std::filesystem::path& file) {
    constexpr std::size_t most_bytes = 1024;
    Preferences read;
    try {
        if (!std::filesystem::is_regular_file(file)) return read;
        const toml::table table = toml::parse(or_throw(read_file(file, most_bytes)));
        read.dark = table["dark"].value_or(read.dark);
        read.graph = table["graph"].value_or(read.graph);
        read.energy = table["energy"].value_or(read.energy);
        const double size = table["text_size"].value_or(read.text_size);
        if (size >= Preferences::least_text_size && size <= Preferences::most_text_size) read.text_size = size;
    } catch (const std::runtime_error&) {
        return {};
    }
    return read;
}

void save_preferences(const std::filesystem::path& file, const Preferences& preferences) {
    save_setting(file, fmt::format("dark = {}\ntext_size = {}\ngraph = {}\nenergy = {}\n", preferences.dark,
                                   preferences.text_size, preferences.graph, preferences.energy));
}

std::vector<std::filesystem::path> read_recent_files(const std::filesystem::path& settings_folder) try {
    std::vector<std::filesystem::path> files;
    std::istringstream lines(or_throw(read_file(settings_folder / recent_list, 1 << 16)));
    for (std::string line; files.size() < most_recent && std::getline(lines, line);) {
        if (is_utf8(line) && path_from_utf8(line).is_absolute()) files.push_back(path_from_utf8(line));
    }
    return files;
} catch (const FileError&) {
    return {};
}

std::vector<std::filesystem::path> add_recent_file(const std::filesystem::path& settings_folder,
                                                   const std::filesystem::path& file) {
    std::vector<std::filesystem::path> files = read_recent_files(settings_folder);
    std::erase(files, file);
    files.insert(files.begin(), file);
    files.resize(std::min(files.size(), most_recent));
    std::string text;
    for (const std::filesystem::path& each : files) text += utf8_of(each) + '\n';
    try {
        save_setting(settings_folder / recent_list, text);
    } catch (const FileError&) {
        return files;  // the scene itself is safe, and the list serves until the window closes
    }
    return files;
}

}  // namespace linelab
