#pragma once

#include <vector>

#include "physics/scene/edge.hpp"
#include "physics/scene/scene.hpp"

namespace linelab {

/// A straight piece of a track, or up to a quarter turn of a curved one.
struct TrackEdge : Edge {
    std::size_t piece = 0;
    double start = 0;    ///< m along the track
    double heading = 0;  ///< rad, half way along; it does not wrap, so a loop adds a whole turn
    Surface surface;
};

/// In order. Pieces of no length are left out.
std::vector<TrackEdge> edges_of(const Track& track);

double length_of(const Track& track);

struct TrackPoint {
    Vec2 point{};
    double heading = 0;    ///< rad; it does not wrap
    std::size_t edge = 0;  ///< index into edges_of()
};

/// The place so far along the track, clamped to its ends.
TrackPoint point_on(const Track& track, double along);

/// Points along the whole track, for drawing, with at most `step` radians of turn between them.
std::vector<Vec2> outline_of(const Track& track, double step = 0.03);

/// Whether it crosses or touches itself. A ring that ends where it began does not.
bool loops(std::span<const TrackEdge> edges);

/// Whether two edges of a track that loops are on different layers, so that a body on one passes the other.
inline bool on_different_layers(double heading, double other_heading) {
    constexpr double half_a_turn_and_more = 3.5;
    return std::abs(heading - other_heading) > half_a_turn_and_more;
}

}  // namespace linelab
