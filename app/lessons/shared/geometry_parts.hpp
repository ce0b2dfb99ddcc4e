#pragma once

#include "lessons/shared/values.hpp"
#include "lessons/shared/worksheet.hpp"

// What the geometry lessons have in common.
namespace linelab {

/// Leaves room for the banner whichever way y points.
inline constexpr Rect geometry_home{{-1.5, -2}, {9, 7}};

/// "4x + 8y − 36 = 0"
Formula general_form(const Prediction& prediction, const ExactLine& line);
/// "y = −0.5x + 4.5"
Formula slope_equation(const Prediction& prediction, const SlopeFormOf<ExactVec>& form);
/// "5x − 10 = 0"
Formula vertical_equation(const ExactLine& line);

struct LineStyle {
    Ink ink = Ink::line;
    bool is_endless = true;
    Rational scale = 1;  ///< of the a, b and c that are shown, to those that the points give
};

/// Lets the line through two points be dragged, and its equation be typed after a double click. True if they moved.
bool line_handle(Canvas& canvas, const WidgetName& name, Segment& points, const LineStyle& style = {});
/// Moves the points on to a line, or says why not.
bool move_on_to(Ui& ui, Segment& points, const ExactLine& line);

/// The handles of the values "p1" and "p2" and of their line, "line". For `second`, "p3", "p4" and "second line".
ExactSegment line_handles(const EditFrame& frame, const LineStyle& style = {}, bool second = false);
/// Opens the editor of "line". Present mode has no room for it.
void equation_button(const EditFrame& frame);
void swap_button(const EditFrame& frame);

/// An arrow from one handle to another, whose head the second does not hide.
void arrow_between(Canvas& canvas, Segment ends, const Stroke& stroke);

/// Says, in the banner and the panel, that P₁ and P₂ are one point.
void show_no_line(const ViewFrame& frame);
/// The code that finds that out.
Listing no_line_listing(Segment points);

/// "side = ax₀ + by₀ + c", with the numbers put in.
void side_formula(const ViewFrame& frame, const ExactLine& line, const ExactVec& p);

/// ◀ and ▶ round a frame's number, in a row or a part of one; also the keys "," and ".". Returns −1, 0 or 1.
int frame_buttons(Ui& ui, Rect row, int number, bool can_go_back, bool can_go_on);

}  // namespace linelab
