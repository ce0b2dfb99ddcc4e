#pragma once

#include "assets/snippets.hpp"

namespace linelab {

/// All the code in a language, each definition after those that it needs. Each is a paragraph of its source.
const std::vector<Definition>& definitions_in(Language language);

bool is_name_character(char c);

/// Where a line's comment starts, or else its length.
std::size_t comment_start(std::string_view line);

std::vector<std::string_view> lines_of(std::string_view text);

/// Where a text first has this name, outside its comments.
std::size_t find_name(std::string_view text, std::string_view name);

}  // namespace linelab
