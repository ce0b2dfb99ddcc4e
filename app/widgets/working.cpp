#include "widgets/working.hpp"

#include "widgets/layout.hpp"

namespace linelab {

void formula_line(Ui& ui, const Formula& formula, const TextStyle& style) {
    constexpr double unbroken = std::numeric_limits<double>::infinity();
    constexpr double smallest = 11;
    FittedFormula line(ui, formula, style, unbroken);
    const double height = line.size().y;
    for (TextStyle smaller = style; line.size().x > row_width(ui);) {
        smaller.size -= 1.5;
        // Only a huge number gets this far, and wrapping it is better than type that nobody can read.
        if (smaller.size < smallest) return linelab::formula(ui, formula, style);
        line = FittedFormula(ui, formula, smaller, unbroken);
    }
    line.draw(Painter(ui), take_row(ui, height + ui.px(2)).min + Vec2{0, (height - line.size().y) / 2});
}

void working(Ui& ui, const std::vector<std::vector<Formula>>& rows) {
    const Formula* above = nullptr;
    for (const std::vector<Formula>& sides : rows) {
        formula_line(ui,
                     above == nullptr ? equation(sides) : " " + sign_between(*above, sides.front()) + equation(sides));
        above = &sides.back();
    }
}

}  // namespace linelab
