#pragma once

#include "lessons/shared/lesson.hpp"

namespace linelab {

/// The card with what the box is doing, and the formula beside the measurement. The walls are the floor, then any ramp.
void show_playground_forces(const ViewFrame& frame);

}  // namespace linelab
