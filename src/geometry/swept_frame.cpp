#include "geometry/swept_frame.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "geometry/polygon.hpp"

namespace linelab {
namespace {

std::vector<Hit> straight_hits(const SweptFrame& swept) {
    std::vector<Hit> hits;
    for (std::size_t k = 0; k < swept.keypoints.size(); ++k) {
        const auto hit = earliest_hit(std::array{swept.keypoints[k]}, swept.travel.move, swept.walls);
        // Rounded, so that of two keypoints that hit together it is always the first that wins.
        if (hit) hits.push_back({k, hit->wall, std::round(hit->time * 1e9) / 1e9});
    }
    std::ranges::sort(hits, {}, [](const Hit& hit) { return std::pair{hit.time, hit.keypoint}; });
    return hits;
}

std::optional<Hit> earliest_curved_hit(const SweptFrame& swept) {
    std::optional<Hit> best;
    for (std::size_t k = 0; k < swept.keypoints.size(); ++k) {
        for (std::size_t w = 0; w < swept.walls.size(); ++w) {
            const auto time = curved_time_of_impact(swept.travel, swept.keypoints[k], swept.walls[w]);
            if (time && (!best || *time < best->time)) best = Hit{k, w, *time};
        }
    }
    return best;
}

}  // namespace

SweepOutcome SweptFrame::outcome(bool sweeps) const {
    if (starts_in_a_wall && (hits.empty() || hits[0].time > 0)) return SweepOutcome::starts_inside;
    if (sweeps && tip_hit) return SweepOutcome::tip_slips_in;
    if (sweeps) return hits.empty() ? SweepOutcome::clear : SweepOutcome::hit;
    if (ends_in_a_wall) return SweepOutcome::hit;
    return curved_hit || tip_hit ? SweepOutcome::tunnels : SweepOutcome::clear;
}

std::vector<Vec2> SweptFrame::corners_at(double time) const {
    std::vector<Vec2> moved = corners;
    for (Vec2& corner : moved) corner = carried(travel, corner, time);
    return moved;
}

SweptFrame swept_frame(const Travel& travel, std::vector<Vec2> corners, int extra_keypoints,
                       std::vector<Vec2> wall_ends) {
    SweptFrame swept{.travel = travel, .corners = std::move(corners), .wall_ends = std::move(wall_ends)};
    swept.keypoints = keypoints_of(swept.corners, swept.corners.size() > 1 ? extra_keypoints : 0);
    swept.walls = sides_of(swept.wall_ends);
    if (!swept.walls.empty()) swept.walls.pop_back();
    swept.hits = straight_hits(swept);
    swept.curved_hit = earliest_curved_hit(swept);
    // Seen from the box, it is the walls that move, the other way.
    const auto tip = earliest_hit(swept.wall_ends, -travel.move, sides_of(swept.corners));
    if (tip && (swept.hits.empty() || tip->time < swept.hits[0].time - 1e-8)) swept.tip_hit = tip;
    const auto in_a_wall = [&](const std::vector<Vec2>& outline) {
        return std::ranges::any_of(swept.walls, [&](Segment wall) { return overlaps(outline, wall); });
    };
    swept.starts_in_a_wall = in_a_wall(swept.corners);
    swept.ends_in_a_wall = in_a_wall(swept.corners_at(1));
    return swept;
}

}  // namespace linelab
