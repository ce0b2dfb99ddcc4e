#pragma once

#include "widgets/arithmetic.hpp"
#include "widgets/working.hpp"

namespace linelab {

/// Bold, in its colour, and hidden in predict mode.
inline Formula result(const Prediction& prediction, const Formula& value, Ink ink = Ink::text) {
    return term(prediction.answer(value), ink);
}

/// a×b − c×d, of four settings.
inline Arithmetic products(double a, double b, double c, double d) {
    return setting(a) * setting(b) - setting(c) * setting(d);
}

/// Of an earlier result.
inline Arithmetic sum_of_squares(Vec2 v, std::optional<Ink> ink = {}) {
    return squared(found(v.x, ink)) + squared(found(v.y, ink));
}

}  // namespace linelab
