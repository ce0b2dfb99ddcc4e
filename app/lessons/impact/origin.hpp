#pragma once

#include "lessons/impact/impact.hpp"

namespace linelab::impact {

/// Where a hit's impulse comes from, with its code.
void show_origin(const ViewFrame& frame, const Event& hit, bool has_one_arm);

}  // namespace linelab::impact
