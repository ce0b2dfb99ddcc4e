#pragma once

#include "widgets/formula.hpp"

// Formulas that hold still during a drag. Unlike formula(), they break only where the lesson says, however many digits
// come and go, so nothing below them moves.
namespace linelab {

/// A row of the panel that shrinks rather than wraps.
void formula_line(Ui& ui, const Formula& formula, const TextStyle& style = {});

/// One equation(), with its sides in rows. Each row after the first starts with its sign.
void working(Ui& ui, const std::vector<std::vector<Formula>>& rows);

}  // namespace linelab
