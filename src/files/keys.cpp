#include "files/keys.hpp"

#include <algorithm>
#include <limits>
#include <numeric>
#include <vector>

#include <fmt/core.h>

namespace linelab {
namespace {

constexpr Limit any_number{std::numeric_limits<double>::lowest(), std::numeric_limits<double>::max(), ""};
constexpr Limit distance_along{-limits::wall_length.max, limits::wall_length.max, "m"};
constexpr std::string_view friction_words = " µ μ mu µk μk muk mu_k kinetic_friction ";
constexpr std::string_view static_words = " µs μs mus mu_s static ";
constexpr std::string_view restitution_words = " e bounce bounciness elasticity ";

constexpr Key keys[]{
    {"", "format", "1", any_number, " version "},
    {"", "title", R"("Crate on a ramp")", {}, " name "},
    {"", "notes", R"("Will it slide?")", {}, " description comment text "},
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
    {"body", "points", "[[0, 0], [1, 0], [0, 1]]", limits::coordinate, " corners vertices "},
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
};

constexpr Key lesson_value{"values", "radius", "1.5", limits::lesson_value, ""};

/// Levenshtein distance. Only the start of a very long word is looked at.
std::size_t slips_between(std::string_view word, std::string_view typed) {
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

bool is_repeated(std::string_view section) {
    return section == "wall" || section == "body";
}

std::string header_of(std::string_view section) {
    return is_repeated(section) ? fmt::format("[[{}]]", section) : fmt::format("[{}]", section);
}

const Key* find_key(std::string_view section, std::string_view name) {
    if (section == lesson_value.section) return &lesson_value;
    const Key* key = std::ranges::find_if(keys, [&](const Key& k) { return k.section == section && k.name == name; });
    return key == std::end(keys) ? nullptr : key;
}

const Key& nearest_key(std::string_view section, std::string_view name) {
    std::vector<std::string_view> names;
    for (const Key& key : keys) {
        if (key.section != section) continue;
        if (key.is_also_called(name)) return key;
        names.push_back(key.name);
    }
    return *find_key(section, nearest_word(names, name));
}

std::string_view nearest_word(std::span<const std::string_view> words, std::string_view typed) {
    return *std::ranges::min_element(words, {}, [&](std::string_view word) { return slips_between(word, typed); });
}

}  // namespace linelab
