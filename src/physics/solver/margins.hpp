#pragma once

#include <optional>

#include "physics/solver/arc.hpp"
#include "physics/solver/support.hpp"

namespace linelab::solver {

/// The first time on an integrated arc at which a wall would have to pull, friction leaves its cone or a slip stops.
/// `now` holds at the start of the arc, and `last` are the forces at its end. Zero if they are unlawful from the start.
std::optional<double> support_fails_at(const Model& model, const Choice& now, const Arc& arc, double duration,
                                       const Forces& last, std::int64_t& attempts);

}  // namespace linelab::solver
