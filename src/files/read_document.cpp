#include <algorithm>

#include <fmt/core.h>

#include "files/read_parts.hpp"
#include "files/scene_file.hpp"
#include "text/text.hpp"

namespace linelab {
namespace {

/// With every line ending in \n.
std::string plain_text(std::string_view text, const Faults& faults) {
    if (text.size() > limits::file_bytes) faults.give_up(1, "the file is larger than 1 MB, the limit for a scene");
    if (text.find('\0') != std::string_view::npos) {
        faults.give_up(1, "this is not UTF-8 text; save the scene as plain text with the encoding UTF-8");
    }
    return replaced(replaced(text, "\r\n", "\n"), "\r", "\n");
}

void read_top(Fields fields, Document& document) {
    if (fields.number("format").value_or(scene_format) != scene_format) {
        fields.fault("format", fmt::format("there is no such format; write format = {}", scene_format));
    }
    Scene& scene = document.scene;
    scene.title = fields.text("title").value_or("");
    scene.notes = fields.text("notes").value_or("");
    scene.gravity = fields.number("gravity").value_or(scene.gravity);
    scene.duration = fields.number("duration").value_or(scene.duration);
    document.lesson = lower_case(fields.text("lesson").value_or(""));
}

View read_view(Fields fields) {
    fields.require("centre");
    fields.require("width");
    return {fields.point("centre").value_or(Vec2{}), fields.number("width").value_or(1)};
}

LessonValues read_values(const Section& section, Faults& faults) {
    Fields fields(section, "", faults);
    LessonValues values;
    for (const auto& [name, entry] : section.entries) {
        if (name.empty() || !std::ranges::all_of(name, [](char c) { return is_key_character(c) || c == '.'; })) {
            fields.fault(name, fmt::format("\"{}\" is not a name of letters a to z, digits and _", excerpt(name)));
        } else if (const bool* on = std::get_if<bool>(&entry.value)) {
            values.switches[name] = *on;
        } else if (std::holds_alternative<Numbers>(entry.value)) {
            values.points[name] = fields.point(name).value_or(Vec2{});
        } else if (std::holds_alternative<std::vector<Numbers>>(entry.value)) {
            values.outlines[name] = fields.points(name).value_or(std::vector<Vec2>{});
        } else {
            values.numbers[name] = fields.number(name).value_or(0);
        }
    }
    return values;
}

/// Like `wall 2` or `body 1 ("crate")`.
std::string subject_of(const Section& section, std::size_t number) {
    const auto entry = section.entries.find("name");
    const auto* name = entry == section.entries.end() ? nullptr : std::get_if<std::string>(&entry->second.value);
    if (name == nullptr) return fmt::format("{} {}", section.name, number);
    return fmt::format("{} {} (\"{}\")", section.name, number, excerpt(*name));
}

/// Reads every section of one name, such as all the walls.
template <typename Read>
auto read_each(std::span<const Section> sections, std::string_view name, std::size_t most, Faults& faults, Read read) {
    std::vector<std::invoke_result_t<Read, Fields&>> parts;
    for (const Section& section : sections) {
        if (section.name != name) continue;
        if (parts.size() == most) {
            faults.add(section.line,
                       fmt::format("this is {} {}, but the limit for a scene is {}", name, most + 1, most));
            break;
        }
        Fields fields(section, subject_of(section, parts.size() + 1), faults);
        parts.push_back(read(fields));
    }
    return parts;
}

}  // namespace

Document parse_document(std::string_view text, std::string_view name) {
    Faults faults(name);
    const std::vector<Section> sections = sections_of(plain_text(text, faults), faults);
    Document document;
    for (const Section& section : sections) {
        if (section.name.empty()) read_top({section, "", faults}, document);
        if (section.name == "view") document.view = read_view({section, "view", faults});
        if (section.name == "values") document.values = read_values(section, faults);
    }
    Scene& scene = document.scene;
    scene.walls = read_each(sections, "wall", limits::walls, faults, read_wall);
    scene.bodies = read_each(sections, "body", limits::bodies, faults, [&](Fields& f) { return read_body(f, scene); });
    faults.throw_if_any();
    return document;
}

Document read_document(const std::filesystem::path& path) {
    return parse_document(read_file(path, limits::file_bytes + 1), utf8_of(path));
}

}  // namespace linelab
