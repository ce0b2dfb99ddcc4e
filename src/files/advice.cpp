#include "files/advice.hpp"

#include <algorithm>
#include <optional>

#include <fmt/core.h>

#include "text/number.hpp"
#include "text/text.hpp"

namespace linelab {
namespace {

using Advice = std::optional<std::string>;

bool has(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

bool is_digit(char c) {
    return c >= '0' && c <= '9';
}

/// A letter, or any sign beyond ASCII such as °.
bool may_start_unit(char c) {
    return !is_ascii(c) || c == '%' || (c >= 'A' && is_key_character(c));
}

Advice on_text(const Statement& value, const Key& key) {
    const std::string_view text = value.text;
    if (text.starts_with("“") || text.starts_with("„") || text.starts_with("‘") || text.starts_with("«")) {
        return fmt::format("text needs straight quotes, not a word processor's, like {}", key.example_line());
    }
    if (!value.outline.starts_with('"')) return fmt::format("text needs quotes round it, like {}", key.example_line());
    if (value.outline.find_first_not_of('"') != std::string::npos) {
        return R"(there is more after the closing quote; for a quote inside the text write \")";
    }
    if (text.size() < 2 || text.back() != text.front()) {
        return R"(the closing quote is missing; text of several lines goes between """ and """)";
    }
    if (has(text, "\\")) return R"(for a backslash inside quotes write \\)";
    return {};
}

/// For one number, alone or out of a list.
Advice on_number(std::string_view typed, const Key& key) {
    if (const auto number = parse_number(typed)) {
        const std::size_t comma = typed.find(',');
        if (comma == std::string_view::npos) return fmt::format("write this number as {}", number_text(*number));
        const bool thousands = typed.size() - comma == 4 && std::abs(*number) >= 1;
        return fmt::format("write a decimal point, not a comma: {}{}", number_text(*number),
                           thousands ? fmt::format(" (or {} for thousands)", replaced(typed, ",", "")) : "");
    }
    const std::string_view digits = typed.substr(0, typed.find_first_not_of("+-0123456789., "));
    const std::string_view unit = typed.substr(digits.size());
    if (!parse_number(digits) || unit.empty() || !may_start_unit(unit.front())) return {};
    if ((unit[0] == 'e' || unit[0] == 'E') && unit.find_first_not_of("+-0123456789", 1) == std::string_view::npos) {
        return "this number is too large or is cut short";
    }
    return fmt::format("leave out the unit \"{}\"{}{}", excerpt(unit),
                       key.limit.unit.empty() ? "" : fmt::format(" and give the number in {}", key.limit.unit_name()),
                       has(digits, ",") ? ", with a decimal point, not a comma" : "");
}

/// Two digits round a comma are a decimal in [1,05, 2] and [1,5; 2], but not in [1,5 m].
bool has_decimal_comma(std::string_view list) {
    for (std::size_t at = 1; at + 2 < list.size(); ++at) {
        if (list[at] != ',' || !is_digit(list[at - 1]) || !is_digit(list[at + 1])) continue;
        if (has(list, ";") || (list[at + 1] == '0' && is_digit(list[at + 2]))) return true;
    }
    return false;
}

Advice on_list(const Statement& value, const Key& key) {
    const std::string_view list = value.outline;
    if (!list.starts_with('[')) return fmt::format("this needs square brackets, like {}", key.example_line());
    if (open_brackets(list) > 0) return "a closing bracket ] is missing";
    if (open_brackets(list) < 0) return "there is a closing bracket ] too many";
    if (has_decimal_comma(list)) {
        return fmt::format("write decimal points, with commas only between the numbers, like {}", key.example_line());
    }
    if (!list.ends_with(']')) return "nothing may follow the closing bracket, not even a unit";
    for (std::size_t at = 0; at < list.size();) {
        const std::size_t end = list.find_first_of("[],", at);
        const std::string_view item = trimmed(list.substr(at, end - at));
        const bool plain = item.find_first_not_of("+-0123456789.eE") == std::string_view::npos;
        const bool bare_point = item.ends_with('.') || item.starts_with('.') || item.starts_with("-.");
        if (Advice advice = !plain || bare_point ? on_number(item, key) : Advice{}) return advice;
        at = end + 1;
    }
    return fmt::format("write plain numbers with one comma between each two, like {}", key.example_line());
}

Advice on_syntax(const Statement& value, const Key& key) {
    if (key.example.starts_with('"')) return on_text(value, key);
    if (has(value.outline, "//")) return "a comment starts with #";
    if (has(value.outline, "=")) return "each key needs a line of its own";
    if (key.example.starts_with('[') || value.outline.starts_with('[')) return on_list(value, key);
    if (value.outline.ends_with(',') || value.outline.ends_with(';')) {
        return fmt::format("leave out the \"{}\" at the end", value.outline.back());
    }
    if (Advice advice = on_number(value.text, key)) return advice;
    if (key.section == "values") return "this must be a plain number, a point in brackets, true or false";
    return fmt::format("this must be one plain number, like {}", key.example_line());
}

}  // namespace

std::string advice_on(const Statement& value, const Key& key, std::string_view complaint) {
    if (!is_utf8(value.text)) return "this is not UTF-8 text; save the file with the encoding UTF-8";
    if (has(value.outline, "{")) {
        return fmt::format("this is not valid TOML{}{}", complaint.empty() ? "" : ". ", complaint);
    }
    return on_syntax(value, key).value_or(std::string(complaint));
}

}  // namespace linelab
