#include "widgets/figure.hpp"

#include "widgets/numbers.hpp"

namespace linelab {

bool Figure::is_rounded() const {
    return std::isfinite(value) && !ends_within(value, decimals);
}

std::string Figure::text() const {
    const std::string digits = fixed(value, decimals);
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

Formula as_factor(const Figure& figure) {
    return figure.text().starts_with("−") ? "(" + figure + ")" : figure;
}

Formula pair_of(const Figure& x, const Figure& y) {
    return "(" + x + ", " + y + ")";
}

Formula written(Vec2 point) {
    return pair_of(written(point.x), written(point.y));
}

Formula named_point(const Formula& name, const Formula& coordinates) {
    return name + (is_rounded(coordinates) ? " ≈ " : " ") + coordinates;
}

}  // namespace linelab
