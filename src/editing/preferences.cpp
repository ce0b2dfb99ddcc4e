#include "editing/preferences.hpp"

#include <fmt/core.h>
#include <toml++/toml.h>

#include "files/disk.hpp"

namespace linelab {

Preferences read_preferences(const std::filesystem::path& file) {
    constexpr std::size_t most_bytes = 1024;
    Preferences read;
    try {
        if (!std::filesystem::is_regular_file(file)) return read;
        const toml::table table = toml::parse(read_file(file, most_bytes));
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
    std::error_code reported_by_save;
    std::filesystem::create_directories(file.parent_path(), reported_by_save);
    save_file(file, fmt::format("dark = {}\ntext_size = {}\ngraph = {}\nenergy = {}\n", preferences.dark,
                                preferences.text_size, preferences.graph, preferences.energy));
}

}  // namespace linelab
