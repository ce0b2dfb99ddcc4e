#include "editing/building/track_edits.hpp"

#include <algorithm>

#include "document/limits.hpp"
#include "geometry/angle.hpp"
#include "physics/scene/track.hpp"

namespace linelab {
namespace {

bool is_a_loop(const TrackPiece& piece) {
    return piece.radius > 0 && std::abs(piece.turn_deg) > 300;
}

/// x is ahead, and y to the left.
Vec2 seen_from(const Heading& start, Vec2 target) {
    return rotated(target - start.point, -radians(start.angle_deg));
}

double radius_near(double metres, const Snap& snap) {
    return std::clamp(snap.size(metres), limits::track_radius.min, limits::track_radius.max);
}

/// A multiple of 15° if that is near, and else a whole degree.
double round_heading(double angle_deg, const Snap& snap) {
    const double round = snapped(angle_deg, 15);
    return snap.is_on && std::abs(round - angle_deg) < 4 ? round : snapped(angle_deg, snap.is_on ? 1 : 0.1);
}

TrackPiece arc_towards(const Heading& start, Vec2 target, const Snap& snap) {
    const Vec2 chord = seen_from(start, target);
    const double wanted = round_heading(start.angle_deg + 2 * degrees(heading_of(chord)), snap) - start.angle_deg;
    const double size = std::clamp(snapped(std::abs(wanted), 1e-9), 1.0, 300.0);
    return {.radius = radius_near(length(chord) / (2 * direction(radians(size) / 2).y), snap),
            .turn_deg = std::copysign(size, chord.y)};
}

}  // namespace

Heading after_pieces(const Track& track, std::size_t count) {
    Track part = track;
    part.pieces.resize(count);
    Heading end{outline_of(part, pi).back(), track.heading_deg};
    for (const TrackPiece& piece : part.pieces) end.angle_deg += piece.turn_deg;
    return end;
}

TrackPiece piece_towards(const Heading& start, Vec2 target, const Snap& snap) {
    const Vec2 chord = seen_from(start, target);
    const bool is_ahead = chord.x > 0 && std::abs(chord.y) <= std::max(snap.reach(), 0.01 * chord.x);
    return is_ahead ? TrackPiece{.length = snap.size(chord.x)} : arc_towards(start, target, snap);
}

Vec2 grip_of(const Track& track, std::size_t piece) {
    const TrackPiece& held = track.pieces[piece];
    if (!is_a_loop(held)) return after_pieces(track, piece + 1).point;
    const Heading start = after_pieces(track, piece);
    return start.point + std::copysign(2 * held.radius, held.turn_deg) * perp(direction(radians(start.angle_deg)));
}

void drag_piece(Track& track, std::size_t piece, Vec2 target, const Snap& snap) {
    const Heading start = after_pieces(track, piece);
    TrackPiece& held = track.pieces[piece];
    if (is_a_loop(held)) {
        held.radius = radius_near(std::copysign(0.5, held.turn_deg) * seen_from(start, target).y, snap);
    } else if (held.radius > 0) {
        const TrackPiece arc = arc_towards(start, target, snap);
        held = {0, arc.radius, arc.turn_deg, held.surface};
    } else if (piece == 0) {
        track.heading_deg = round_heading(degrees(heading_of(target - start.point)), snap);
        held.length = snap.size(distance(start.point, target));
    } else {
        held.length = snap.size(seen_from(start, target).x);
    }
}

}  // namespace linelab
