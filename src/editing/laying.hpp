#pragma once

#include <cmath>

#include "physics/scene/scene.hpp"

namespace linelab {

// How a body starts: free, or laid on a wall or a track.

/// To the millimetre, so that a saved file is pleasant to read.
inline double tidy(double value) {
    return std::round(value * 1000) / 1000;
}

inline bool is_laid(const Body& body) {
    return !std::holds_alternative<FreeStart>(body.start);
}

/// Whether its angle at the start makes any difference.
inline bool has_tilt(const Shape& shape) {
    return !std::holds_alternative<Round>(shape) && !std::holds_alternative<Particle>(shape);
}

/// These four are for a body that is laid.
template <typename AnyBody>
auto& along_of(AnyBody& body) {
    auto* on_wall = std::get_if<OnWall>(&body.start);
    return on_wall != nullptr ? on_wall->along : std::get<OnTrack>(body.start).along;
}

template <typename AnyBody>
auto& speed_of(AnyBody& body) {
    auto* on_wall = std::get_if<OnWall>(&body.start);
    return on_wall != nullptr ? on_wall->speed : std::get<OnTrack>(body.start).speed;
}

double length_under(const Scene& scene, const Body& body);
/// The unit direction of a positive speed.
Vec2 heading_under(const Scene& scene, const Body& body);

/// The same place and motion, no longer laid.
FreeStart free_start_of(const Scene& scene, const Body& body);
/// A body that started rolling keeps that spin.
void set_free(const Scene& scene, Body& body);
/// Lays it on the upper side, as near as may be to where it is. It keeps its speed along the wall.
void lay_on_wall(Scene& scene, std::size_t body, std::size_t wall);
/// The same with the nearest wall, but only if the body's centre is about as close to it as lying there would bring it.
bool settle_on_wall(Scene& scene, std::size_t body, double tolerance);
/// The same with the nearest track, if the body is on its left.
bool settle_on_track(Scene& scene, std::size_t body, double tolerance);
/// A body that is laid takes the part along what it lies on.
void set_launch(const Scene& scene, Body& body, Vec2 velocity);

}  // namespace linelab
