#pragma once

#include "geometry/circle.hpp"
#include "lessons/shared/geometry_parts.hpp"

// The Circle lesson's test, and its formulas.
namespace linelab::circle_test {

inline constexpr Ink circle_ink = Ink::second;

enum class Page { test, why, closest, cuts };

/// The circle touches if `gap` ≤ `reach`: for a segment two squared lengths, and for a line those times a² + b².
struct Test {
    CircleOf<ExactVec> circle;
    ExactSegment points;
    ExactLine line;
    bool segment_only = false;
    Rational place;  ///< of the centre's foot, along the segment
    ExactVec closest;
    Rational gap;
    Rational reach;
    bool touches = false;

    [[nodiscard]] bool is_clamped() const { return segment_only && (place < 0 || place > 1); }
};

/// Nothing if the two points are one.
std::optional<Test> test_of(const CircleOf<ExactVec>& circle, const ExactSegment& points, bool segment_only);

/// A point of both the circle's rim and the endless line.
struct Cut {
    const char* name = nullptr;
    Vec2 point{};
    Formula coordinates;
    bool counts = true;  ///< false if it is past a segment's end
};

std::vector<Cut> cuts_of(const Test& test);

/// The banner, and the card.
void show_working(const ViewFrame& frame, const Test& test, Page page);

}  // namespace linelab::circle_test
