#include "text/text.hpp"

#include <algorithm>
#include <tuple>

#include "files/disk.hpp"

namespace linelab {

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

bool is_key_character(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') || c == '_' || c == '-';
}

bool is_control(char c) {
    return static_cast<unsigned char>(c) < ' ' || c == '\x7f';
}

bool is_ascii(char c) {
    return static_cast<unsigned char>(c) < 0x80;
}

// A path is the one standard type that still converts between Unicode's encodings.
bool is_utf8(std::string_view text) try {
    std::ignore = path_from_utf8(text).u32string();
    return true;
} catch (const std::system_error&) {
    return false;
}

std::string excerpt(std::string_view text) {
    std::size_t length = std::min<std::size_t>(text.size(), 48);
    const auto inside_a_letter = [&] { return (static_cast<unsigned char>(text[length]) & 0xc0U) == 0x80U; };
    while (length > 0 && length < text.size() && inside_a_letter()) --length;
    std::string shown(text.substr(0, length));
    std::ranges::replace_if(shown, is_control, ' ');
    if (!is_utf8(shown)) std::ranges::replace_if(shown, std::not_fn(is_ascii), '?');
    return length < text.size() ? shown + "…" : shown;
}

}  // namespace linelab
