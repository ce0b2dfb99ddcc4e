#pragma once

#include "editing/session.hpp"
#include "widgets/ui.hpp"

namespace linelab {

/// What stays the same throughout a run.
double total_of(const Energy& energy);

/// Rows for the watched body's energies, on one scale.
void energy_bars(Ui& ui, const Session& session);

}  // namespace linelab
