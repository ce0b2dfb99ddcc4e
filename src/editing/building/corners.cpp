#include "editing/building/corners.hpp"

#include <algorithm>
#include <array>

#include "document/limits.hpp"
#include "editing/scene_edits.hpp"
#include "geometry/angle.hpp"
#include "physics/scene/placement.hpp"
#include "physics/scene/track.hpp"

namespace linelab {
namespace {

constexpr double least_turn = 1e-3;  // rad

struct Fillet {
    std::size_t track = 0;
    std::array<WallEnd, 2> ends;  ///< at the track's start, and at its end
    Vec2 corner{};
};

Vec2 point_of(const Scene& scene, WallEnd end) {
    return scene.walls[end.wall].segment().*end.end;
}

/// From that end to the other.
Vec2 span_from(const Scene& scene, WallEnd end) {
    const Segment wall = scene.walls[end.wall].segment();
    return end.end == &Segment::from ? wall.to - wall.from : wall.from - wall.to;
}

bool move_end(Scene& scene, WallEnd end, Vec2 point) {
    Segment place = scene.walls[end.wall].segment();
    place.*end.end = point;
    return move_wall(scene, end.wall, place);
}

std::vector<WallEnd> ends_at(const Scene& scene, Vec2 point) {
    std::vector<WallEnd> ends;
    for (std::size_t wall = 0; wall < scene.walls.size(); ++wall) {
        for (const auto end : {&Segment::from, &Segment::to}) {
            if (within(point_of(scene, {wall, end}) - point, allowed_overlap)) ends.push_back({wall, end});
        }
    }
    return ends;
}

std::optional<Fillet> fillet_of(const Scene& scene, std::size_t index) {
    const Track& track = scene.tracks[index];
    if (track.pieces.size() != 1 || track.pieces[0].radius == 0 || std::abs(track.pieces[0].turn_deg) >= 179.9)
        return {};
    const std::vector<TrackEdge> edges = edges_of(track);
    if (edges.empty()) return {};
    const auto going_on = [&](Vec2 point, Vec2 way) -> std::optional<WallEnd> {
        for (const WallEnd end : ends_at(scene, point)) {
            if (within(normalize(span_from(scene, end)) - way, 1e-6)) return end;
        }
        return {};
    };
    const auto first = going_on(track.from, -edges.front().along);
    const auto second = first ? going_on(edges.back().to, edges.back().along_end) : std::nullopt;
    if (!second) return {};
    const Vec2 half = direction(radians(std::abs(track.pieces[0].turn_deg)) / 2);
    const Vec2 corner = track.from + edges.front().along * track.pieces[0].radius * half.y / half.x;
    return Fillet{index, {*first, *second}, glm::round(corner * 1e11) / 1e11 + 0.0};
}

std::vector<Fillet> fillets_of(const Scene& scene) {
    std::vector<Fillet> fillets;
    for (std::size_t track = 0; track < scene.tracks.size(); ++track) {
        if (const auto fillet = fillet_of(scene, track)) fillets.push_back(*fillet);
    }
    return fillets;
}

std::optional<Fillet> fillet_at(const Scene& scene, WallEnd end) {
    for (const Fillet& fillet : fillets_of(scene)) {
        if (fillet.ends[0] == end || fillet.ends[1] == end) return fillet;
    }
    return {};
}

bool sharpen(Scene& scene, const Fillet& fillet) {
    return move_end(scene, fillet.ends[0], fillet.corner) && move_end(scene, fillet.ends[1], fillet.corner);
}

/// Shapes the track to the two walls, which meet, and cuts them back to it. It heads right, so that bodies lie on top.
bool fit(Scene& scene, std::size_t index, std::array<WallEnd, 2> ends, double radius) {
    if (normalize(span_from(scene, ends[0])).x > normalize(span_from(scene, ends[1])).x) std::swap(ends[0], ends[1]);
    const Vec2 in = -span_from(scene, ends[0]);
    const Vec2 out = span_from(scene, ends[1]);
    const double turn = signed_angle(in, out);
    const Vec2 half = direction(std::abs(turn) / 2);
    radius = std::min(radius, 0.95 * std::min(length(in), length(out)) * half.x / half.y);
    if (std::abs(turn) < least_turn || !limits::track_radius.allows(radius)) return false;
    Track& track = scene.tracks[index];
    track.from = point_of(scene, ends[0]) - normalize(in) * radius * half.y / half.x;
    track.heading_deg = degrees(heading_of(in));
    track.pieces[0].radius = radius;
    track.pieces[0].turn_deg = degrees(turn);
    return move_end(scene, ends[0], track.from) && move_end(scene, ends[1], edges_of(track).back().to);
}

/// Both ends at once, since one may go to where the other was.
bool move_joined(Scene& scene, Segment was, Segment is) {
    const auto moved = [&](Vec2 point) {
        if (was.from != is.from && within(point - was.from, allowed_overlap)) return is.from;
        return was.to != is.to && within(point - was.to, allowed_overlap) ? is.to : point;
    };
    const auto move_place = [&](Place& place) { place.at = place.body ? place.at : moved(place.at); };
    for (Spring& spring : scene.springs) move_place(spring.from), move_place(spring.to);
    for (Rope& rope : scene.ropes) std::ranges::for_each(rope.path, move_place);
    for (std::size_t i = 0; i < scene.walls.size(); ++i) {
        const Segment place{moved(scene.walls[i].from), moved(scene.walls[i].to)};
        if (place != scene.walls[i].segment() && !move_wall(scene, i, place)) return false;
    }
    return true;
}

}  // namespace

Segment sharp_segment(const Scene& scene, std::size_t wall) {
    Segment place = scene.walls[wall].segment();
    for (const Fillet& fillet : fillets_of(scene)) {
        for (const WallEnd end : fillet.ends) {
            if (end.wall == wall) place.*end.end = fillet.corner;
        }
    }
    return place;
}

bool reshape_wall(Scene& scene, std::size_t wall, Segment place, bool keeps_joins) {
    const Segment was = sharp_segment(scene, wall);
    if (!keeps_joins && was == scene.walls[wall].segment()) return move_wall(scene, wall, place);
    std::vector<Fillet> fillets = fillets_of(scene);
    const auto is_moved = [&](WallEnd end) {
        const Segment sharp = sharp_segment(scene, end.wall);
        return std::ranges::any_of(std::array{sharp.from, sharp.to}, [&](Vec2 point) {
            return within(point - was.from, allowed_overlap) || within(point - was.to, allowed_overlap);
        });
    };
    std::erase_if(fillets, [&](const Fillet& fillet) { return std::ranges::none_of(fillet.ends, is_moved); });
    const auto refit = [&](const Fillet& fillet) {
        return fit(scene, fillet.track, fillet.ends, scene.tracks[fillet.track].pieces[0].radius);
    };
    return std::ranges::all_of(fillets, [&](const Fillet& fillet) { return sharpen(scene, fillet); }) &&
           move_joined(scene, was, place) && std::ranges::all_of(fillets, refit);
}

std::optional<double> corner_radius(const Scene& scene, WallEnd corner) {
    if (const auto fillet = fillet_at(scene, corner)) return scene.tracks[fillet->track].pieces[0].radius;
    const std::vector<WallEnd> ends = ends_at(scene, point_of(scene, corner));
    if (ends.size() != 2) return {};
    const double sine = cross(normalize(span_from(scene, ends[0])), normalize(span_from(scene, ends[1])));
    return std::abs(sine) > 2 * least_turn ? std::optional(0.0) : std::nullopt;
}

bool round_corner(Scene& scene, WallEnd corner, double radius) {
    if (!corner_radius(scene, corner)) return false;
    const auto fillet = fillet_at(scene, corner);
    if (radius < limits::track_radius.min) {
        if (fillet) restore_corner(scene, fillet->track), remove_track(scene, fillet->track);
        return true;
    }
    if (fillet) return sharpen(scene, *fillet) && fit(scene, fillet->track, fillet->ends, radius);
    const std::vector<WallEnd> ends = ends_at(scene, point_of(scene, corner));
    scene.tracks.push_back({.surface = scene.walls[corner.wall].surface, .pieces = {{}}});
    return move_end(scene, ends[1], point_of(scene, ends[0])) &&
           fit(scene, scene.tracks.size() - 1, {ends[0], ends[1]}, radius);
}

std::optional<WallEnd> corner_rounded_by(const Scene& scene, std::size_t track) {
    const auto fillet = fillet_of(scene, track);
    return fillet ? std::optional(fillet->ends[0]) : std::nullopt;
}

void restore_corner(Scene& scene, std::size_t track) {
    if (const auto fillet = fillet_of(scene, track)) sharpen(scene, *fillet);
}

}  // namespace linelab
