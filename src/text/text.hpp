#pragma once

#include <string>
#include <string_view>

namespace linelab {

/// Without spaces, tabs and line breaks at the ends.
std::string_view trimmed(std::string_view text);

/// Only A to Z change, whatever the locale.
std::string lower_case(std::string_view text);

std::string replaced(std::string_view text, std::string_view from, std::string_view to);

/// Whether TOML allows the character in a key that has no quotes.
bool is_key_character(char c);

bool is_control(char c);

bool is_ascii(char c);

bool is_utf8(std::string_view text);

/// Users' text made fit for a message: short, on one line, valid UTF-8, and with no control characters.
std::string excerpt(std::string_view text);

}  // namespace linelab
