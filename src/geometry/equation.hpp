#pragma once

#include "geometry/exact.hpp"
#include "text/result.hpp"

namespace linelab {

/// A line as people write it: 2x − 3y = 6, y = x/2 + 1, y − 1 = 3(x − 2), x = 4. The right side is taken from the left.
/// A comma is a decimal mark, and 3/7x is (3/7)x. The error is a clause, like "a bracket is not closed".
[[nodiscard]] Result<ExactLine> parse_line(std::string_view typed);

/// The same for a number alone, like −1.5e3 or 3/7.
[[nodiscard]] Result<Rational> parse_rational(std::string_view typed);

/// Two points that give exactly these a, b and c. The first is the nearest to `around` that keeps one of its
/// coordinates, so that round numbers stay round.
ExactSegment points_of(const ExactLine& line, const ExactVec& around);

}  // namespace linelab
