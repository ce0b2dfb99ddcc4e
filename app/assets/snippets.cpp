#include "assets/snippets.hpp"

#include <algorithm>
#include <array>
#include <stdexcept>

#include <fmt/core.h>

#include "assets/definitions.hpp"
#include "text/number.hpp"
#include "text/text.hpp"

namespace linelab {
namespace {

constexpr auto nowhere = std::string_view::npos;

bool is_script(Language language) {
    return language != Language::cpp && language != Language::csharp;
}

std::string literal_text(const Literal& value, Language language) {
    if (value.type.empty()) return number_text(value.number);
    const bool is_js = language == Language::javascript || language == Language::typescript;
    const bool is_list = value.type == "list" || (is_js && value.type == "Segment");
    const bool has_names = !is_list && (is_js || (language == Language::csharp && value.type != "Vec"));
    std::string parts;
    for (const Literal& part : value.parts) {
        if (!parts.empty()) parts += ", ";
        parts += (has_names ? part.name + (is_js ? ": " : " = ") : "") + literal_text(part, language);
    }
    if (is_list && is_script(language)) return "[" + parts + "]";
    if (is_list || is_js || language == Language::cpp) return "{" + parts + "}";
    if (language == Language::csharp)
        return "new " + value.type + (has_names ? " { " + parts + " }" : "(" + parts + ")");
    const bool is_tuple = value.type == "Segment" || value.type == "Line" || value.type == "Circle";
    return (is_tuple ? "" : value.type) + "(" + parts + ")";
}

/// Its first lines declare its inputs, in order. In a script it needs no function round it.
Definition example_of(const Snippet& snippet, Language language) {
    const auto& all = definitions_in(language);
    const auto source = std::ranges::find(all, name_in_any_language("example" + snippet.topic),
                                          [](const Definition& each) { return name_in_any_language(each.name); });
    if (source == all.end()) throw std::logic_error("no example is called " + snippet.topic);
    const std::vector<std::string_view> lines = lines_of(source->text);
    const std::size_t indent = is_script(language) ? lines[1].find_first_not_of(' ') : 0;
    std::string text;
    if (!is_script(language))
        text = replaced(lines[0], source->name, language == Language::cpp ? "main" : "Main") + '\n';
    for (std::size_t i = 1; i < lines.size(); ++i) {
        if (lines[i].size() <= indent) continue;
        std::string line(lines[i].substr(indent));
        if (i <= snippet.inputs.size()) {
            line.erase(line.find(" = ") + 3) += literal_text(snippet.inputs[i - 1], language);
            if (language != Language::python) line += ';';
        }
        text += line + '\n';
    }
    return {"example", text};
}

/// Depth first, in the order in which they are named.
void add_needs(std::vector<const Definition*>& needs, std::string_view text, Language language) {
    std::vector<std::pair<std::size_t, const Definition*>> named;
    for (const Definition& each : definitions_in(language)) {
        if (const std::size_t at = find_name(text, each.name); at != nowhere) named.emplace_back(at, &each);
    }
    std::ranges::sort(named);
    for (const auto& [at, definition] : named) {
        if (std::ranges::count(needs, definition) > 0) continue;
        needs.push_back(definition);
        add_needs(needs, definition->text, language);
    }
}

std::vector<const Definition*> needs_of(const Snippet& snippet, const Definition& example, Language language) {
    std::vector<const Definition*> needs;
    add_needs(needs, example.text, language);
    // No example calls it, since its whole numbers are in a unit that the game chooses.
    if (snippet.topic == "sweep") add_needs(needs, "impact_percent impactPercent ImpactPercent", language);
    return needs;
}

bool is_basic(const Definition& definition) {
    constexpr std::array sums{"add", "sub", "scaled", "dot", "cross"};
    const std::string name = name_in_any_language(definition.name);
    const bool is_function = contains(definition.text, definition.name + "(") && name != "vec" &&
                             !contains(definition.text, "class " + definition.name);
    return !is_function || std::ranges::count(sums, name) > 0;
}

std::string includes_for(std::string_view program) {
    constexpr std::array<std::pair<std::string_view, std::string_view>, 9> headers{{{"std::min", "algorithm"},
                                                                                    {"std::clamp", "algorithm"},
                                                                                    {"std::abs", "cmath"},
                                                                                    {"std::int64_t", "cstdint"},
                                                                                    {"std::printf", "cstdio"},
                                                                                    {"std::puts", "cstdio"},
                                                                                    {"std::ssize", "iterator"},
                                                                                    {"std::optional", "optional"},
                                                                                    {"std::vector", "vector"}}};
    std::string includes;
    for (const auto& [name, header] : headers) {
        if (contains(program, name) && !contains(includes, header)) includes += fmt::format("#include <{}>\n", header);
    }
    return includes;
}

std::string in_a_class(std::string_view members) {
    std::string program = "using System;\nstatic class Program {\n";
    for (const std::string_view line : lines_of(members))
        program += line.empty() ? "\n" : fmt::format("    {}\n", line);
    return program + "}\n";
}

}  // namespace

std::string name_in_any_language(std::string_view name) {
    return lower_case(replaced(name, "_", ""));
}

std::vector<Definition> snippet_to_read(const Snippet& snippet, Language language) {
    const Definition example = example_of(snippet, language);
    std::vector<Definition> shown;
    for (const Definition* need : needs_of(snippet, example, language)) {
        if (!is_basic(*need)) shown.push_back(*need);
    }
    shown.push_back(example);
    return shown;
}

std::string snippet_to_run(const Snippet& snippet, Language language) {
    const Definition example = example_of(snippet, language);
    std::vector<const Definition*> needs = needs_of(snippet, example, language);
    std::ranges::sort(needs);
    std::string program;
    for (const Definition* need : needs) program += (is_basic(*need) ? "" : "\n") + need->text;
    program += '\n' + example.text;
    if (language == Language::cpp) return includes_for(program) + program;
    return language == Language::csharp ? in_a_class(program) : program.substr(program.find_first_not_of('\n'));
}

}  // namespace linelab
