#include "text/number.hpp"

#include <array>
#include <charconv>
#include <cmath>
#include <utility>

#include <fmt/compile.h>

#ifdef __EMSCRIPTEN__
#include <fast_float/fast_float.h>
#endif

#include "text/text.hpp"

namespace linelab {
namespace {

/// Without the signs that a keyboard lacks, and without blanks at the ends.
std::string plain(std::string_view typed) {
    constexpr std::array<std::pair<std::string_view, std::string_view>, 5> spellings{
        {{"−", "-"}, {"–", "-"}, {",", "."}, {"º", "°"}, {"\u00a0", " "}}};
    std::string text(typed);
    for (const auto& [from, to] : spellings) text = replaced(text, from, to);
    return std::string(trimmed(text));
}

/// Removes the number that `text` starts with, and the blanks after it.
std::optional<double> take_decimal(std::string_view& text) {
    if (text.starts_with('+') && !text.starts_with("+-")) text.remove_prefix(1);
    double number = 0;
    const auto [end, error] = double_from_chars(text, number);
    if (error != std::errc{} || !std::isfinite(number)) return {};
    text = trimmed(text.substr(static_cast<std::size_t>(end - text.data())));
    return number;
}

}  // namespace

std::from_chars_result double_from_chars(std::string_view text, double& number) {
#ifdef __EMSCRIPTEN__
    const auto [end, error] = fast_float::from_chars(text.data(), text.data() + text.size(), number);
    // Older versions round what is out of range to zero or infinity, and say nothing.
    const std::string_view digits(text.data(), end);
    const bool is_lost =
        number == 0 ? digits.find_first_of("123456789") < digits.find_first_of("eE") : std::isinf(number);
    return {end, error == std::errc{} && is_lost ? std::errc::result_out_of_range : error};
#else
    return std::from_chars(text.data(), text.data() + text.size(), number);
#endif
}

std::optional<double> parse_number(std::string_view typed, std::string_view unit) {
    const std::string text = plain(typed);
    std::string_view rest = text;
    auto number = take_decimal(rest);
    if (number && rest.starts_with('/')) {
        rest = trimmed(rest.substr(1));
        const auto divisor = take_decimal(rest);
        if (!divisor || *divisor == 0) return {};
        *number /= *divisor;
    }
    if (!number || !std::isfinite(*number)) return {};
    if (!rest.empty() && replaced(rest, "²", "2") != replaced(plain(unit), "²", "2")) return {};
    return *number + 0.0;
}

void append_number(std::string& text, double number) {
    std::array<char, 32> digits{};
    // Adding zero turns −0 into 0.
    const char* end = fmt::format_to(digits.data(), FMT_COMPILE("{}"), number + 0.0);
    text.append(digits.data(), static_cast<std::size_t>(end - digits.data()));
}

std::string number_text(double number) {
    std::string text;
    append_number(text, number);
    return text;
}

double snapped(double value, double step) {
    return std::round(std::round(value / step) * step * 1e9) / 1e9 + 0.0;
}

double to_digits(double value, int digits) {
    double_from_chars(fmt::format("{:.{}e}", value, digits - 1), value);
    return value + 0.0;
}

double round_step(double least) {
    const double power = std::pow(10.0, std::floor(std::log10(least)));
    for (const double multiple : {1, 2, 5}) {
        if (multiple * power >= least) return multiple * power;
    }
    return 10 * power;
}

}  // namespace linelab
