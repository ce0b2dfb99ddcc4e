#include "questions/givens.hpp"

#include "questions/readings.hpp"
#include "text/message.hpp"
#include "text/number.hpp"
#include "text/text.hpp"

namespace linelab {
namespace {

constexpr int most_digits = 6;

bool has(std::span<const std::string> keys, std::string_view key) {
    return std::ranges::any_of(keys, [&](const std::string& each) { return lower_case(each) == lower_case(key); });
}

/// None if it has more than a pupil would be told.
std::optional<int> significant_digits(double value) {
    for (int digits = 1; digits <= most_digits; ++digits) {
        if (std::abs(to_digits(value, digits) - value) <= 1e-9 * std::abs(value)) return digits;
    }
    return std::nullopt;
}

/// The topic's variables that a small change of this one changes.
std::vector<std::string> keys_moved_by(const Topic& topic, const Document& document, const Variable& variable) {
    const double nudge = 0.01 * std::abs(variable.value) + 1e-3;
    Result<Document> changed = with_value(document, variable, variable.value + nudge);
    if (!changed) changed = with_value(document, variable, variable.value - nudge);
    const std::vector<Variable> after = changed ? listed(topic.variables, *changed) : std::vector<Variable>{};
    std::vector<std::string> keys;
    for (const Variable& before : listed(topic.variables, document)) {
        const auto now = std::ranges::find(after, before.key, &Variable::key);
        if (changed && (now == after.end() || std::abs(now->value - before.value) > 1e-8)) keys.push_back(before.key);
    }
    return keys;
}

std::vector<Given> points_of(const Sketch& sketch) {
    std::vector<Given> givens;
    for (const auto& [name, place] : sketch.points) {
        const bool is_rounded = !significant_digits(place.x) || !significant_digits(place.y);
        const int digits = is_rounded ? 4 : most_digits;
        givens.push_back({"", name,
                          fmt::format("({}, {})", shown_value(place.x, "", digits), shown_value(place.y, "", digits)),
                          is_rounded});
    }
    return givens;
}

}  // namespace

std::string shown_value(double value, std::string_view unit, int digits) {
    const std::string number = number_text(to_digits(without_noise(value), digits));
    return fmt::format("{}{}{}", replaced(number, "-", "−"), unit.empty() || unit == "°" ? "" : " ", unit);
}

Given given_of(const Variable& variable) {
    const double value = without_noise(variable.shown.value_or(variable.value));
    const auto digits = significant_digits(value);
    const std::string_view name = std::string_view(variable.name).substr(variable.name.starts_with("the ") ? 4 : 0);
    const bool is_long = contains(name, " of ");
    return {variable.key, std::string(trimmed(fmt::format("{}{} {}", name, is_long ? ":" : "", variable.symbol))),
            shown_value(value, variable.limit.unit, digits.value_or(4)), !digits, value == 0 ? 3 : digits.value_or(4)};
}

std::vector<std::string> keys_tied_to(const Topic& topic, const Document& document, std::span<const std::string> keys) {
    std::vector<std::string> tied(keys.begin(), keys.end());
    for (const std::string& key : keys) {
        if (const Result<Variable> variable = find_variable(topic, document, key))
            std::ranges::move(keys_moved_by(topic, document, *variable), std::back_inserter(tied));
    }
    return tied;
}

std::vector<Given> givens_of(const Topic& topic, const Document& document, std::span<const std::string> wanted,
                             std::span<const std::string> secret) {
    const Sketch sketch = listed(topic.sketch, document);
    std::vector<Given> givens = points_of(sketch);
    std::vector<std::string> extra(wanted.begin(), wanted.end());
    for (const Variation& variation : document.assignment.variations) {
        const bool is_a_place =
            !sketch.points.empty() && (variation.key.ends_with(".x") || variation.key.ends_with(".y"));
        if (wanted.empty() && !is_a_place) extra.push_back(variation.key);
    }
    std::vector<std::string> told;
    for (const Variable& variable : listed(topic.variables, document)) {
        if (has(secret, variable.key) || !(has(extra, variable.key) || (wanted.empty() && variable.is_given))) continue;
        const bool is_sketched = variable.key.starts_with("values.") &&
                                 (variable.symbol == "x" || variable.symbol == "y") && !sketch.points.empty();
        if (!is_sketched) givens.push_back(given_of(variable));
        told.push_back(variable.key);
    }
    // A key of the file may be one of those by another spelling.
    for (const std::string& key : extra) {
        if (has(told, key) || has(secret, key)) continue;
        const Result<Variable> variable = find_variable(topic, document, key);
        const auto is_covered = [&](const std::string& moved) { return has(told, moved) || has(secret, moved); };
        if (variable && std::ranges::none_of(keys_moved_by(topic, document, *variable), is_covered))
            givens.push_back(given_of(*variable));
    }
    return givens;
}

}  // namespace linelab
