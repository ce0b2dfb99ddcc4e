#pragma once

#include <cstdint>
#include <iterator>
#include <optional>

#include "geometry/distance.hpp"

namespace linelab {

// NOLINTBEGIN(performance-unnecessary-value-param): by value suits doubles, and the reader of a copy

/// Which keypoint meets which wall, and when in the frame, from 0 to 1.
template <class Vec>
struct HitOf {
    std::size_t keypoint = 0;
    std::size_t wall = 0;
    Scalar<Vec> time = 0;
};

using Hit = HitOf<Vec2>;

// 0 is the start of the frame, and 1 its end. Only a move
// into the wall hits, so a body can leave it or walk along
// it. The body's centre tells which way is in; a lone point
// on the wall counts as on the side of its normal.
// Doubles round: stop a little short of the time found.
template <class Vec = Vec2>
std::optional<Scalar<Vec>> time_of_impact(SegmentOf<Vec> path, SegmentOf<Vec> wall, Vec centre) {
    auto line = line_through(wall.from, wall.to);
    if (!line) return std::nullopt;
    Scalar<Vec> before = side(*line, path.from);
    Scalar<Vec> after = side(*line, path.to);
    Scalar<Vec> out = side(*line, centre) < 0 ? -1 : 1;
    if (out * before < 0 || out * after > 0) return std::nullopt;
    if (before == after) return std::nullopt;  // along it
    Scalar<Vec> t = before / (before - after);
    Scalar<Vec> u = place_along(wall, point_at(path, t));
    if (u < 0 || u > 1) return std::nullopt;  // past its end
    return t;
}

/// For a lone point.
template <class Vec = Vec2>
std::optional<Scalar<Vec>> time_of_impact(SegmentOf<Vec> path, SegmentOf<Vec> wall) {
    return time_of_impact(path, wall, path.from);
}

// Try every keypoint on every wall. The earliest wins.
template <class Vec = Vec2>
std::optional<HitOf<Vec>> earliest_hit(const auto& keypoints, Vec move, const auto& walls) {
    Vec centre{};
    for (const Vec& p : keypoints) centre = centre + p;
    centre = 1 / Scalar<Vec>(std::ssize(keypoints)) * centre;
    std::optional<HitOf<Vec>> best;
    for (std::size_t k = 0; k < keypoints.size(); ++k) {
        SegmentOf<Vec> path{keypoints[k], keypoints[k] + move};
        for (std::size_t w = 0; w < walls.size(); ++w) {
            auto time = time_of_impact(path, walls[w], centre);
            if (!time || (best && best->time <= *time)) continue;
            best = HitOf<Vec>{k, w, *time};
        }
    }
    return best;
}

// Without floats: from the side before and after the
// move. It rounds down, so the box stops short.
inline std::int64_t impact_percent(std::int64_t before, std::int64_t after) {
    if (before == after) return 0;
    return 100 * before / (before - after);
}

// NOLINTEND(performance-unnecessary-value-param)

}  // namespace linelab
