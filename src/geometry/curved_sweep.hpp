#pragma once

#include <optional>

#include "geometry/segment.hpp"

namespace linelab {

/// A body's steady motion over one frame: its centre moves while it turns about that centre.
struct Travel {
    Vec2 centre{};
    Vec2 move{};
    double turn = 0;  ///< radians, counter-clockwise

    bool operator==(const Travel&) const = default;
};

/// Where the point of the body that starts at `start` is at a time from 0 to 1.
Vec2 carried(const Travel& travel, Vec2 start, double time);

/// time_of_impact() along the true, curved path. A turning body never meets a wall of no length.
std::optional<double> curved_time_of_impact(const Travel& travel, Vec2 start, Segment wall);

}  // namespace linelab
