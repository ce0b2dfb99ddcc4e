#pragma once

#include "geometry/exact.hpp"
#include "widgets/formula.hpp"

namespace linelab {

/// A number with the digits that it is shown to. In a formula it knows whether it was rounded.
struct Figure {
    double value = 0;
    int decimals = 2;
    std::string_view unit;
    bool has_sign = false;  ///< a + too
    int denominator = 0;    ///< if it is shown as a fraction, like −3/7

    [[nodiscard]] bool is_rounded() const;
    [[nodiscard]] std::string text() const;
    operator Formula() const;
};

/// A setting: with every digit, as it was typed, and at least `decimals`. One that never ends is rounded to `rounded`.
Figure given(double value, std::string_view unit = {}, int decimals = 0, int rounded = 2);
/// A result on paper: a short decimal in full, any other rounded, but never to 0.
Figure written(double value, std::string_view unit = {});
/// A result that changes by itself, so that its digits keep their places. It is never rounded to 0.
Figure amount(double value, std::string_view unit = {}, int decimals = 2);
/// With more digits, if it is rounded and would otherwise read the same as `other`.
Figure told_from(Figure figure, double other);
Figure with_sign(Figure figure);

/// These two write an exact number as a fraction, where that is short and a decimal would be rounded.
Figure given(const Rational& value, std::string_view unit = {}, int rounded = 2);
Figure written(const Rational& value);
/// The last side of an equation: "−3/7 ≈ −0.43" or "15/√13 ≈ 4.16". Where that would not help, only the decimal.
Formula beside_decimal(const Rational& value, const Figure& decimal);
Formula beside_decimal(const OverRoot& value, const Figure& decimal);

/// In brackets if it is negative or a fraction, to stand in a product or after a minus.
Formula as_factor(const Figure& figure);
/// "(1, 2.5)"
Formula pair_of(const Figure& x, const Figure& y);
Formula written(Vec2 point);
Formula written(const ExactVec& point);
/// "P (1, 2.5)", or "P ≈ (0.33, 2.5)".
Formula named_point(const Formula& name, const Formula& coordinates);

}  // namespace linelab
