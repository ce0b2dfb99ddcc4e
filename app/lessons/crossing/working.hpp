#pragma once

#include "geometry/crossing.hpp"
#include "lessons/shared/geometry_parts.hpp"

// The Crossing lesson's two segments, and its formulas.
namespace linelab::segment_pair {

inline constexpr Ink first_ink = Ink::line;
inline constexpr Ink second_ink = Ink::second;

enum class Method { vectors, four_points, slopes };

struct Pair {
    ExactSegment first;
    ExactSegment second;
    ExactVec r;
    ExactVec s;
    ExactVec w;
    std::optional<MeetingOf<ExactVec>> meeting;
    CrossingOf<ExactVec> crossed;
    ExactVec point;  ///< where the lines meet; for parallel ones, where what they share starts
};

Pair pair_of_segments(const ExactSegment& first, const ExactSegment& second);

/// Where P₃ and P₄ lie along the first segment, and the part of that from 0 to 1.
struct Stretch {
    Rational t3;
    Rational t4;
    Rational start;
    Rational end;
};

/// If all four points are on one line, and the first segment has a length.
std::optional<Stretch> stretch_of(const Pair& pair);

/// A fraction, or else with digits enough to show on which side of 0 or 1 it lies.
Figure place_figure(const Rational& t);

void show_working(const ViewFrame& frame, const Pair& pair, Method method);

}  // namespace linelab::segment_pair
