#include "files/fields.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "text/number.hpp"
#include "text/text.hpp"

namespace linelab {

Fields::Fields(const Section& section, std::string subject, Faults& faults)
    : section_(section), subject_(std::move(subject)), faults_(faults) {}

template <typename Kind>
const Kind* Fields::value_of(std::string_view key, std::string_view kind) {
    const auto entry = section_.entries.find(key);
    if (entry == section_.entries.end()) return nullptr;
    const Value& value = entry->second.value;
    if (!std::holds_alternative<Kind>(value) && !std::holds_alternative<Unreadable>(value)) {
        fault(key, fmt::format("{} must be {}{}, like {}", excerpt(key), kind,
                               std::holds_alternative<std::string>(value) ? " without quotes" : "",
                               find_key(section_.name, key)->example_line()));
    }
    return std::get_if<Kind>(&value);
}

std::optional<double> Fields::number(std::string_view key) {
    const auto* number = value_of<double>(key, "one number");
    if (number == nullptr || !within_limit(key, *number)) return {};
    return *number;
}

std::optional<Vec2> Fields::point(std::string_view key) {
    const auto* numbers = value_of<Numbers>(key, "two numbers in brackets");
    if (numbers == nullptr) return {};
    return point_from(key, *numbers);
}

std::optional<std::vector<Vec2>> Fields::points(std::string_view key) {
    const auto* rows = value_of<std::vector<Numbers>>(key, "a list of points");
    if (rows == nullptr) return {};
    std::vector<Vec2> points;
    for (const Numbers& row : *rows) {
        const auto point = point_from(key, row);
        if (!point) return {};
        points.push_back(*point);
    }
    return points;
}

std::optional<std::string> Fields::text(std::string_view key) {
    const auto* text = value_of<std::string>(key, "text in quotes");
    if (text == nullptr) return {};
    return *text;
}

bool Fields::has(std::string_view key) const {
    return section_.entries.contains(key) || std::ranges::count(section_.misspelt, key) > 0;
}

void Fields::require(std::string_view key) {
    if (has(key)) return;
    fault(key, fmt::format("{} is missing; add a line like {}", key, find_key(section_.name, key)->example_line()));
}

void Fields::refuse(std::initializer_list<std::string_view> keys, std::string_view why) {
    for (const std::string_view key : keys) {
        if (section_.entries.contains(key)) fault(key, fmt::format("{} {}", key, why));
    }
}

void Fields::fault(std::string_view key, std::string_view cause) {
    const auto entry = section_.entries.find(key);
    faults_.add(entry == section_.entries.end() ? section_.line : entry->second.line,
                fmt::format("{}{}{}", subject_, subject_.empty() ? "" : ": ", cause));
}

bool Fields::within_limit(std::string_view key, double number) {
    const Limit& limit = find_key(section_.name, key)->limit;
    if (limit.allows(number)) return true;
    if (!std::isfinite(number)) {
        fault(key,
              fmt::format("{} needs an ordinary number, not {}", excerpt(key), std::isnan(number) ? "nan" : "inf"));
    } else {
        const std::string_view hint = key == "gravity" && number < 0 ? "; it already points down" : "";
        fault(key, fmt::format("{} must be {}, not {}{}", excerpt(key), limit.text(), number_text(number), hint));
    }
    return false;
}

std::optional<Vec2> Fields::point_from(std::string_view key, const Numbers& numbers) {
    if (numbers.size() != 2) {
        const bool commas = numbers.size() == 3 || numbers.size() == 4;
        fault(key, fmt::format("{} needs two numbers between its brackets, not {}{}", excerpt(key), numbers.size(),
                               commas ? "; write a decimal point, not a comma: 0.5 for a half" : ""));
        return {};
    }
    if (!within_limit(key, numbers[0]) || !within_limit(key, numbers[1])) return {};
    return Vec2{numbers[0], numbers[1]};
}

}  // namespace linelab
