#include "app/calculator.hpp"

#include <algorithm>
#include <cmath>
#include <optional>
#include <ranges>
#include <string_view>

#include "geometry/vec.hpp"
#include "text/text.hpp"

namespace linelab {
namespace {

/// A number is a pair of equal parts.
class Parser {
public:
    Parser(std::string_view text, const Symbols& symbols) : rest_(text), symbols_(&symbols) {}

    std::optional<Vec2> whole() {
        const Vec2 value = sum();
        return ok_ && trimmed(rest_).empty() && std::isfinite(value.x + value.y) ? std::optional(value) : std::nullopt;
    }

private:
    bool take(std::string_view word) {
        while (rest_.starts_with(' ')) rest_.remove_prefix(1);
        if (!rest_.starts_with(word)) return false;
        rest_.remove_prefix(word.size());
        return true;
    }

    Vec2 sum() {
        Vec2 value = take("−") ? -product() : (take("+"), product());
        while (ok_) {
            if (take("+")) {
                value += product();
            } else if (take("−")) {
                value -= product();
            } else {
                break;
            }
        }
        return value;
    }

    Vec2 product() {
        Vec2 value = power();
        while (ok_) {
            if (take("/") || take("÷")) {
                value /= power();
            } else if (take("×") || starts_a_factor()) {
                value *= power();
            } else {
                break;
            }
        }
        return value;
    }

    [[nodiscard]] bool starts_a_factor() const {
        const auto starts = [&](const char* sign) { return rest_.starts_with(sign); };
        return !rest_.empty() &&
               std::ranges::none_of(std::initializer_list<const char*>{"+", "−", ")", ",", "|", "⌋"}, starts);
    }

    Vec2 power() {
        const Vec2 value = atom();
        return take("²") ? value * value : value;
    }

    Vec2 enclosed(std::string_view end) {
        Vec2 value = sum();
        if (take(",")) value.y = sum().y;
        ok_ = ok_ && take(end);
        return value;
    }

    Vec2 atom() {
        if (take("(")) return enclosed(")");
        if (take("|")) return Vec2{std::abs(enclosed("|").x)};
        if (take("⌊")) return Vec2{std::floor(enclosed("⌋").x + 1e-12)};
        if (take("√")) return Vec2{std::sqrt(atom().x)};
        if (take("sin")) return Vec2{std::sin(radians(atom().x))};
        if (take("cos")) return Vec2{std::cos(radians(atom().x))};
        if (take("tan")) return Vec2{std::tan(radians(atom().x))};
        if (const std::string digits(rest_.substr(0, rest_.find_first_not_of("0123456789.")));
            !digits.empty() && digits[0] != '.') {
            rest_.remove_prefix(digits.size());
            return Vec2{std::stod(digits)};
        }
        // In reverse order, a name comes before any that it starts with.
        for (const auto& [name, value] : *symbols_ | std::views::reverse) {
            if (take(name)) return Vec2{value};
        }
        ok_ = false;
        return {};
    }

