#include "files/fields.hpp"

#include <algorithm>

#include "text/message.hpp"
#include "text/number.hpp"
#include "text/text.hpp"

namespace linelab {
namespace {

using Kind = Node::Kind;

std::string joined(std::string_view subject, std::string_view rest) {
    return subject.empty() || rest.empty() ? fmt::format("{}{}", subject, rest) : fmt::format("{}: {}", subject, rest);
}

std::string out_of_range_message(std::string_view key, const Limit& limit, double number) {
    if (!std::isfinite(number)) {
        return fmt::format("{key} needs an ordinary number, not {number}", "key"_a = key,
                           "number"_a = std::isnan(number) ? "nan" : "inf");
    }
    const char* message = key == "gravity" && number < 0 ? "{key} must be {range}, not {number}; it already points down"
                                                         : "{key} must be {range}, not {number}";
    return fmt::format(fmt::runtime(message), "key"_a = key, "range"_a = limit.text(),
                       "number"_a = number_text(number));
}

}  // namespace

Fields::Fields(const Node& table, std::string_view section, std::string subject, Faults& faults)
    : line_(table.line), section_(section), subject_(std::move(subject)), faults_(faults) {
    for (const Node& child : table.children) {
        if (!is_key_of(section, child.key)) {
            faults.add(child.line, unknown_key_message(section, child.key));
            if (misplaced_key(section, child.key) == nullptr) misspelt_.push_back(nearest_key(section, child.key).name);
        } else if (const auto [first, added] = nodes_.try_emplace(child.key, &child); !added) {
            faults.add(child.line, fmt::format("{key} is given twice, first on line {line}",
                                               "key"_a = excerpt(child.key), "line"_a = first->second->line));
        }
    }
}

Fields Fields::inner(const Node& table, std::string_view section, std::string_view subject) const {
    return {table, section, joined(subject_, subject), faults_};
}

const Node* Fields::node(std::string_view key) const {
    const auto found = nodes_.find(key);
    return found == nodes_.end() ? nullptr : found->second;
}

std::optional<double> Fields::number(std::string_view key) {
    const Node* value = node(key);
    if (value == nullptr) return {};
    if (value->kind == Kind::number) return number_in(key, *value);
    wrong_kind(key, value->kind == Kind::text ? "{key} must be one number without quotes, like {example}"
                                              : "{key} must be one number, like {example}");
    return {};
}

std::optional<bool> Fields::boolean(std::string_view key) {
    const Node* value = node(key);
    if (value == nullptr) return {};
    if (value->kind == Kind::boolean) return value->number != 0;
    wrong_kind(key, "{key} must be true or false, without quotes, like {example}");
    return {};
}

std::optional<Vec2> Fields::point(std::string_view key) {
    const Node* value = node(key);
    if (value == nullptr) return {};
    if (value->is_list_of(Kind::number)) return point_in(key, *value);
    wrong_kind(key, "{key} must be two numbers in brackets, without quotes, like {example}");
    return {};
}

std::optional<std::vector<Vec2>> Fields::points(std::string_view key) {
    const Node* value = node(key);
    if (value == nullptr) return {};
    if (!value->is_list() ||
        !std::ranges::all_of(value->children, [](const Node& row) { return row.is_list_of(Kind::number); })) {
        wrong_kind(key, "{key} must be a list of points, without quotes, like {example}");
        return {};
    }
    std::vector<Vec2> points;
    for (const Node& row : value->children) {
        const auto point = point_in(key, row);
        if (!point) return {};
        points.push_back(*point);
    }
    return points;
}

std::optional<std::string> Fields::text(std::string_view key) {
    const Node* value = node(key);
    if (value == nullptr) return {};
    if (value->kind == Kind::text) return value->text;
    wrong_kind(key, "{key} must be text in quotes, like {example}");
    return {};
}

std::span<const Node> Fields::tables(std::string_view key) {
    const Node* value = node(key);
    if (value == nullptr) return {};
    if (value->is_list_of(Kind::table)) return value->children;
    fault(key, fmt::format("{key} must be a list of tables, like {key} = [{{…}}, {{…}}]", "key"_a = key));
    return {};
}

bool Fields::has(std::string_view key) const {
    return nodes_.contains(key) || std::ranges::count(misspelt_, key) > 0;
}

void Fields::require(std::string_view key) {
    if (!has(key)) wrong_kind(key, "{key} is missing; add a line like {example}");
}

void Fields::refuse(std::initializer_list<std::string_view> keys, std::string_view message) {
    for (const std::string_view key : keys) {
        if (nodes_.contains(key)) fault(key, fmt::format(fmt::runtime(message), "key"_a = key));
    }
}

void Fields::fault(std::string_view key, std::string_view cause) {
    const Node* value = node(key);
    fault_at(value == nullptr ? line_ : value->line, cause);
}

void Fields::fault_at(std::size_t line, std::string_view cause) {
    faults_.add(line, joined(subject_, cause));
}

void Fields::wrong_kind(std::string_view key, std::string_view message) {
    fault(key, fmt::format(fmt::runtime(message), "key"_a = excerpt(key),
                           "example"_a = find_key(section_, key)->example_line()));
}

std::optional<double> Fields::number_in(std::string_view key, const Node& value) {
    const Limit& limit = find_key(section_, key)->limit;
    if (limit.allows(value.number)) return value.number;
    fault(key, out_of_range_message(excerpt(key), limit, value.number));
    return {};
}

std::optional<Vec2> Fields::point_in(std::string_view key, const Node& value) {
    const std::size_t count = value.children.size();
    if (count != 2) {
        const char* message =
            count == 3 || count == 4
                ? "{key} needs two numbers between its brackets, not {count}; write a decimal point, not a comma "
                  "(0.5 for a half), and nothing between thousands (1200)"
                : "{key} needs two numbers between its brackets, not {count}";
        fault(key, fmt::format(fmt::runtime(message), "key"_a = excerpt(key), "count"_a = count));
        return {};
    }
    const auto x = number_in(key, value.children[0]);
    const auto y = x ? number_in(key, value.children[1]) : std::nullopt;
    return y ? std::optional(Vec2{*x, *y}) : std::nullopt;
}

}  // namespace linelab
