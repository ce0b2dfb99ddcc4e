#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "geometry/vec.hpp"
#include "text/number.hpp"

namespace linelab {

// Numbers for the screen: a true minus sign, never −0, and "undefined" for what is not finite.

/// "2.50". For values that change by themselves, since the digits keep their places.
std::string fixed(double value, int decimals = 2);

/// "2.5", "3": no zeros at the end.
std::string trimmed(double value, int most_decimals = 2);

/// "2.50 m", "30.0°".
std::string with_unit(std::string number, std::string_view unit);
std::string quantity(double value, std::string_view unit, int decimals = 2);

/// Whether it has no more decimals than these, but for the rounding of binary arithmetic.
bool ends_within(double value, int decimals);
/// The fewest that hold it exactly, if `most` do.
std::optional<int> decimals_needed(double value, int most);

/// At least `decimals`, and more where two different values would otherwise read the same.
int decimals_to_tell_apart(double a, double b, int decimals = 2);

/// Reads "1, 2", "(1, 2)", "1 2" and "1,5; 2".
std::optional<Vec2> parse_point(std::string_view text);

/// For grid lines and ticks, so no more than a screen could show.
std::vector<double> multiples_between(double low, double high, double step);

}  // namespace linelab
