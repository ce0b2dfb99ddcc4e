#pragma once

#include <string>
#include <string_view>

namespace linelab {

/// Without spaces, tabs and line breaks at the ends.
std::string_view trimmed(std::string_view text);

/// Only A to Z change, whatever the locale.
std::string lower_case(std::string_view text);

std::string replaced(std::string_view text, std::string_view from, std::string_view to);

bool contains(std::string_view text, std::string_view part);

bool is_digit(char c);

/// Whether TOML allows the character in a key that has no quotes.
bool is_key_character(char c);

bool is_control(char c);

bool is_ascii(char c);

/// Whether the byte is a later one of a letter in UTF-8.
bool continues_letter(char c);

/// How many bytes at the start are valid UTF-8.
std::size_t utf8_prefix_length(std::string_view text);

bool is_utf8(std::string_view text);

/// Bytes that are not UTF-8 become U+FFFD.
std::u32string code_points_of(std::string_view text);

/// What is no Unicode character becomes U+FFFD.
std::string utf8_of(std::u32string_view code_points);
inline std::string utf8_of(const std::u32string& code_points) {
    return utf8_of(std::u32string_view(code_points));  // or else it could as well be a path
}

/// How many typing slips turn `word` into `typed`. Only the start of a very long one is looked at.
std::size_t edit_distance(std::string_view word, std::string_view typed);

/// Users' text for an element or a quoted attribute of HTML or SVG. Control characters become spaces, but for line
/// breaks.
std::string as_markup(std::string_view text);

/// Users' text made fit for a message: short, on one line, valid UTF-8, and with no control characters.
std::string excerpt(std::string_view text, std::size_t most_bytes = 48);

}  // namespace linelab
