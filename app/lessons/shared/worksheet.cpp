#include "lessons/shared/worksheet.hpp"

#include "widgets/numbers.hpp"

namespace linelab {
namespace {

int worksheet_decimals(double value) {
    const bool is_short = std::abs(snapped(value, 1e-4) - value) < 1e-10;
    return decimals_to_tell_apart(value, 0, is_short ? 4 : 2);
}

}  // namespace

std::string written(double value) {
    return trimmed(value, worksheet_decimals(value));
}

std::string written_factor(double value) {
    return factor(value, worksheet_decimals(value));
}

std::string written_addend(double value) {
    return added(value, worksheet_decimals(value));
}

std::string written_point(Vec2 point) {
    return "(" + written(point.x) + ", " + written(point.y) + ")";
}

std::string written_products(double a, double b, double c, double d) {
    return written_factor(a) + "×" + written_factor(b) + " − " + written_factor(c) + "×" + written_factor(d);
}

std::string sum_of_squares(const Ui& ui, Vec2 v) {
    return ui.answer(written_factor(v.x)) + "² + " + ui.answer(written_factor(v.y)) + "²";
}

Formula result(const Ui& ui, std::string text, Ink ink) {
    return term(ui.answer(std::move(text)), ink);
}

std::string amount(const Ui& ui, double value, std::string_view unit, int decimals) {
    return ui.answer(quantity(value, unit, decimals_to_tell_apart(value, 0, decimals)));
}

}  // namespace linelab
