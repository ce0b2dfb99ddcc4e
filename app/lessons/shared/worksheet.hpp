#pragma once

#include "widgets/arithmetic.hpp"
#include "widgets/working.hpp"

namespace linelab {

/// Before Ui::scale. On a canvas that is less tall, as above a graph on a projector, a headline says less.
inline constexpr double roomy_canvas = 460;

/// Bold, in its colour, and hidden in predict mode.
inline Formula result(const Prediction& prediction, const Formula& value, Ink ink = Ink::text) {
    return term(prediction.answer(value), ink);
}

/// "left = 9.81 N > right = 2.55 N", with enough digits to show which is larger.
inline Formula compared(const Prediction& prediction, const Formula& left, double a, bool larger, const Formula& right,
                        double b, std::string_view unit) {
    return equation({left, prediction.answer(told_from(amount(a, unit), b))}) + (larger ? " > " : " ≤ ") +
           equation({right, prediction.answer(told_from(amount(b, unit), a))});
}

/// "a: formula 3.631, measured 3.631 m/s²"
inline Formula formula_and_measured(const Prediction& prediction, const Formula& name, double worked, double measured,
                                    std::string_view unit) {
    return sentence("{name}: formula {worked}, measured {measured}",
                    {{"name", name},
                     {"worked", result(prediction, amount(worked, "", 3))},
                     {"measured", result(prediction, amount(measured, unit, 3))}});
}

/// A result for the last side of an equation, where a fraction has its decimal beside it.
inline Formula exact_result(const Prediction& prediction, const Rational& value, Ink ink = Ink::text) {
    return result(prediction, beside_decimal(value, written(to_double(value))), ink);
}

/// The numbers, and the result that they lead to.
inline std::vector<Formula> worked(const Prediction& prediction, const Arithmetic& numbers, const Rational& value,
                                   Ink ink = Ink::text) {
    return {numbers.leading_to(written(value), prediction), exact_result(prediction, value, ink)};
}

/// The same after a name, to make a whole row.
inline std::vector<Formula> worked(const Formula& name, const Prediction& prediction, const Arithmetic& numbers,
                                   const Rational& value, Ink ink = Ink::text) {
    std::vector<Formula> sides = worked(prediction, numbers, value, ink);
    sides.insert(sides.begin(), name);
    return sides;
}

inline Arithmetic setting_pair(const auto& p) {
    return pair_of(setting(p.x), setting(p.y));
}

inline Arithmetic found_pair(const auto& p) {
    return pair_of(found(p.x), found(p.y));
}

/// The numbers that lead to a point.
inline Formula leading_to_point(const Arithmetic& numbers, const Prediction& prediction) {
    return numbers.leading_to({.decimals = 4}, prediction);
}

/// a×b − c×d, of four settings.
inline Arithmetic products(const Rational& a, const Rational& b, const Rational& c, const Rational& d) {
    return setting(a) * setting(b) - setting(c) * setting(d);
}

/// Of an earlier result.
inline Arithmetic sum_of_squares(const ExactVec& v, std::optional<Ink> ink = {}) {
    return squared(found(v.x, ink)) + squared(found(v.y, ink));
}

}  // namespace linelab
