#pragma once

#include <variant>
#include <vector>

#include "geometry/vec.hpp"

namespace linelab {

struct Box {
    Vec2 size{1, 0.5};

    bool operator==(const Box&) const = default;
};

enum class RoundKind { disc, hoop, sphere, shell };

struct Round {
    RoundKind kind = RoundKind::disc;
    double radius = 0.25;

    bool operator==(const Round&) const = default;
};

/// A simple polygon as it was typed: either winding, and about any origin.
struct Polygon {
    std::vector<Vec2> points;

    bool operator==(const Polygon&) const = default;
};

/// A mass with no size, which does not turn.
struct Particle {
    bool operator==(const Particle&) const = default;
};

/// A segment along its own x axis.
struct Rod {
    double length = 1;

    bool operator==(const Rod&) const = default;
};

using Shape = std::variant<Box, Round, Polygon, Particle, Rod>;

/// The corners about the centre of mass, counter-clockwise. A round shape or a particle has none, and a rod has two.
std::vector<Vec2> corners_of(const Shape& shape);

/// I / m about the centre of mass, in m².
double inertia_per_mass(const Shape& shape);

/// The distance from the centre of mass to the farthest point.
double reach_of(const Shape& shape);

/// How far the unturned shape extends from its centre of mass along a unit vector.
double extent_towards(const Shape& shape, Vec2 unit);

}  // namespace linelab
