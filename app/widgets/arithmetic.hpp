#pragma once

#include "widgets/figure.hpp"
#include "widgets/prediction.hpp"

namespace linelab {

/// A formula with its numbers put in. It is written with as many digits as a calculator needs to reach the result that
/// stands beside it: `setting(mu) * found(normal)`.
class Arithmetic {
public:
    /// A number that the user set, which is always shown.
    friend Arithmetic setting(double value, std::optional<Ink> ink);
    /// An earlier result, which predict mode hides.
    friend Arithmetic found(double value, std::optional<Ink> ink);
    /// The same for exact numbers, which may be written as fractions.
    friend Arithmetic setting(const Rational& value, std::optional<Ink> ink);
    friend Arithmetic found(const Rational& value, std::optional<Ink> ink);

    friend Arithmetic operator+(Arithmetic a, Arithmetic b) { return {Kind::sum, {std::move(a), std::move(b)}}; }
    friend Arithmetic operator-(Arithmetic a, Arithmetic b) { return {Kind::difference, {std::move(a), std::move(b)}}; }
    friend Arithmetic operator*(Arithmetic a, Arithmetic b) { return {Kind::product, {std::move(a), std::move(b)}}; }
    /// With ÷, on one line.
    friend Arithmetic operator/(Arithmetic a, Arithmetic b) { return {Kind::quotient, {std::move(a), std::move(b)}}; }
    friend Arithmetic over(Arithmetic a, Arithmetic b) { return {Kind::fraction, {std::move(a), std::move(b)}}; }
    friend Arithmetic squared(Arithmetic a) { return {Kind::square, {std::move(a)}}; }
    friend Arithmetic square_root(Arithmetic a) { return {Kind::root, {std::move(a)}}; }
    friend Arithmetic pair_of(Arithmetic x, Arithmetic y) { return {Kind::pair, {std::move(x), std::move(y)}}; }

    [[nodiscard]] Formula leading_to(const Figure& result, const Prediction& prediction) const;

private:
    enum class Kind { setting, found, sum, difference, product, quotient, fraction, square, root, pair };
    /// A value, and how far rounding the numbers in it may take it.
    struct Estimate {
        double value = 0;
        double error = 0;
    };
    struct Style {
        int decimals = 2;
        bool hides_results = false;
        bool spaced = true;  ///< a product within a larger sum is written close
    };

    Arithmetic(Kind kind, std::vector<Arithmetic> parts) : kind_(kind), parts_(std::move(parts)) {}
    Arithmetic(Kind kind, double value, std::optional<Ink> ink, int denominator = 0)
        : kind_(kind), value_(value), denominator_(denominator), ink_(ink) {}

    [[nodiscard]] Figure figure(int decimals) const;
    [[nodiscard]] Estimate estimate(int decimals) const;
    [[nodiscard]] Formula number(Formula digits, const Style& style) const;
    [[nodiscard]] Formula operand(const Style& style, bool binds_tightly) const;
    [[nodiscard]] Formula whole(const Style& style) const;

    Kind kind_;
    double value_ = 0;
    int denominator_ = 0;  ///< as in Figure
    std::optional<Ink> ink_;
    std::vector<Arithmetic> parts_;
};

Arithmetic setting(double value, std::optional<Ink> ink = {});
Arithmetic found(double value, std::optional<Ink> ink = {});
Arithmetic setting(const Rational& value, std::optional<Ink> ink = {});
Arithmetic found(const Rational& value, std::optional<Ink> ink = {});

}  // namespace linelab
