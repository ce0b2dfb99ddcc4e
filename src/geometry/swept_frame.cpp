#include "geometry/swept_frame.hpp"

#include <algorithm>
#include <cmath>

#include "geometry/filter.hpp"
#include "geometry/polygon.hpp"

namespace linelab {
namespace {

using ExactHit = HitOf<ExactVec>;

/// Turned corners are no fractions, so they are taken to the micrometre, and what is near a round number is one.
Vec2 placed(const ExactVec& centre, Vec2 offset) {
    const auto micrometres = [](double metres) { return Rational(std::llround(metres * 1e6), 1'000'000); };
    return to_double(centre + ExactVec{micrometres(offset.x), micrometres(offset.y)});
}

ExactSegment exact_path(Vec2 start, Vec2 move) {
    const ExactVec from = exact(start);
    return {from, from + exact(move)};
}

/// Each point's earliest hit, earliest first. With no `centre` each is a lone point.
std::vector<ExactHit> hits_of(std::span<const Vec2> points, Vec2 move, std::span<const Segment> walls,
                              std::optional<Vec2> centre) {
    std::vector<ExactHit> hits;
    for (std::size_t k = 0; k < points.size(); ++k) {
        std::optional<ExactHit> best;
        for (std::size_t w = 0; w < walls.size(); ++w) {
            if (surely_apart({points[k], points[k] + move}, walls[w])) continue;
            const auto time =
                time_of_impact(exact_path(points[k], move), exact(walls[w]), exact(centre.value_or(points[k])));
            if (time && (!best || *time < best->time)) best = ExactHit{k, w, *time};
        }
        if (best) hits.push_back(*best);
    }
    std::ranges::sort(hits, {}, [](const ExactHit& hit) { return std::pair{hit.time, hit.keypoint}; });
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

// Seen from the box, it is the walls that move, the other way. An end that only brushes a corner does not get in.
std::optional<ExactHit> earliest_tip_hit(const SweptFrame& swept) {
    const std::vector<Segment> sides = sides_of(swept.corners);
    for (const ExactHit& hit : hits_of(swept.wall_ends, -swept.travel.move, sides, std::nullopt)) {
        if (!swept.hits.empty() && swept.hits[0].time <= hit.time) break;
        const ExactVec point = point_at(exact_path(swept.wall_ends[hit.keypoint], -swept.travel.move), hit.time);
        const ExactSegment side = exact(sides[hit.wall]);
        if (point != side.from && point != side.to) return hit;
    }
    return std::nullopt;
}

bool is_in_a_wall(std::vector<Vec2> corners, std::span<const Segment> walls) {
    const Vec2 centre = corner_average(corners);
    for (Vec2& corner : corners) corner += 1e-5 * (centre - corner);
    return corners.size() > 1 && std::ranges::any_of(walls, [&](Segment wall) { return overlaps(corners, wall); });
}

/// Between an outline and walls that it does not overlap.
double gap_between(std::span<const Vec2> corners, const SweptFrame& swept) {
    double gap = HUGE_VAL;
    const auto take_in = [&](std::span<const Vec2> points, std::span<const Segment> segments) {
        for (const Vec2 p : points) {
            for (const Segment segment : segments) gap = std::min(gap, distance(p, closest_point(segment, p)));
        }
    };
    take_in(corners, swept.walls);
    take_in(swept.wall_ends, sides_of(corners));
    return gap;
}

}  // namespace

SweepOutcome SweptFrame::outcome(bool sweeps) const {
    if (starts_in_a_wall) return SweepOutcome::starts_inside;
    if (sweeps && tip_hit) return SweepOutcome::tip_slips_in;
    if (sweeps) return hits.empty() ? SweepOutcome::clear : SweepOutcome::hit;
    const bool hits_straight = travel.turn == 0 && !hits.empty();
    if (ends_in_a_wall || (hits_straight && hits[0].time == 1)) return SweepOutcome::hit;
    return hits_straight || curved_hit || tip_hit ? SweepOutcome::tunnels : SweepOutcome::clear;
}

std::vector<Vec2> SweptFrame::corners_at(double time) const {
    std::vector<Vec2> moved = corners;
    for (Vec2& corner : moved) corner = carried(travel, corner, time);
    return moved;
}

ExactSegment SweptFrame::path_of(std::size_t keypoint) const {
    return exact_path(keypoints[keypoint], travel.move);
}

SweptFrame swept_frame(const Flight& flight, int number) {
    const auto [start, move, turn] = flight.travel;
    const ExactVec centre = point_at(exact_path(start, move), number - 1);
    SweptFrame swept{.number = number, .travel = {to_double(centre), move, turn}, .wall_ends = flight.wall_ends};
    std::vector<Vec2> arms = flight.corners;
    for (Vec2& arm : arms) arm = rotated(arm - start, (number - 1) * turn);
    for (const Vec2 arm : arms) swept.corners.push_back(placed(centre, arm));
    for (const Vec2 arm : keypoints_of(arms, arms.size() > 1 ? flight.extra_keypoints : 0))
        swept.keypoints.push_back(placed(centre, arm));
    swept.walls = sides_of(swept.wall_ends);
    if (!swept.walls.empty()) swept.walls.pop_back();
    swept.hits = hits_of(swept.keypoints, move, swept.walls, swept.travel.centre);
    if (turn != 0) swept.curved_hit = earliest_curved_hit(swept);
    if (arms.size() > 1) swept.tip_hit = earliest_tip_hit(swept);
    swept.starts_in_a_wall = is_in_a_wall(swept.corners, swept.walls);
    swept.ends_in_a_wall = is_in_a_wall(swept.corners_at(1), swept.walls);
    return swept;
}

// It skips the frames that are too few to close the gap. A body that grazes a wall skips none, so the tries are capped.
Arrival arrival_of(const Flight& flight, int most_frames) {
    constexpr int most_tries = 30;
    const auto [start, move, turn] = flight.travel;
    const double jump = length(move) + std::abs(turn) * distance(flight.corners[0], start);
    int clear = 0;
    for (int tries = 0; tries < most_tries && clear < most_frames; ++tries) {
        const SweptFrame swept = swept_frame(flight, ++clear);
        if (swept.outcome(true) != SweepOutcome::clear || swept.outcome(false) != SweepOutcome::clear)
            return {clear, true};
        const double safe = jump > 0 ? std::floor(0.999 * gap_between(swept.corners_at(1), swept) / jump) : HUGE_VAL;
        clear += static_cast<int>(std::min<double>(safe, most_frames - clear));
    }
    return {clear, false};
}

}  // namespace linelab
