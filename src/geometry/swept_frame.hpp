#pragma once

#include <vector>

#include "geometry/curved_sweep.hpp"
#include "geometry/sweep.hpp"

// One frame of a game: what testing the end position, straight paths and true curves each find.
namespace linelab {

enum class SweepOutcome { clear, hit, tunnels, tip_slips_in, starts_inside };

struct SweptFrame {
    Travel travel;
    std::vector<Vec2> corners;  ///< at the start; a lone point has one
    std::vector<Vec2> keypoints;
    std::vector<Vec2> wall_ends;  ///< each wall starts where the last one ends
    std::vector<Segment> walls;

    std::vector<Hit> hits;  ///< of each keypoint that has one, earliest first, ignoring spin
    std::optional<Hit> curved_hit;
    /// A wall's end that meets a side before any keypoint hits; `keypoint` counts the ends.
    std::optional<Hit> tip_hit;
    bool starts_in_a_wall = false;
    bool ends_in_a_wall = false;

    /// What a game finds that sweeps, or that tests only the end position.
    [[nodiscard]] SweepOutcome outcome(bool sweeps) const;
    /// The corners at a time in the frame, truly turned.
    [[nodiscard]] std::vector<Vec2> corners_at(double time) const;
};

SweptFrame swept_frame(const Travel& travel, std::vector<Vec2> corners, int extra_keypoints,
                       std::vector<Vec2> wall_ends);

}  // namespace linelab
