#pragma once

#include <charconv>
#include <optional>
#include <string>
#include <string_view>

namespace linelab {

/// A finite number as people type it: 0.3, 0,3, .3, +2, −2, 1e-3, 7/3. It may be followed by `unit` (30°, 9.81 m/s²),
/// but not by another one: 30 cm is not 30 m. A comma is always the decimal mark. The same in every locale.
std::optional<double> parse_number(std::string_view typed, std::string_view unit = {});

/// std::from_chars, which the browser's library lacks for doubles.
std::from_chars_result double_from_chars(std::string_view text, double& number);

/// Appends the shortest digits that read back as the same double, with a point in every locale, and never −0.
void append_number(std::string& text, double number);

std::string number_text(double number);

/// The nearest multiple of `step`, as the double that typing its digits would give.
double snapped(double value, double step);

/// Rounded to so many significant digits, as the double that typing those would give.
double to_digits(double value, int digits);

/// The least of 1, 2 and 5 times a power of ten that is at least `least`.
double round_step(double least);

}  // namespace linelab
