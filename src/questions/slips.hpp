#pragma once

#include "questions/problems.hpp"

namespace linelab {

/// The answers to which the usual mistakes lead, the likeliest first. Most come from solving the scene as the mistake
/// sees it, so they hold for any scene. The problem must have a value.
std::vector<Slip> slips_of(const Topic& topic, const Document& document, const Problem& problem);

}  // namespace linelab
