#pragma once

#include "geometry/line.hpp"
#include "lessons/shared/values.hpp"
#include "lessons/shared/worksheet.hpp"

// What the geometry lessons have in common.
namespace linelab {

/// Leaves room for the banner whichever way y points.
inline constexpr Rect geometry_home{{-1.5, -2}, {9, 7}};

/// "4x + 8y − 36 = 0"
Formula general_form(const Prediction& prediction, Line line);
/// "y = −0.5x + 4.5"
Formula slope_equation(const Prediction& prediction, SlopeForm form);
/// "5x − 10 = 0"
Formula vertical_equation(Line line);

/// The handles of a segment's ends, with their labels pointing away from each other.
Segment segment_handles(Canvas& canvas, const WidgetName& from_name, Vec2& from, const WidgetName& to_name, Vec2& to,
                        Ink ink);
/// The same for P₁ and P₂, the values "p1" and "p2".
Segment line_handles(const EditFrame& frame);
void swap_button(const EditFrame& frame);

/// Says, in the banner and the panel, that P₁ and P₂ are one point.
void show_no_line(const ViewFrame& frame);

/// "side = ax₀ + by₀ + c", with the numbers put in.
void side_formula(const ViewFrame& frame, Line line, Vec2 p);

}  // namespace linelab
