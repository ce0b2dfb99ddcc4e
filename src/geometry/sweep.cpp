#include "geometry/sweep.hpp"

#include "geometry/crossing.hpp"
#include "geometry/decimal.hpp"

namespace linelab {

// 0 is the start of the frame, and 1 its end.
std::optional<double> time_of_impact(Segment path, Segment wall) {
    Crossing found = crossing(path, wall);
    if (found.shared == Shared::none) return std::nullopt;
    return found.t;
}

// Try every keypoint on every wall. The earliest wins.
std::optional<Hit> earliest_hit(std::span<const Vec2> keypoints, Vec2 move, std::span<const Segment> walls) {
    std::optional<Hit> best;
    for (std::size_t k = 0; k < keypoints.size(); ++k) {
        Segment path{keypoints[k], keypoints[k] + move};
        for (std::size_t w = 0; w < walls.size(); ++w) {
            auto time = time_of_impact(path, walls[w]);
            if (!time) continue;
            if (!best || minus(*time, best->time) < 0) {
                best = Hit{k, w, *time};
            }
        }
    }
    return best;
}

// Without floats: from the side before and after the
// move. It rounds down, so the box stops short.
std::int64_t impact_percent(std::int64_t before, std::int64_t after) {
    if (before == after) return 0;
    return 100 * before / (before - after);
}

}  // namespace linelab
