#pragma once

#include <optional>

#include "physics/scene/scene.hpp"

// Walls that meet end to end. A rounded corner is a track of one arc that is tangent to both walls, and is known by
// that alone. Edits that return false may have changed the scene, and are for a copy.
namespace linelab {

struct WallEnd {
    std::size_t wall = 0;
    Vec2 Segment::* end = &Segment::from;

    bool operator==(const WallEnd&) const = default;
};

/// The wall as it would be if its corners were sharp.
Segment sharp_segment(const Scene& scene, std::size_t wall);

/// Gives the wall another sharp_segment(). With `keeps_joins`, the walls and fixed points at its ends come along. A
/// rounded corner always does, and keeps its radius as far as there is room.
bool reshape_wall(Scene& scene, std::size_t wall, Segment place, bool keeps_joins = true);

/// 0 if it is sharp; nothing unless just two walls meet there, at an angle.
std::optional<double> corner_radius(const Scene& scene, WallEnd corner);
/// With 0 it becomes sharp. A radius that is too large for the walls is cut down.
bool round_corner(Scene& scene, WallEnd corner, double radius);

/// If the track rounds a corner.
std::optional<WallEnd> corner_rounded_by(const Scene& scene, std::size_t track);
/// If so, lengthens its walls to meet again, for when the track is removed.
void restore_corner(Scene& scene, std::size_t track);

}  // namespace linelab
