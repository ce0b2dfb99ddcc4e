#include "geometry/equation.hpp"

#include <array>

#include "geometry/distance.hpp"
#include "text/message.hpp"
#include "text/text.hpp"

namespace linelab {
namespace {

constexpr int deepest_brackets = 20;

/// ax + by + c
struct Linear {
    ExactVec slope;
    Rational constant;

    [[nodiscard]] bool is_constant() const { return slope == ExactVec{}; }
    [[nodiscard]] Linear times(const Rational& k) const { return {k * slope, k * constant}; }
    [[nodiscard]] Linear plus(const Linear& other) const { return {slope + other.slope, constant + other.constant}; }
};

std::string plain(std::string_view typed) {
    constexpr std::array<std::pair<std::string_view, std::string_view>, 7> spellings{
        {{"−", "-"}, {"–", "-"}, {",", "."}, {"×", "*"}, {"·", "*"}, {"÷", "/"}, {"\u00a0", " "}}};
    std::string text = lower_case(typed);
    for (const auto& [from, to] : spellings) text = replaced(text, from, to);
    return text;
}

/// By recursive descent. After a fault it reads nothing more.
class Parser {
public:
    explicit Parser(std::string_view text) : rest_(text) {}

    bool take(char sign) {
        rest_ = trimmed(rest_);
        if (!rest_.starts_with(sign)) return false;
        rest_.remove_prefix(1);
        return true;
    }

    Linear sum() {
        Linear value = product();
        while (next_is("+-")) value = value.plus(product());
        return value;
    }

    Result<Linear> finished(Linear value) {
        if (!trimmed(rest_).empty()) fail_here();
        return fault_ ? Result<Linear>(failure(*fault_)) : std::move(value);
    }

private:
    bool next_is(std::string_view signs) {
        rest_ = trimmed(rest_);
        return !rest_.empty() && signs.find(rest_[0]) != std::string_view::npos;
    }

    Linear fail(std::string fault) {
        if (!fault_) fault_ = std::move(fault);
        rest_ = {};
        return {};
    }

    Linear fail_here() {
        if (trimmed(rest_).empty()) return fail("it ends too soon");
        return fail(fmt::format("it cannot be read from “{rest}” on", "rest"_a = excerpt(trimmed(rest_))));
    }

    Linear product() {
        Linear value = signed_factor();
        while (next_is("*/xy(")) {
            const bool divides = take('/');
            if (!divides) take('*');
            const Linear other = signed_factor();
            if (!other.is_constant() && (divides || !value.is_constant()))
                return fail("x and y may only be multiplied or divided by numbers");
            if (divides && other.constant == 0) return fail("it divides by 0");
            value = other.is_constant() ? value.times(divides ? 1 / other.constant : other.constant)
                                        : other.times(value.constant);
        }
        return value;
    }

    Linear signed_factor() {
        int sign = 1;
        while (next_is("+-")) sign *= take('+') ? 1 : (take('-'), -1);
        return factor().times(sign);
    }

    Linear factor() {
        if (take('x')) return {{1, 0}, 0};
        if (take('y')) return {{0, 1}, 0};
        if (take('(')) {
            if (++depth_ > deepest_brackets) return fail("it has too many brackets");
            const Linear inside = sum();
            --depth_;
            return take(')') ? inside : fail("a bracket is not closed");
        }
        std::string_view after = rest_;
        const auto number = Rational::take_decimal(after);
        if (!number) return fail_here();
        rest_ = after;
        return {{}, *number};
    }

    std::string_view rest_;
    std::optional<std::string> fault_;
    int depth_ = 0;
};

}  // namespace

Result<ExactLine> parse_line(std::string_view typed) {
    const std::string text = plain(typed);
    if (!contains(text, "=")) return failure("it has no = sign");
    Parser parser(text);
    Linear left = parser.sum();
    if (parser.take('=')) left = left.plus(parser.sum().times(-1));
    const Result<Linear> whole = parser.finished(left);
    if (!whole) return failure(whole.error());
    if (whole->is_constant()) return failure("a and b are both 0, which is no line");
    return ExactLine{whole->slope.x, whole->slope.y, whole->constant};
}

Result<Rational> parse_rational(std::string_view typed) {
    const std::string text = plain(typed);
    Parser parser(text);
    const Result<Linear> whole = parser.finished(parser.sum());
    if (!whole) return failure(whole.error());
    if (!whole->is_constant()) return failure("it has an x or a y");
    return whole->constant;
}

ExactSegment points_of(const ExactLine& line, const ExactVec& around) {
    const Rational off = side(line, around);
    const ExactVec first = around - (abs(line.a) > abs(line.b) ? ExactVec{off / line.a, 0} : ExactVec{0, off / line.b});
    return {first, first + perp(line.normal())};
}

}  // namespace linelab
