#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "geometry/vec.hpp"
#include "text/result.hpp"

namespace linelab {

/// What a formula may name: t, and a body's x, y, vx and vy.
struct Variables {
    double time = 0;
    Vec2 position{};
    Vec2 velocity{};
};

/// A typed formula, such as "20 * t". It has + - * / ^ and brackets; pi and e; sqrt, exp, ln, log10, abs, sign, min and
/// max; sin, cos, tan, asin, acos and atan in radians; and sind, cosd and tand in degrees.
class Expression {
public:
    /// Everything that can be typed is made of these.
    enum class Operation : std::uint8_t {
        number,
        t,
        x,
        y,
        vx,
        vy,
        add,
        subtract,
        multiply,
        divide,
        sqrt,
        exp,
        ln,
        sin,
        cos,
        atan,
        sign,
        max
    };

    /// An operation on earlier steps.
    struct Step {
        Operation operation = Operation::number;
        std::size_t left = 0;
        std::size_t right = 0;
        double number = 0;
    };

    static constexpr std::size_t most_characters = 200;

    /// A plain number, whose text is the shortest that reads back the same.
    Expression(double number = 0);

    /// The error is a clause that names the fault, like `"sine" is not a known name: …`.
    static Result<Expression> parse(std::string_view text);

    /// As typed.
    [[nodiscard]] const std::string& text() const { return text_; }
    /// Whether it names no variable.
    [[nodiscard]] bool is_constant() const { return steps_.size() == 1 && steps_[0].operation == Operation::number; }
    [[nodiscard]] bool names_time() const;
    /// It may not be finite.
    [[nodiscard]] double value(const Variables& variables = {}) const;
    /// The last gives the value.
    [[nodiscard]] std::span<const Step> steps() const { return steps_; }

    bool operator==(const Expression& other) const { return text_ == other.text_; }

private:
    std::string text_;
    std::vector<Step> steps_;
};

/// The value of one step, given those of its operands.
double value_of(const Expression::Step& step, double left, double right, const Variables& variables);

}  // namespace linelab
