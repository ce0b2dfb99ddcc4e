#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "geometry/segment.hpp"

namespace linelab {

/// Which keypoint meets which wall, and when in the frame, from 0 to 1.
struct Hit {
    std::size_t keypoint = 0;
    std::size_t wall = 0;
    double time = 0;
};

/// When a point that follows the path first touches the wall, from 0 to 1.
std::optional<double> time_of_impact(Segment path, Segment wall);

/// The first touch as every keypoint makes the same move. Of a tie, the one listed first.
std::optional<Hit> earliest_hit(std::span<const Vec2> keypoints, Vec2 move, std::span<const Segment> walls);

/// The time of impact in whole percent, from side() at the two ends of a path that is known to hit.
std::int64_t impact_percent(std::int64_t before, std::int64_t after);

}  // namespace linelab
