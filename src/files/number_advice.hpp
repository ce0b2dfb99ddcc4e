#pragma once

#include <optional>
#include <string>

#include "files/keys.hpp"

namespace linelab {

using Advice = std::optional<std::string>;

/// How to write a number like `0,3`, `1.2×10³` or `500 g` so that it keeps its value. Where that value is in doubt, the
/// advice names none. Nothing for a number that is well written, or for what does not start like one.
Advice advice_on_number(std::string_view typed, const Key& key);

}  // namespace linelab
