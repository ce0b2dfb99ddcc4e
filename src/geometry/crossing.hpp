#pragma once

#include <optional>

#include "geometry/segment.hpp"

namespace linelab {

/// Where two endless lines meet: t of the way along the first segment, and u along the second.
struct Meeting {
    double t = 0;
    double u = 0;
};

enum class Shared { none, point, overlap };

/// What two segments have in common: the part of the first from t to t_end. For a point the two are equal.
struct Crossing {
    Shared shared = Shared::none;
    double t = 0;
    double t_end = 0;
};

/// Exactly 0 when the two directions are parallel on paper.
double determinant(Vec2 r, Vec2 s);

/// Nothing if the segments are parallel, or one has no length.
std::optional<Meeting> lines_meet(Segment first, Segment second);

/// Whether a place along a segment is on it. The ends are.
bool within(double t);

/// The ends count, and either segment may have no length.
Crossing crossing(Segment first, Segment second);

/// crossing() for the segments that lines_meet() has no answer for.
Crossing parallel_crossing(Segment first, Segment second);

}  // namespace linelab
