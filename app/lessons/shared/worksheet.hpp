#pragma once

#include "widgets/formula.hpp"

namespace linelab {

// Numbers as a worksheet has them: short decimals in full, others rounded, but never to 0.

std::string written(double value);
/// In brackets if negative.
std::string written_factor(double value);
/// With "+ " or "− " in front.
std::string written_addend(double value);
std::string written_point(Vec2 point);
/// "a×b − c×d"
std::string written_products(double a, double b, double c, double d);

/// A result: bold, in its colour, and hidden in predict mode.
Formula result(const Ui& ui, std::string text, Ink ink);

/// "3² + (−4)²", hidden in predict mode.
std::string sum_of_squares(const Ui& ui, Vec2 v);

/// "1.25 N", with as many digits as it takes not to read as zero; "?" in predict mode.
std::string amount(const Ui& ui, double value, std::string_view unit, int decimals = 2);

}  // namespace linelab
