#pragma once

#include "geometry/swept_frame.hpp"
#include "lessons/shared/frame.hpp"

namespace linelab {

/// The Sweep lesson's card: the jump, and if the game `sweeps`, the time of impact.
void show_sweep_working(const ViewFrame& frame, const SweptFrame& swept, bool sweeps);

Listing sweep_listing(const SweptFrame& swept);

}  // namespace linelab
