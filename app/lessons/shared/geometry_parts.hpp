#pragma once

#include "geometry/line.hpp"
#include "lessons/lesson.hpp"
#include "widgets/working.hpp"

// What the geometry lessons have in common.
namespace linelab {

/// Leaves room for the banner whichever way y points.
inline constexpr Rect geometry_home{{-1.5, -2}, {9, 7}};

/// A set-up that replaces some of the lesson's values.
SetUp set_up_with(std::string name, std::string note, LessonValues values);

/// slider() for one of the lesson's numbers. False, with the reason shown, if a file gave one that cannot be typed.
bool number_slider(LessonFrame& frame, std::string_view label, const std::string& name, const SliderSpec& spec);
/// The same for a whole number from 0.
bool count_slider(LessonFrame& frame, std::string_view label, const std::string& name, double most,
                  Ink ink = Ink::accent);

/// Two buttons for one flag.
void flag_choice(Ui& ui, std::string_view when_off, std::string_view when_on, bool& flag);

// Numbers as a worksheet has them: short decimals in full, others rounded, but never to 0.
int worksheet_decimals(double value);
std::string written(double value);
/// In brackets if negative.
std::string written_factor(double value);
/// With "+ " or "− " in front.
std::string written_addend(double value);
std::string written_point(Vec2 point);
/// "a×b − c×d"
std::string written_products(double a, double b, double c, double d);

/// A result: bold, in its colour, and hidden in predict mode.
Formula result(const Ui& ui, std::string text, Ink ink);

/// "3² + (−4)²", hidden in predict mode.
std::string sum_of_squares(const Ui& ui, Vec2 v);

/// "4x + 8y − 36 = 0"
Formula general_form(const Ui& ui, Line line);
/// "y = −0.5x + 4.5"
Formula slope_equation(const Ui& ui, SlopeForm form);

/// The handles of a segment's ends, with their labels pointing away from each other.
Segment segment_handles(Canvas& canvas, std::string_view from_name, Vec2& from, std::string_view to_name, Vec2& to,
                        Ink ink);
/// The same for P₁ and P₂, the values "p1" and "p2".
Segment line_handles(LessonFrame& frame);
void swap_button(LessonFrame& frame);

/// Says, in the banner and the panel, that P₁ and P₂ are one point.
void show_no_line(LessonFrame& frame);

/// "side = ax₀ + by₀ + c", with the numbers put in.
void side_formula(Ui& ui, Line line, Vec2 p);

}  // namespace linelab
