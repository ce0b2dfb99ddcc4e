#pragma once

#include "widgets/formula.hpp"

// Formulas that hold still during a drag. Unlike formula(), they break only where the lesson says, however many digits
// come and go, so nothing below them moves.
namespace linelab {

/// A row of the panel that shrinks rather than wraps.
void formula_line(Ui& ui, const Formula& formula, const TextStyle& style = {});

/// A rule, and under it a row for each step, starting with "=".
void working(Ui& ui, const Formula& rule, const std::vector<Formula>& steps);

}  // namespace linelab
