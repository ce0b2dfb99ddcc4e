#pragma once

#include "widgets/painter.hpp"

namespace linelab {

/// Takes down what Painter draws in one pass, as SVG: the figure, and if wanted the formulas beside it.
class Tracing {
public:
    explicit Tracing(bool formulas) : wants_formulas(formulas) {}

    const bool wants_formulas;
    const ImDrawList* figure_list = nullptr;  ///< whatever goes to another is a formula, or nothing
    int formula_depth = 0;                    ///< above 0 while a panel's rows are working, and not controls

    void stroke(const ImDrawList* list, std::span<const Vec2> points, const Stroke& stroke, double scale, bool closed);
    void fill(const ImDrawList* list, std::span<const Vec2> corners, Colour colour);
    void disc(const ImDrawList* list, Vec2 centre, double radius, Colour colour);
    /// Filled, or with a `width` only its border.
    void box(const ImDrawList* list, const Rect& box, Colour colour, double rounding, double width = 0);
    /// One line, which is to fill the box whatever font the reader has.
    void text(const ImDrawList* list, const Rect& box, std::string_view text, const TextStyle& style);
    /// Until the same with no box.
    void clip(const ImDrawList* list, const std::optional<Rect>& box);
    /// Nothing within it is a formula.
    void add_control(const Rect& box) { controls_.push_back(box); }

    /// `figure` is where that was drawn.
    [[nodiscard]] std::string svg(const Rect& figure, std::string_view title) const;

private:
    struct Element {
        Rect box;
        std::string markup;
    };

    void add(const ImDrawList* list, const Rect& box, std::string markup);

    std::string figure_;
    std::vector<Element> formulas_;
    std::vector<Rect> controls_;
};

/// The rows that are made while it lives are formulas, to any tracing.
class FormulaRows {
public:
    explicit FormulaRows(Tracing* tracing) : tracing_(tracing) {
        if (tracing_ != nullptr) ++tracing_->formula_depth;
    }
    ~FormulaRows() {
        if (tracing_ != nullptr) --tracing_->formula_depth;
    }
    FormulaRows(const FormulaRows&) = delete;
    FormulaRows& operator=(const FormulaRows&) = delete;

private:
    Tracing* tracing_;
};

}  // namespace linelab
