#include "geometry/rational.hpp"

#include <charconv>
#include <cmath>
#include <numeric>
#include <utility>

#include <boost/multiprecision/cpp_int.hpp>

#include "text/number.hpp"
#include "text/text.hpp"

namespace linelab {
namespace {

namespace mp = boost::multiprecision;
using Integer = mp::number<mp::cpp_int_backend<>, mp::et_off>;

constexpr std::int64_t small_limit = std::int64_t{1} << 31;

/// The first convergent of the continued fraction that rounds to the value; a longer one than is tried here would turn
/// up by chance. A very short one may miss by the last bit, as 0.1/0.3 misses 1/3.
std::optional<Rational> short_fraction(double size) {
    double numerator = 1;
    double denominator = 0;
    double last_numerator = 0;
    double last_denominator = 1;
    for (double rest = size;; rest = 1 / (rest - std::floor(rest))) {
        last_numerator = std::exchange(numerator, std::floor(rest) * numerator + last_numerator);
        last_denominator = std::exchange(denominator, std::floor(rest) * denominator + last_denominator);
        if (!(std::max(numerator, 1.0) * denominator < 1e12)) return std::nullopt;
        if (std::abs(numerator / denominator - size) <= (numerator * denominator < 1e6 ? 4e-16 * size : 0))
            return Rational(std::llround(numerator), std::llround(denominator));
    }
}

/// Removes an exponent such as e-3, if the text starts with one.
std::optional<int> take_exponent(std::string_view& text) {
    if (!text.starts_with('e') && !text.starts_with('E')) return 0;
    const std::string_view digits = text.substr(text.substr(1).starts_with('+') ? 2 : 1);
    int exponent = 0;
    const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), exponent);
    if (error != std::errc{} || exponent < -400 || exponent > 400) return std::nullopt;
    text = digits.substr(static_cast<std::size_t>(end - digits.data()));
    return exponent;
}

}  // namespace

struct Rational::Big {
    Integer numerator;
    Integer denominator;
};

Rational::Rational(const Big& number) {
    const Integer divisor = gcd(number.numerator, number.denominator) * number.denominator.sign();
    Big lowest{number.numerator / divisor, number.denominator / divisor};
    if (abs(lowest.numerator) < small_limit && lowest.denominator < small_limit) {
        numerator_ = lowest.numerator.convert_to<std::int64_t>();
        denominator_ = lowest.denominator.convert_to<std::int64_t>();
    } else {
        big_ = std::make_shared<const Big>(std::move(lowest));
    }
}

Rational::Rational(std::int64_t numerator, std::int64_t denominator) {
    const std::int64_t divisor = denominator == 1 ? 1 : std::gcd(numerator, denominator) * (denominator < 0 ? -1 : 1);
    numerator_ = numerator / divisor;
    denominator_ = denominator / divisor;
    if (std::abs(numerator_) >= small_limit || denominator_ >= small_limit)
        big_ = std::make_shared<const Big>(Big{numerator_, denominator_});
}

Rational::Big Rational::big() const {
    return big_ ? *big_ : Big{numerator_, denominator_};
}

Rational Rational::meant_by(double value) {
    if (value < 0) return -meant_by(-value);
    if (const auto fraction = short_fraction(value)) return *fraction;
    const std::string shortest = number_text(value);
    std::string_view digits = shortest;
    return take_decimal(digits).value();
}

std::optional<Rational> Rational::take_decimal(std::string_view& text) {
    Integer digits;
    int count = 0;
    std::optional<int> point;
    for (; !text.empty() && (is_digit(text[0]) || (text[0] == '.' && !point)); text.remove_prefix(1)) {
        if (text[0] == '.') {
            point = count;
        } else {
            digits = digits * 10 + (text[0] - '0');
            ++count;
        }
    }
    const auto exponent = take_exponent(text);
    if (count == 0 || !exponent) return std::nullopt;
    const int power = *exponent + point.value_or(count) - count;
    const Integer scale = pow(Integer(10), static_cast<unsigned>(std::abs(power)));
    return Rational(power < 0 ? Big{digits, scale} : Big{digits * scale, 1});
}

Rational operator+(const Rational& a, const Rational& b) {
    if (!a.big_ && !b.big_)
        return {a.numerator_ * b.denominator_ + b.numerator_ * a.denominator_, a.denominator_ * b.denominator_};
    const auto [p, q] = a.big();
    const auto [r, s] = b.big();
    return Rational(Rational::Big{p * s + r * q, q * s});
}

Rational operator*(const Rational& a, const Rational& b) {
    if (!a.big_ && !b.big_) return {a.numerator_ * b.numerator_, a.denominator_ * b.denominator_};
    const auto [p, q] = a.big();
    const auto [r, s] = b.big();
    return Rational(Rational::Big{p * r, q * s});
}

Rational operator/(const Rational& a, const Rational& b) {
    if (!a.big_ && !b.big_) return {a.numerator_ * b.denominator_, a.denominator_ * b.numerator_};
    const auto [p, q] = a.big();
    const auto [r, s] = b.big();
    return Rational(Rational::Big{p * s, q * r});
}

std::strong_ordering operator<=>(const Rational& a, const Rational& b) {
    if (!a.big_ && !b.big_) return a.numerator_ * b.denominator_ <=> b.numerator_ * a.denominator_;
    const auto [p, q] = a.big();
    const auto [r, s] = b.big();
    return Integer(p * s).compare(r * q) <=> 0;
}

// A quotient of 62 or 63 bits, whose last bit says whether there was a remainder, rounds as the whole fraction would.
double to_double(const Rational& number) {
    if (!number.big_) return static_cast<double>(number.numerator_) / static_cast<double>(number.denominator_);
    Integer above = abs(number.big_->numerator);
    Integer below = number.big_->denominator;
    const int shift = 62 - (static_cast<int>(msb(above)) - static_cast<int>(msb(below)));
    (shift > 0 ? above : below) <<= std::abs(shift);
    const std::int64_t bits = Integer(above / below).convert_to<std::int64_t>() | (above % below == 0 ? 0 : 1);
    return number.big_->numerator.sign() * std::ldexp(static_cast<double>(bits), -shift);
}

Rational Rational::denominator() const {
    return big_ ? Rational(Big{big_->denominator, 1}) : Rational(denominator_);
}

std::optional<Rational> Rational::square_root() const {
    if (*this < 0) return std::nullopt;
    const auto [p, q] = big();
    const Big root{sqrt(p), sqrt(q)};
    if (root.numerator * root.numerator != p || root.denominator * root.denominator != q) return std::nullopt;
    return Rational(root);
}

std::string Rational::text() const {
    const auto [p, q] = big();
    return q == 1 ? p.str() : p.str() + "/" + q.str();
}

}  // namespace linelab
