#pragma once

#include "editing/building/snapping.hpp"

namespace linelab {

struct Heading {
    Vec2 point{};
    double angle_deg = 0;
};

/// Where the track is after so many of its pieces.
Heading after_pieces(const Track& track, std::size_t count);

/// The piece that goes on smoothly to about `target`: straight if that is ahead, and else an arc.
TrackPiece piece_towards(const Heading& start, Vec2 target, const Snap& snap);

/// Where a piece is held: at its end, or half way round a loop.
Vec2 grip_of(const Track& track, std::size_t piece);

/// Brings that grip towards `target`. A straight stays straight, and only the first turns. What follows comes along.
void drag_piece(Track& track, std::size_t piece, Vec2 target, const Snap& snap);

}  // namespace linelab
