#include "text/text.hpp"

#include <algorithm>
#include <cstdint>
#include <functional>
#include <iterator>
#include <numeric>
#include <vector>

#include <utf8/unchecked.h>

namespace linelab {
namespace {

constexpr char32_t replacement = U'\ufffd';

}  // namespace

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view blanks = " \t\r\n";
    text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
    return text.substr(0, text.find_last_not_of(blanks) + 1);
}

std::string lower_case(std::string_view text) {
    std::string lower(text);
    for (char& c : lower) {
        if (c >= 'A' && c <= 'Z') c = static_cast<char>(c - 'A' + 'a');
    }
    return lower;
}

std::string replaced(std::string_view text, std::string_view from, std::string_view to) {
    std::string result;
    for (auto at = text.find(from); at != std::string_view::npos; at = text.find(from)) {
        result.append(text.substr(0, at)).append(to);
        text.remove_prefix(at + from.size());
    }
    return result.append(text);
}

bool contains(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

bool is_digit(char c) {
    return c >= '0' && c <= '9';
}

bool is_key_character(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || is_digit(c) || c == '_' || c == '-';
}

bool is_control(char c) {
    return static_cast<unsigned char>(c) < ' ' || c == '\x7f';
}

bool is_ascii(char c) {
    return static_cast<unsigned char>(c) < 0x80;
}

bool continues_letter(char c) {
    return (static_cast<unsigned char>(c) & 0xc0U) == 0x80U;
}

std::size_t utf8_prefix_length(std::string_view text) {
    return static_cast<std::size_t>(utf8::find_invalid(text.begin(), text.end()) - text.begin());
}

bool is_utf8(std::string_view text) {
    return utf8_prefix_length(text) == text.size();
}

std::u32string code_points_of(std::string_view text) {
    std::u32string code_points;
    while (true) {
        const std::string_view valid = text.substr(0, utf8_prefix_length(text));
        utf8::unchecked::utf8to32(valid.begin(), valid.end(), std::back_inserter(code_points));
        if (valid.size() == text.size()) return code_points;
        code_points += replacement;
        text.remove_prefix(valid.size() + 1);
    }
}

std::string utf8_of(std::u32string_view code_points) {
    std::string text;
    for (const char32_t point : code_points) {
        const bool is_character = point < 0xd800 || (point > 0xdfff && point <= 0x10ffff);
        utf8::unchecked::append(is_character ? point : replacement, std::back_inserter(text));
    }
    return text;
}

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

std::string excerpt(std::string_view text, std::size_t most_bytes) {
    std::size_t length = std::min(text.size(), most_bytes);
    while (length > 0 && length < text.size() && continues_letter(text[length])) --length;
    std::string shown(text.substr(0, length));
    std::ranges::replace_if(shown, is_control, ' ');
    if (!is_utf8(shown)) std::ranges::replace_if(shown, std::not_fn(is_ascii), '?');
    return length < text.size() ? shown + "…" : shown;
}

std::string as_markup(std::string_view text) {
    std::string marked = replaced(replaced(text, "&", "&amp;"), "\"", "&quot;");
    std::ranges::replace_if(marked, [](char c) { return is_control(c) && c != '\n'; }, ' ');
    return replaced(replaced(marked, "<", "&lt;"), ">", "&gt;");
}

}  // namespace linelab
