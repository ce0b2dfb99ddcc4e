#pragma once

#include <optional>

#include "files/faults.hpp"
#include "files/node.hpp"

namespace linelab {

/// The top table of a file, with its keys in the order of their lines. A key may come twice, in other letter case or as
/// a section that is opened again. Nothing, and one fault, if the text is not TOML.
std::optional<Node> parse_toml(std::string_view file, Faults& faults);

}  // namespace linelab
