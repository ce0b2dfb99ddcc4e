#pragma once

#include <vector>

#include "geometry/curved_sweep.hpp"
#include "geometry/exact.hpp"
#include "geometry/sweep.hpp"

// The frames of a game: what testing the end position, straight paths and true curves each find.
namespace linelab {

enum class SweepOutcome { clear, hit, tunnels, tip_slips_in, starts_inside };

/// A body that makes the same move and turn in every frame, among walls.
struct Flight {
    Travel travel;              ///< of the first frame
    std::vector<Vec2> corners;  ///< at the start, counter-clockwise round travel.centre; a lone point has one
    int extra_keypoints = 0;
    std::vector<Vec2> wall_ends;  ///< each wall starts where the last one ends

    bool operator==(const Flight&) const = default;
};

struct SweptFrame {
    int number = 1;
    Travel travel;
    std::vector<Vec2> corners;  ///< at its start
    std::vector<Vec2> keypoints;
    std::vector<Vec2> wall_ends;
    std::vector<Segment> walls;

    std::vector<HitOf<ExactVec>> hits;  ///< of each keypoint that has one, earliest first, ignoring spin
    std::optional<Hit> curved_hit;
    /// A wall's end that meets a side before any keypoint hits; `keypoint` counts the ends.
    std::optional<HitOf<ExactVec>> tip_hit;
    bool starts_in_a_wall = false;  ///< touching it is not enough
    bool ends_in_a_wall = false;

    /// What a game finds that sweeps, or that tests only the end position.
    [[nodiscard]] SweepOutcome outcome(bool sweeps) const;
    /// The corners at a time in the frame, truly turned.
    [[nodiscard]] std::vector<Vec2> corners_at(double time) const;
    [[nodiscard]] ExactSegment path_of(std::size_t keypoint) const;
};

/// Frames count from 1.
SweptFrame swept_frame(const Flight& flight, int number);

struct Arrival {
    int frame = 1;
    bool found = false;  ///< or else nothing happens up to that frame, which is as far as the search went
};

/// The first frame in which the body meets a wall.
Arrival arrival_of(const Flight& flight, int most_frames);

}  // namespace linelab
