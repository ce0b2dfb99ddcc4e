#pragma once

#include <string>

#include "files/keys.hpp"
#include "files/statements.hpp"

namespace linelab {

/// What to tell the author of a value that is not TOML, like `0,3` or `2 kg`. `key` is the one that they meant, and
/// `complaint` is the parser's, if it was asked.
std::string advice_on(const Statement& value, const Key& key, std::string_view complaint);

}  // namespace linelab
