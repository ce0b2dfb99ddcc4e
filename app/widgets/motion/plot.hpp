#pragma once

#include "widgets/layout.hpp"
#include "widgets/prediction.hpp"
#include "widgets/slider.hpp"

namespace linelab {

struct Axis {
    std::string name;
    std::string unit;
    Range range;  ///< a plot widens that of its y axis to take in its curves
};

struct Curve {
    std::string name;
    Stroke stroke;
    std::vector<Vec2> points;         ///< with x rising; two at the same x make a jump
    std::optional<double> at_cursor;  ///< the exact value, where reading between points would not do
    bool is_secondary = false;        ///< the legend may leave it out; such curves come last
};

struct Plot {
    Axis x;
    Axis y;
    std::vector<Curve> curves;
    std::optional<double> cursor;     ///< without one, the legend only names the curves
    bool fades_after_cursor = false;  ///< what is yet to happen
};

/// Two axes with their numbers, and the box between them.
struct Axes {
    Rect box;
    Range x;
    Range y;

    [[nodiscard]] Vec2 to_screen(Vec2 point) const {
        return box.point(x.fraction_of(point.x), 1 - y.fraction_of(point.y));
    }
    [[nodiscard]] Vec2 to_values(Vec2 point) const;
};

/// Draws the axes within `area`, leaving room for their numbers.
Axes draw_axes(Ui& ui, Rect area, const Axis& x, const Axis& y, bool grid);

/// Draws a plot, with its legend in `legend_row` and on any more rows that it needs. Returns the x at which the user
/// holds the pointer down.
std::optional<double> draw_plot(Ui& ui, const Prediction& prediction, const Plot& plot, Rect area, Rect legend_row);

}  // namespace linelab
