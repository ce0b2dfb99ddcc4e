#pragma once

#include <compare>
#include <concepts>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace linelab {

/// A fraction of any size, in lowest terms. Only rational.cpp sees Boost.Multiprecision, which is slow to compile.
class Rational {
public:
    Rational() = default;
    Rational(std::signed_integral auto whole) : Rational(whole, 1) {}
    /// The denominator is not 0, and neither number is the least that its type holds.
    Rational(std::int64_t numerator, std::int64_t denominator);

    /// The number that was meant by a finite double: 1/10 for 0.1, and 3/7 for the double nearest to that.
    static Rational meant_by(double value);
    /// Reads a decimal with no sign, like 2, .5 or 1.5e-3, from the start of `text`, and removes it.
    static std::optional<Rational> take_decimal(std::string_view& text);

    friend Rational operator+(const Rational& a, const Rational& b);
    friend Rational operator-(const Rational& a, const Rational& b) { return a + -b; }
    friend Rational operator*(const Rational& a, const Rational& b);
    /// The divisor is not 0.
    friend Rational operator/(const Rational& a, const Rational& b);
    Rational operator-() const { return *this * -1; }
    friend std::strong_ordering operator<=>(const Rational& a, const Rational& b);
    friend bool operator==(const Rational& a, const Rational& b) { return (a <=> b) == 0; }

    /// The nearest.
    friend double to_double(const Rational& number);
    [[nodiscard]] Rational denominator() const;
    /// If it is a fraction too.
    [[nodiscard]] std::optional<Rational> square_root() const;
    /// "-3/7" or "2".
    [[nodiscard]] std::string text() const;

private:
    struct Big;
    explicit Rational(const Big& number);
    [[nodiscard]] Big big() const;

    // Most numbers in a lesson fit in 31 bits, where a sum of two products cannot overflow and needs no memory.
    std::int64_t numerator_ = 0;
    std::int64_t denominator_ = 1;
    std::shared_ptr<const Big> big_;  ///< in their place, for the rest
};

double to_double(const Rational& number);

inline Rational abs(const Rational& number) {
    return number < 0 ? -number : number;
}

}  // namespace linelab
