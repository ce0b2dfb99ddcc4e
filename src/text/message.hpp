#pragma once

#include <fmt/format.h>

namespace linelab {

/// A message is written whole, with named slots, so that it can be translated:
/// fmt::format("{key} is missing", "key"_a = key).
using namespace fmt::literals;

}  // namespace linelab
