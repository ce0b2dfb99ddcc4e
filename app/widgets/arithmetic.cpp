#include "widgets/arithmetic.hpp"

#include "widgets/numbers.hpp"

namespace linelab {

Arithmetic setting(double value, std::optional<Ink> ink) {
    return {Arithmetic::Kind::setting, value, ink};
}

Arithmetic found(double value, std::optional<Ink> ink) {
    return {Arithmetic::Kind::found, value, ink};
}

Arithmetic setting(const Rational& value, std::optional<Ink> ink) {
    return {Arithmetic::Kind::setting, to_double(value), ink, given(value).denominator};
}

Arithmetic found(const Rational& value, std::optional<Ink> ink) {
    return {Arithmetic::Kind::found, to_double(value), ink, written(value).denominator};
}

Figure Arithmetic::figure(int decimals) const {
    if (denominator_ != 0) return {.value = value_, .denominator = denominator_};
    const Figure usual = kind_ == Kind::setting ? given(value_) : written(value_);
    if (!usual.is_rounded()) return usual;
    return {value_, decimals_needed(value_, decimals).value_or(std::max(decimals, usual.decimals))};
}

// The bound is used rather than the error itself, so that the number of digits holds still during a drag.
Arithmetic::Estimate Arithmetic::estimate(int decimals) const {
    if (parts_.empty()) {
        const Figure shown = figure(decimals);
        return {value_, shown.is_rounded() ? 0.5 * std::pow(10.0, -shown.decimals) : 0};
    }
    const auto [a, a_error] = parts_.front().estimate(decimals);
    if (kind_ == Kind::square) return {a * a, a_error * (2 * std::abs(a) + a_error)};
    if (kind_ == Kind::root) return {std::sqrt(a), std::sqrt(a) - std::sqrt(std::max(0.0, a - a_error))};
    const auto [b, b_error] = parts_.back().estimate(decimals);
    if (kind_ == Kind::pair) return {std::max(std::abs(a), std::abs(b)), std::max(a_error, b_error)};
    if (kind_ == Kind::sum || kind_ == Kind::difference) return {kind_ == Kind::sum ? a + b : a - b, a_error + b_error};
    if (kind_ == Kind::product) return {a * b, a_error * (std::abs(b) + b_error) + b_error * std::abs(a)};
    if (b == 0) return {};
    return {a / b, b_error >= std::abs(b) ? HUGE_VAL : (a_error + b_error * std::abs(a / b)) / (std::abs(b) - b_error)};
}

Formula Arithmetic::number(Formula digits, const Style& style) const {
    if (style.hides_results && kind_ == Kind::found) digits = "?";
    return ink_ ? tinted(digits, *ink_) : digits;
}

Formula Arithmetic::operand(const Style& style, bool binds_tightly) const {
    if (parts_.empty()) return number(as_factor(figure(style.decimals)), style);
    const Formula inside = whole({style.decimals, style.hides_results, false});
    return binds_tightly && (kind_ == Kind::sum || kind_ == Kind::difference) ? "(" + inside + ")" : inside;
}

Formula Arithmetic::whole(const Style& style) const {
    if (parts_.empty()) return number(figure(style.decimals), style);
    const Arithmetic& a = parts_.front();
    const Arithmetic& b = parts_.back();
    const Style close{style.decimals, style.hides_results, false};
    if (kind_ == Kind::square) return a.operand(style, true) + "²";
    if (kind_ == Kind::root) return root(a.whole(close));
    if (kind_ == Kind::pair) return "(" + a.whole(close) + ", " + b.whole(close) + ")";
    if (kind_ == Kind::fraction) return fraction(a.whole(close), b.whole(close));
    if (kind_ == Kind::difference) return a.whole(close) + " − " + b.operand(style, true);
    if (kind_ == Kind::quotient) return a.operand(style, true) + " ÷ " + b.operand(style, true);
    if (kind_ == Kind::product) return a.operand(style, true) + (style.spaced ? " × " : "×") + b.operand(style, true);
    const bool takes_away = b.parts_.empty() && b.value_ < 0 && !(style.hides_results && b.kind_ == Kind::found);
    if (takes_away) return a.whole(close) + " − " + Arithmetic(b.kind_, -b.value_, b.ink_, b.denominator_).whole(style);
    return a.whole(close) + " + " + b.whole(close);
}

Formula Arithmetic::leading_to(const Figure& result, const Prediction& prediction) const {
    constexpr int most_decimals = 12;
    const double allowed = 0.5 * std::pow(10.0, -std::max(2, result.decimals));
    int decimals = 2;
    while (decimals < most_decimals && estimate(decimals).error > allowed * (1 + 1e-9)) ++decimals;
    return whole({decimals, prediction.hides(Answer::values)});
}

}  // namespace linelab
