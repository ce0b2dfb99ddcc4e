#include "assets/definitions.hpp"

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "assets/assets.hpp"
#include "text/text.hpp"

namespace linelab {
namespace {

constexpr auto nowhere = std::string_view::npos;

/// The last word before the first bracket or = of its first line of code. Empty for what is only a comment.
std::string name_defined_by(std::string_view text) {
    for (std::string_view line : lines_of(text)) {
        line = line.substr(0, std::min(comment_start(line), line.find_first_of("({=")));
        while (!line.empty() && !is_name_character(line.back())) line.remove_suffix(1);
        const auto start = std::find_if_not(line.rbegin(), line.rend(), is_name_character).base();
        if (!line.empty()) return {start, line.end()};
    }
    return {};
}

/// A name that is defined already keeps its first definition.
void add_paragraphs(std::vector<Definition>& all, std::string_view source) {
    while (!source.empty()) {
        const bool is_indented = source.starts_with(' ');  // the rest of a struct
        const std::string_view text = trimmed(source.substr(0, source.find("\n\n")));
        source.remove_prefix(contains(source, "\n\n") ? source.find("\n\n") + 2 : source.size());
        const std::string name = name_defined_by(text);
        if (!is_indented && !name.empty() && std::ranges::count(all, name, &Definition::name) == 0)
            all.push_back({name, std::string(text) + '\n'});
    }
}

/// A header's templates, as they are for doubles.
std::string for_doubles(std::string_view header) {
    constexpr std::array<std::pair<std::string_view, std::string_view>, 7> changes{
        {{"template <class Vec = Vec2>\n", "inline "},
         {"template <class Vec>\n", ""},
         {"Scalar<Vec>", "double"},
         {"Of<Vec>", ""},
         {"Vec2", "Vec"},
         {" abs(", " std::abs("},
         {" sqrt(", " std::sqrt("}}};
    std::string text;
    for (const std::string_view line : lines_of(header)) {
        const bool is_code = !line.starts_with('#') && !line.starts_with("namespace") && !line.starts_with("using") &&
                             !line.starts_with("}  // namespace");
        if (is_code) text.append(line) += '\n';
    }
    for (const auto& [from, to] : changes) text = replaced(text, from, to);
    return text;
}

std::string without_types(std::string line) {
    const std::string_view code = trimmed(line);
    if (code.starts_with("let ") || code.starts_with("const ")) {
        const std::size_t colon = line.find(": ");
        return colon < line.find(" = ") ? line.erase(colon, line.find(" = ") - colon) : line;
    }
    if (!code.starts_with("function ") && !code.starts_with("export function ")) return line;
    const std::size_t result = line.find("): ") + 1;
    line.erase(result, line.find(" {", result) - result);
    for (std::size_t colon = 0; (colon = line.find(": ")) < line.find(") {");)
        line.erase(colon, line.find_first_of(",)", colon) - colon);
    return line;
}

std::vector<Definition> read_cpp() {
    std::vector<Definition> all;
    add_paragraphs(all, asset("snippets/geometry.cpp.txt"));
    for (const char* name :
         {"segment", "line", "distance", "circle", "crossing", "sweep", "plate", "impulse", "response"})
        add_paragraphs(all, for_doubles(asset(fmt::format("geometry/{}.hpp", name))));
    return all;
}

std::vector<Definition> read(std::string_view source) {
    std::vector<Definition> all;
    add_paragraphs(all, source);
    return all;
}

std::vector<Definition> read_javascript() {
    std::string source;
    for (const std::string_view line : lines_of(asset("snippets/geometry.ts"))) {
        if (!line.starts_with("type ")) source += without_types(std::string(line)) + '\n';
    }
    return read(source);
}

}  // namespace

const std::vector<Definition>& definitions_in(Language language) {
    static const std::array by_language{read_cpp(), read(asset("snippets/geometry.cs.txt")),
                                        read(asset("snippets/geometry.py")), read_javascript(),
                                        read(asset("snippets/geometry.ts"))};
    return by_language.at(static_cast<std::size_t>(language));
}

bool is_name_character(char c) {
    return is_key_character(c) && c != '-';
}

// A comment after code follows two spaces, which tells it from Python's // for dividing.
std::size_t comment_start(std::string_view line) {
    if (line.starts_with("//") || line.starts_with("# ")) return 0;
    return std::min({line.size(), line.find("  // "), line.find("  # ")});
}

std::vector<std::string_view> lines_of(std::string_view text) {
    std::vector<std::string_view> lines;
    while (!text.empty()) {
        lines.push_back(text.substr(0, text.find('\n')));
        text.remove_prefix(std::min(text.size(), lines.back().size() + 1));
    }
    return lines;
}

std::size_t find_name(std::string_view text, std::string_view name) {
    for (std::size_t at = text.find(name); at != nowhere; at = text.find(name, at + 1)) {
        const std::size_t end = at + name.size();
        if ((at > 0 && is_name_character(text[at - 1])) || (end < text.size() && is_name_character(text[end])))
            continue;
        const std::size_t line = text.rfind('\n', at) + 1;
        if (comment_start(text.substr(line, end - line)) == end - line) return at;
    }
    return nowhere;
}

}  // namespace linelab
