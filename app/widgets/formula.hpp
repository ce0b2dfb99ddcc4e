#pragma once

#include <string>
#include <vector>

#include "widgets/painter.hpp"

namespace linelab {

/// Mathematics, built with + from text and the functions below:
/// `equation({term("d", Ink::distance), fraction("side", root("a² + b²"))})`.
struct Formula {
    enum class Kind { text, fraction, root, subscript };
    struct Piece {
        Kind kind = Kind::text;
        std::string text;
        std::optional<Ink> ink;
        bool bold = false;
        std::vector<Formula> parts;
        bool rounded = false;  ///< it is a number that has lost digits
    };
    std::vector<Piece> pieces;

    Formula() = default;
    Formula(std::string text);
    Formula(const char* text) : Formula(std::string(text)) {}
};

Formula operator+(Formula left, const Formula& right);

/// Bold, in a quantity's colour.
Formula term(Formula formula, Ink ink = Ink::text);
/// Colours whatever has no colour yet.
Formula tinted(Formula formula, Ink ink);
Formula fraction(Formula above, Formula below);
Formula root(Formula inside);
/// It follows what it belongs to: `"µ" + subscript("s")`.
Formula subscript(Formula index);

/// Whether any number in it is.
bool is_rounded(const Formula& formula);
/// " = ", or " ≈ " where either side holds a rounded number.
Formula sign_between(const Formula& left, const Formula& right);
/// The sides, with the sign between each two that is true of them.
Formula equation(const std::vector<Formula>& sides);
/// Words written whole, with formulas in their named slots: `sentence("touches if {test}", {{"test", test}})`.
Formula sentence(std::string_view words, std::initializer_list<std::pair<std::string_view, Formula>> slots);

/// On one line, as "d = (side)/(√(a² + b²))".
std::string plain_text(const Formula& formula);

/// A formula made to fit a width: broken before "=" signs, and made smaller where that is not enough.
class FittedFormula {
public:
    FittedFormula(Ui& ui, const Formula& formula, const TextStyle& style, double width);

    [[nodiscard]] Vec2 size() const { return size_; }
    void draw(const Painter& painter, Vec2 corner) const;

    /// Positions are from the left end of the line's axis, on which fraction bars lie.
    struct Layout {
        struct Text {
            Vec2 corner;
            std::string text;
            TextStyle style;
        };
        struct Rule {
            std::vector<Vec2> points;
            Stroke stroke;
        };
        std::vector<Text> texts;
        std::vector<Rule> rules;
        double width = 0;
        double above = 0;
        double below = 0;

        void place(Layout part, Vec2 offset);
    };

private:
    Layout layout_;
    Vec2 size_{};
    std::string plain_;
};

/// A row of the panel.
void formula(Ui& ui, const Formula& formula, const TextStyle& style = {});

}  // namespace linelab
