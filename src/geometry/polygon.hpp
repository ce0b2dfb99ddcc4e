#pragma once

#include <span>

#include "geometry/vec.hpp"

namespace linelab {

/// Positive when the corners run counter-clockwise.
double signed_area(std::span<const Vec2> corners);

/// The centre of mass of a uniform plate. Needs an area; either winding.
Vec2 centroid(std::span<const Vec2> corners);

/// I / m of a uniform plate about its centroid, in m². Needs an area; either winding.
double inertia_per_mass(std::span<const Vec2> corners);

/// Even-odd rule; a point on the outline may count as either.
bool contains(std::span<const Vec2> corners, Vec2 p);

}  // namespace linelab
