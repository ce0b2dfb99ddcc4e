#include "files/keys.hpp"

#include <algorithm>
#include <limits>
#include <numeric>
#include <vector>

#include "text/message.hpp"
#include "text/text.hpp"

namespace linelab {
namespace {

constexpr Limit any_number{std::numeric_limits<double>::lowest(), std::numeric_limits<double>::max(), ""};
constexpr Limit distance_along{-limits::wall_length.max, limits::wall_length.max, "m"};
constexpr std::string_view friction_words = " µ μ mu µk μk muk mu_k kinetic_friction ";
constexpr std::string_view static_words = " µs μs mus mu_s static ";
constexpr std::string_view restitution_words = " e bounce bounciness elasticity ";

constexpr Section sections[]{{"wall", true, true}, {"body", true, true}, {"view"}, {"values"}, {"tools"},
                             {"pinned", true}};

constexpr Key keys[]{
    {"", "format", "1", any_number, " version "},
    {"", "title", R"("Crate on a ramp")", {}, " name "},
    {"", "notes", R"("Will it slide?")", {}, " description comment text "},
    {"", "answer", R"("No: friction holds it.")", {}, " solution "},
    {"", "lesson", R"("incline")", {}, ""},
    {"", "gravity", "9.81", limits::gravity, " g "},
    {"", "duration", "10", limits::duration, " t time "},

    {"wall", "from", "[0, 0]", limits::coordinate, " start p1 position "},
    {"wall", "to", "[8, 4]", limits::coordinate, " end p2 "},
    {"wall", "angle", "30", limits::angle, " slope theta θ "},
    {"wall", "length", "9", limits::wall_length, " size "},
    {"wall", "friction", "0.3", limits::friction, friction_words},
    {"wall", "static_friction", "0.5", limits::friction, static_words},
    {"wall", "restitution", "0.2", limits::restitution, restitution_words},

    {"body", "name", R"("crate")", {}, " title label "},
    {"body", "shape", R"("box")", {}, " type kind "},
    {"body", "size", "[1, 0.5]", limits::size, " width height length "},
    {"body", "radius", "0.25", limits::size, " r diameter "},
    {"body", "points", "[[0, 0], [1, 0], [0, 1]]", limits::polygon_point, " corners vertices "},
    {"body", "mass", "2", limits::mass, " m weight "},
    {"body", "position", "[6, 6]", limits::coordinate, " x y pos centre center "},
    {"body", "angle", "20", limits::angle, " tilt rotation "},
    {"body", "velocity", "[3, 0]", limits::speed, " v vx vy "},
    {"body", "on_wall", "1", any_number, " wall on "},
    {"body", "along", "2.5", distance_along, " distance "},
    {"body", "speed", "3", limits::speed, ""},
    {"body", "spin", "5", limits::spin, " omega ω angular_velocity "},
    {"body", "force", "[10, 0]", limits::force, " f push pull "},
    {"body", "friction", "0.3", limits::friction, friction_words},
    {"body", "static_friction", "0.5", limits::friction, static_words},
    {"body", "restitution", "0.2", limits::restitution, restitution_words},

    {"view", "centre", "[5, 3]", limits::view_centre, ""},
    {"view", "width", "14", limits::view_width, " zoom "},

    {"tools", "predict", "true", {}, ""},
    {"tools", "ruler", "[[0, 0], [2, 0]]", limits::view_centre, ""},
    {"tools", "protractor", "[[0, 0], [2, 0], [2, 1]]", limits::view_centre, ""},

    {"pinned", "gravity", "9.81", limits::gravity, " g "},
    {"pinned", "duration", "10", limits::duration, " t time "},
    {"pinned", "edits", "[{time = 1.5, wall.1.friction = 0.4}]", {}, ""},
    {"edits", "time", "1.5", limits::time, ""},
    {"edits", "remove", R"(["wall.2"])", {}, ""},
};

constexpr Key lesson_value{"values", "radius", "1.5", limits::lesson_value, ""};

/// Levenshtein distance. Only the start of a very long word is looked at.
std::size_t edit_distance(std::string_view word, std::string_view typed) {
    std::vector<std::size_t> row(word.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char c : typed.substr(0, 64)) {
        std::size_t diagonal = row[0]++;
        for (std::size_t i = 1; i < row.size(); ++i) {
            const std::size_t swapped = diagonal + (word[i - 1] == c ? 0 : 1);
            diagonal = row[i];
            row[i] = std::min({swapped, row[i] + 1, row[i - 1] + 1});
        }
    }
    return row.back();
}

}  // namespace

bool Key::is_also_called(std::string_view word) const {
    return other_words.find(fmt::format(" {} ", word)) != std::string_view::npos;
}

std::string Key::example_line() const {
    return fmt::format("{} = {}", name, example);
}

std::string Section::header() const {
    return repeats ? fmt::format("[[{}]]", name) : fmt::format("[{}]", name);
}

const Section* find_section(std::string_view name) {
    const Section* section = std::ranges::find(sections, name, &Section::name);
    return section == std::end(sections) ? nullptr : section;
}

const Section& nearest_section(std::string_view name) {
    return *std::ranges::min_element(sections, {}, [&](const Section& s) { return edit_distance(s.name, name); });
}

const Key* find_key(std::string_view section, std::string_view name) {
    if (section == lesson_value.section) return &lesson_value;
    const Key* key = std::ranges::find_if(keys, [&](const Key& k) { return k.section == section && k.name == name; });
    return key == std::end(keys) ? nullptr : key;
}

bool is_key_of(std::string_view section, std::string_view name) {
    if (section == lesson_value.section) return is_value_name(name);
    if (find_key(section, name) != nullptr) return true;
    const Section* inner = find_section(name);
    return inner != nullptr && (section.empty() || (section == "pinned" && inner->is_part));
}

const Key& nearest_key(std::string_view section, std::string_view name) {
    return *std::ranges::min_element(keys, {}, [&](const Key& key) {
        if (key.section != section) return std::numeric_limits<std::size_t>::max();
        return key.is_also_called(name) ? 0 : edit_distance(key.name, name);
    });
}

const Key& likely_key(std::string_view section, std::string_view name) {
    if (const Key* key = find_key(section, name)) return *key;
    const Key* elsewhere = std::ranges::find(keys, name, &Key::name);
    return elsewhere != std::end(keys) ? *elsewhere : nearest_key(section, name);
}

bool is_value_name(std::string_view name) {
    return !name.empty() && std::ranges::all_of(name, [](char c) { return is_key_character(c) || c == '.'; });
}

std::string unknown_key_message(std::string_view section, std::string_view name) {
    if (section == lesson_value.section) {
        return fmt::format(R"("{name}" is not a name of letters a to z, digits and _)", "name"_a = excerpt(name));
    }
    if (const Key* misplaced = misplaced_key(section, name)) {
        if (misplaced->section.empty()) {
            return fmt::format("{key} belongs at the top of the file, above the first [[wall]] or [[body]]",
                               "key"_a = name);
        }
        return fmt::format("{key} belongs under a {header} line", "key"_a = name,
                           "header"_a = find_section(misplaced->section)->header());
    }
    return fmt::format(R"(unknown key "{key}"; did you mean "{nearest}"?)", "key"_a = excerpt(name),
                       "nearest"_a = nearest_key(section, name).name);
}

const Key* misplaced_key(std::string_view section, std::string_view name) {
    if (nearest_key(section, name).is_also_called(name)) return nullptr;
    for (const std::string_view home : {"", "wall", "body", "tools"}) {
        if (const Key* key = home == section ? nullptr : find_key(home, name)) return key;
    }
    return nullptr;
}

std::string unknown_section_message(std::string_view header, std::string_view name) {
    return fmt::format("unknown section {typed}; did you mean {header}?", "typed"_a = excerpt(header),
                       "header"_a = nearest_section(name).header());
}

}  // namespace linelab
