#pragma once

#include <span>
#include <string>
#include <string_view>

#include "document/limits.hpp"

namespace linelab {

/// A key that scene files may have.
struct Key {
    std::string_view section;  ///< empty for the top of the file
    std::string_view name;
    std::string_view example;      ///< a value, for messages
    Limit limit;                   ///< of each number in the value
    std::string_view other_words;  ///< what people write for it, between spaces

    [[nodiscard]] bool is_also_called(std::string_view word) const;
    /// Like "mass = 2".
    [[nodiscard]] std::string example_line() const;
};

/// The values of `shape`. The round ones come first, in the order of RoundKind.
inline constexpr std::string_view shape_names[]{"disc", "hoop", "sphere", "shell", "box", "polygon"};

inline constexpr std::string_view section_names[]{"wall", "body", "view", "values"};

/// Whether a file may have many of this section.
bool is_repeated(std::string_view section);

/// Like "[[wall]]" or "[view]".
std::string header_of(std::string_view section);

/// Null if the section has no such key. [values] has every key.
const Key* find_key(std::string_view section, std::string_view name);

/// The section's key that was most likely meant.
const Key& nearest_key(std::string_view section, std::string_view name);

/// The word that the fewest typing slips turn into `typed`.
std::string_view nearest_word(std::span<const std::string_view> words, std::string_view typed);

}  // namespace linelab