    std::string_view rest_;
    const Symbols* symbols_;
    bool ok_ = true;
};

struct Piece {
    std::string sign;  ///< before it
    std::string text;
};

/// Not within brackets.
std::vector<Piece> split(std::string_view text, std::initializer_list<std::string_view> signs) {
    std::vector<Piece> pieces(1);
    for (int depth = 0; !text.empty();) {
        const auto* const sign =
            std::ranges::find_if(signs, [&](std::string_view each) { return text.starts_with(each); });
        if (depth == 0 && sign != signs.end()) {
            pieces.push_back({std::string(*sign)});
            text.remove_prefix(sign->size());
            continue;
        }
        depth += text[0] == '(' ? 1 : text[0] == ')' ? -1 : 0;
        pieces.back().text += text[0];
        text.remove_prefix(1);
    }
    return pieces;
}

std::string without_unit(std::string text) {
    for (const std::string_view unit : {" N·s", " kg·m/s", " kg/s", " Hz", " kg·m²", " rad/s²", " rad/s", " m/s²",
                                        " m/s", " kg", " N", " m", " s", "°", "%"}) {
        if (text.size() <= unit.size() || !text.ends_with(unit) || !is_digit(text[text.size() - unit.size() - 1]))
            continue;
        text.resize(text.size() - unit.size());
    }
    return text.starts_with("limit ") ? text.substr(6) : text;
}

/// Of the coarsest number in it that has decimals. A whole number that was rounded would have been given two.
double last_digit_of(std::string_view text) {
    double unit = 0;
    for (std::size_t point = text.find('.'); point != std::string_view::npos; point = text.find('.', point + 1)) {
        const std::size_t decimals = std::min(text.size(), text.find_first_not_of("0123456789", point + 1)) - point - 1;
        unit = std::max(unit, std::pow(10.0, -static_cast<double>(decimals)));
    }
    return unit == 0 ? 0.01 : unit;
}

class Checker {
public:
    Checker(Symbols symbols, const std::vector<std::string>& lines) : symbols_(std::move(symbols)) {
        for (const std::string& line : lines) {
            const std::vector<Piece> sides = split(line, {" = ", " ≈ "});
            const std::string result = without_unit(sides.back().text);
            const auto value = Parser(result, {}).whole();
            const bool is_force = sides[0].text == "N" || sides[0].text == "f" || sides[0].text == "net";
            if (!is_force || !value || sides.size() < 2 || rounding_.contains(sides[0].text)) continue;
            symbols_[sides[0].text] = value->x;
            rounding_[sides[0].text] = sides.back().sign == " ≈ " ? last_digit_of(result) / 2 : 0;
        }
    }

    void check(const std::string& line) {
        for (const Piece& clause : split(line, {"    ", " · ", ", ", ": ", " → "})) {
            std::optional<double> left;
            for (const Piece& part : split(clause.text, {" > ", " < ", " ≤ "})) {
                const auto right = check_equation(part.text, line);
                const bool holds = !left || !right ||
                                   (part.sign == " > "   ? *left > *right
                                    : part.sign == " < " ? *left < *right
                                                         : *left <= *right);
                if (!holds) checked.faults.push_back(line);
                left = right;
            }
        }
    }

    Checked checked;

private:
    /// How far the rounding of the forces on the screen could move it.
    [[nodiscard]] double play_of(const std::string& text, Vec2 value) const {
        double play = 0;
        for (const auto& [name, rounding] : rounding_) {
            Symbols moved = symbols_;
            moved[name] += rounding;
            play += distance(Parser(text, moved).whole().value_or(value), value);
        }
        return play;
    }

    /// Returns its result.
    std::optional<double> check_equation(const std::string& text, const std::string& line) {
        const std::vector<Piece> sides = split(text, {" = ", " ≈ "});
        const std::string last = without_unit(sides.back().text);
        const auto result = Parser(last, {}).whole();
        if (!result) return std::nullopt;
        bool exact = true;
        int worked = 0;
        for (std::size_t i = sides.size() - 1; i-- > 0;) {
            exact = exact && sides[i + 1].sign == " = ";
            const std::string side = without_unit(sides[i].text);
            const auto value = rounding_.contains(side) ? std::nullopt : Parser(side, symbols_).whole();
            if (!value) continue;
            ++worked;
            const double allowed =
                1e-9 * (1 + length(*result)) + play_of(side, *value) + (exact ? 0 : last_digit_of(last));
            if (std::max(std::abs(value->x - result->x), std::abs(value->y - result->y)) > allowed)
                checked.faults.push_back(line);
        }
        checked.equations += worked > 0 ? 1 : 0;
        return result->x;
    }

    Symbols symbols_;
    std::map<std::string, double> rounding_;
};

}  // namespace

Checked check_equations(const std::vector<std::string>& texts, const Symbols& symbols) {
    std::vector<std::string> lines;
    for (const std::string& text : texts) {
        const bool goes_on = !lines.empty() && (text.starts_with("  = ") || text.starts_with("  ≈ "));
        goes_on ? void(lines.back() += text.substr(1)) : lines.push_back(text);
    }
    Checker checker(symbols, lines);
    for (const std::string& line : lines) checker.check(line);
    return checker.checked;
}

}  // namespace linelab
