#pragma once

#include "lessons/shared/lesson.hpp"

namespace linelab {

/// The first body's outcomes for θ in degrees across and µ up, with µs = µk and no push, under the textbook's
/// boundaries. The lesson adds `present` and `load`.
MapSpec slope_map();

/// Friction on the first body as it is let go, beside its limit µsN, from a real run at each x.
Plot friction_plot(const Axis& x, double present_x, const std::function<Scene(double)>& trial);

}  // namespace linelab
