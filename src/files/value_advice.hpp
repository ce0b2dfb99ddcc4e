#pragma once

#include "files/number_advice.hpp"
#include "files/typed_text.hpp"

namespace linelab {

/// What to tell the author of a value that is not TOML, like `[1 2]` or text with no quotes.
Advice advice_on_value(const TypedText& value, const Key& key);

/// Nothing unless some number in the list is mistyped.
Advice advice_on_items(std::string_view list, const Key& key);

}  // namespace linelab
