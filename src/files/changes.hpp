#pragma once

#include <optional>

#include "files/node.hpp"

namespace linelab {

// Changes to a table are a table too, like {wall.2.friction = 0.4, remove = ["body.1.force"]}. The tables of a list go
// by their number from 1, after the removals, and the number after the last adds one.

/// Only what differs.
Node changes_between(const Node& before, const Node& after);

/// Gives the path that leads nowhere, if one does.
std::optional<std::string> apply_changes(Node& table, const Node& changes);

}  // namespace linelab
