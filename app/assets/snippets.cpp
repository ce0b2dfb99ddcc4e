#include "assets/snippets.hpp"

#include <algorithm>
#include <initializer_list>
#include <sstream>
#include <vector>

#include <fmt/core.h>

#include "assets/assets.hpp"

namespace linelab {
namespace {

/// The topics that this one calls, each after those that it calls itself.
std::vector<std::string_view> needs_of(std::string_view topic) {
    if (topic == "distance") return {"line"};
    if (topic == "circle") return {"segment", "line", "distance"};
    if (topic == "crossing") return {"segment"};
    if (topic == "sweep") return {"segment", "crossing"};
    return {};
}

std::string_view snippet_file(std::string_view name, Language language) {
    const char* extension = language == Language::cpp ? "cpp" : language == Language::python ? "py" : "js";
    return asset(fmt::format("snippets/{}.{}", name, extension));
}

std::string_view before_example(std::string_view source, Language language) {
    return source.substr(0, source.find(language == Language::python ? "# Example" : "// Example"));
}

/// Without the lines that start in one of these ways, and without blank lines at either end.
std::string without(std::string_view source, std::initializer_list<std::string_view> starts) {
    std::istringstream lines{std::string(source)};
    std::string kept;
    for (std::string line; std::getline(lines, line);) {
        const bool dropped = std::ranges::any_of(starts, [&](auto start) { return line.starts_with(start); });
        if (!dropped && !(line.empty() && kept.empty())) kept += line + '\n';
    }
    return kept.erase(kept.find_last_not_of('\n') + 1);
}

/// Without its mentions of the other files, which are pasted above it.
std::string pasted(std::string_view source) {
    return without(source, {"#pragma once", "#include \"", "from basics ", "from segment ", "from line ",
                            "from distance ", "from crossing "}) +
           "\n\n";
}

std::string pasted_geometry(std::string_view name) {
    return pasted(asset(fmt::format("geometry/{}.hpp", name))) + pasted(asset(fmt::format("geometry/{}.cpp", name)));
}

}  // namespace

std::string snippet_to_read(std::string_view topic, Language language) {
    const std::string_view source = language == Language::cpp ? asset(fmt::format("geometry/{}.cpp", topic))
                                                              : before_example(snippet_file(topic, language), language);
    return without(source, {"#include", "namespace", "}  // namespace", "import ", "from "});
}

std::string snippet_to_run(std::string_view topic, Language language) {
    std::string program;
    if (language == Language::cpp) {
        program = pasted(asset("snippets/basics.hpp")) + pasted_geometry("decimal");
        for (const std::string_view need : needs_of(topic)) program += pasted_geometry(need);
        program += pasted_geometry(topic);
    } else {
        program = pasted(snippet_file("basics", language));
        for (const std::string_view need : needs_of(topic)) {
            program += pasted(before_example(snippet_file(need, language), language));
        }
    }
    return program + pasted(snippet_file(topic, language));
}

}  // namespace linelab
