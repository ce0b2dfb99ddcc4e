#include "geometry/elementary.hpp"

#include <array>
#include <cmath>
#include <cstdint>
#include <numbers>

namespace linelab::elementary {
namespace {

using std::numbers::pi;

/// Constants in parts with few digits each, so that multiples of them are exact (Cody and Waite).
constexpr std::array quarter_turn{0x1.921fb4p+0, 0x1.4442dp-24, 0x1.846988p-48, 0x1.8cc51701b839ap-72};
constexpr std::array ln_2{0x1.62e42feep-1, 0x1.a39ef35793c76p-33};

/// 1 / first!, 1 / (first + stride)!, and so on.
template <std::size_t count>
constexpr std::array<double, count> inverse_factorials(int first, int stride) {
    std::array<double, count> terms{};
    for (std::size_t i = 0; i < count; ++i) {
        double factorial = 1;
        for (int k = 2; k <= first + stride * static_cast<int>(i); ++k) factorial *= k;
        terms[i] = 1 / factorial;
    }
    return terms;
}

template <std::size_t count>
double horner(const std::array<double, count>& terms, double x) {
    double sum = terms.back();
    for (std::size_t i = count - 1; i-- > 0;) sum = sum * x + terms[i];
    return sum;
}

/// 1/3 + x/5 + x²/7 + …, for |x| up to 0.18.
double odd_reciprocals(double x) {
    double sum = 0;
    for (int k = 45; k >= 3; k -= 2) sum = sum * x + 1.0 / k;
    return sum;
}

}  // namespace

CosSin cos_sin(double angle) {
    constexpr auto sine_terms = inverse_factorials<8>(3, 2);
    constexpr auto cosine_terms = inverse_factorials<8>(4, 2);
    constexpr double most_exact = 8e8;
    if (angle == 0) return {1, angle};
    if (!std::isfinite(angle)) return {NAN, NAN};
    if (std::abs(angle) > most_exact) angle = std::fmod(angle, 2 * pi);
    const auto quarters = static_cast<std::int64_t>(angle * (2 / pi) + std::copysign(0.5, angle));
    for (const double part : quarter_turn) angle -= static_cast<double>(quarters) * part;

    const double square = angle * angle;
    const double sin = angle - angle * square * horner(sine_terms, -square);
    const double cos = 1 - (square / 2 - square * square * horner(cosine_terms, -square));
    const CosSin turned = (quarters & 1) != 0 ? CosSin{-sin, cos} : CosSin{cos, sin};
    return (quarters & 2) != 0 ? CosSin{-turned.cos, -turned.sin} : turned;
}

double atan(double x) {
    constexpr double tan_of_an_eighth = std::numbers::sqrt2 - 1;
    const auto small = [](double y) { return y - y * y * y * odd_reciprocals(-y * y); };
    const double size = std::abs(x);
    if (size <= tan_of_an_eighth) return small(x);
    return std::copysign(
        size * tan_of_an_eighth < 1 ? pi / 4 + small((size - 1) / (size + 1)) : pi / 2 - small(1 / size), x);
}

double atan2(double y, double x) {
    const double acute = y == 0 ? 0 : atan(std::abs(y / x));
    return std::copysign(std::signbit(x) ? pi - acute : acute, y);
}

double exp(double x) {
    constexpr auto terms = inverse_factorials<13>(2, 1);
    constexpr double out_of_range = 750;
    if (std::isnan(x)) return x;
    if (std::abs(x) > out_of_range) return x > 0 ? HUGE_VAL : 0;
    const double doublings = std::round(x * std::numbers::log2e);
    for (const double part : ln_2) x -= doublings * part;
    return std::ldexp(1 + (x + x * x * horner(terms, x)), static_cast<int>(doublings));
}

double log(double x) {
    if (!(x > 0)) return x == 0 ? -HUGE_VAL : NAN;
    if (std::isinf(x)) return x;
    int doublings = 0;
    x = std::frexp(x, &doublings);
    if (x * std::numbers::sqrt2 < 1) {
        x *= 2;
        --doublings;
    }
    const double ratio = (x - 1) / (x + 1);
    const double rest = 2 * ratio + 2 * ratio * ratio * ratio * odd_reciprocals(ratio * ratio);
    return doublings * ln_2[0] + (rest + doublings * ln_2[1]);
}

}  // namespace linelab::elementary
