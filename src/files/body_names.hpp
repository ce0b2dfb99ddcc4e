#pragma once

#include <span>

#include "files/node.hpp"
#include "physics/scene/scene.hpp"
#include "text/result.hpp"

namespace linelab {

/// The index of the body with that name; failing that, with it in other letter case; failing that, with that number.
Result<std::size_t> find_body(std::span<const std::string> names, std::string_view typed);

/// The same for a value of a file: a name in quotes, or a number from 1.
Result<std::size_t> find_body(std::span<const Body> bodies, const Node& reference);

/// The body's name, or its number if it has none or shares it.
Node reference_to(std::span<const Body> bodies, std::size_t body);

}  // namespace linelab
