#include "widgets/figure.hpp"

#include "widgets/numbers.hpp"

namespace linelab {
namespace {

Figure or_fraction(Figure figure, const Rational& value) {
    if (figure.is_rounded() && std::abs(figure.value) < 1e4 && value.denominator() < 1000)
        figure.denominator = static_cast<int>(to_double(value.denominator()));
    return figure;
}

/// Nothing before it was rounded, so the sign in front of it stays "=".
Formula then_about(const Formula& exact_form, const Figure& decimal) {
    return exact_form + " ≈ " + decimal.text();
}

}  // namespace

bool Figure::is_rounded() const {
    return denominator == 0 && std::isfinite(value) && !ends_within(value, decimals);
}

std::string Figure::text() const {
    std::string digits =
        denominator == 0 ? fixed(value, decimals) : fixed(value * denominator, 0) + "/" + std::to_string(denominator);
    if (!std::isfinite(value)) return digits;
    const bool positive = value > 0 && digits.find_first_not_of("0.") != std::string::npos;
    return with_unit(has_sign && positive ? "+" + digits : digits, unit);
}

Figure::operator Formula() const {
    Formula formula(text());
    formula.pieces[0].rounded = is_rounded();
    return formula;
}

Figure given(double value, std::string_view unit, int decimals, int rounded) {
    constexpr int most_digits = 9;  // any more, and a chance run of zeros would pass for the end
    const int whole_digits =
        value == 0 ? 1 : 1 + static_cast<int>(std::clamp(std::floor(std::log10(std::abs(value))), -3.0, 20.0));
    const auto exact = decimals_needed(value, most_digits - whole_digits);
    return {value, std::max(decimals, exact.value_or(decimals_to_tell_apart(value, 0, rounded))), unit};
}

Figure written(double value, std::string_view unit) {
    return {value, decimals_needed(value, 4).value_or(decimals_to_tell_apart(value, 0)), unit};
}

Figure amount(double value, std::string_view unit, int decimals) {
    return {value, decimals_to_tell_apart(value, 0, decimals), unit};
}

Figure told_from(Figure figure, double other) {
    if (figure.is_rounded()) figure.decimals = decimals_to_tell_apart(figure.value, other, figure.decimals);
    return figure;
}

Figure with_sign(Figure figure) {
    figure.has_sign = true;
    return figure;
}

Figure given(const Rational& value, std::string_view unit, int rounded) {
    return or_fraction(given(to_double(value), unit, 0, rounded), value);
}

Figure written(const Rational& value) {
    return or_fraction(written(to_double(value)), value);
}

Formula beside_decimal(const Rational& value, const Figure& decimal) {
    Figure exact_form = written(value);
    exact_form.has_sign = decimal.has_sign;
    return exact_form.denominator == 0 || !decimal.is_rounded() ? decimal : then_about(exact_form, decimal);
}

Formula beside_decimal(const OverRoot& value, const Figure& decimal) {
    if (const auto fraction = value.as_fraction()) return beside_decimal(*fraction, decimal);
    Figure above = written(value.numerator);
    above.has_sign = decimal.has_sign;
    const Figure square = written(value.square);
    if (above.is_rounded() || square.is_rounded()) return decimal;
    return then_about((above.denominator == 0 ? above : as_factor(above)) + "/√" + as_factor(square), decimal);
}

Formula as_factor(const Figure& figure) {
    return figure.denominator != 0 || figure.text().starts_with("−") ? "(" + figure + ")" : figure;
}

Formula pair_of(const Figure& x, const Figure& y) {
    return "(" + x + ", " + y + ")";
}

Formula written(Vec2 point) {
    return pair_of(written(point.x), written(point.y));
}

Formula written(const ExactVec& point) {
    return pair_of(written(point.x), written(point.y));
}

Formula named_point(const Formula& name, const Formula& coordinates) {
    return name + (is_rounded(coordinates) ? " ≈ " : " ") + coordinates;
}

}  // namespace linelab
