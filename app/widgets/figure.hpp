#pragma once

#include "widgets/formula.hpp"

namespace linelab {

/// A number with the digits that it is shown to. In a formula it knows whether it was rounded.
struct Figure {
    double value = 0;
    int decimals = 2;
    std::string_view unit;
    bool has_sign = false;  ///< a + too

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

/// In brackets if it is negative, to stand in a product or after a minus.
Formula as_factor(const Figure& figure);
/// "(1, 2.5)"
Formula pair_of(const Figure& x, const Figure& y);
Formula written(Vec2 point);
/// "P (1, 2.5)", or "P ≈ (0.33, 2.5)".
Formula named_point(const Formula& name, const Formula& coordinates);

}  // namespace linelab
