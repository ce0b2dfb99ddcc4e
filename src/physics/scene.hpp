#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "geometry/segment.hpp"
#include "physics/shape.hpp"

namespace linelab {

struct Surface {
    double friction = 0;         ///< µk
    double static_friction = 0;  ///< µs, never below µk
    double restitution = 0;

    bool operator==(const Surface&) const = default;
};

/// A fixed, two-sided segment with no thickness.
struct Wall {
    Vec2 from{};
    Vec2 to{};
    Surface surface;

    [[nodiscard]] Segment segment() const { return {from, to}; }
    bool operator==(const Wall&) const = default;
};

/// What a body carries in place of the walls' values.
struct OwnSurface {
    std::optional<double> friction;
    std::optional<double> static_friction;
    std::optional<double> restitution;

    bool operator==(const OwnSurface&) const = default;
};

struct FreeStart {
    Vec2 position{};
    double angle_deg = 0;  ///< kept as typed, so that a file saves and opens exactly
    Vec2 velocity{};

    bool operator==(const FreeStart&) const = default;
};

/// Laid on the upper side of a wall.
struct OnWall {
    std::size_t wall = 0;  ///< index into Scene::walls; files count from 1
    double along = 0;      ///< from the wall's `from` to the foot of the centre
    double speed = 0;      ///< towards the wall's `to`

    bool operator==(const OnWall&) const = default;
};

struct Body {
    std::string name;
    Shape shape;
    double mass = 1;
    std::variant<FreeStart, OnWall> start;
    double spin = 0;
    Vec2 force{};  ///< constant, at the centre of mass
    OwnSurface surface;

    bool operator==(const Body&) const = default;
};

/// Everything that decides a run. Bodies do not touch each other.
struct Scene {
    std::string title;
    std::string notes;
    std::string answer;  ///< to the question in the notes; predict mode hides it
    double gravity = 9.81;
    double duration = 10;
    std::vector<Wall> walls;
    std::vector<Body> bodies;

    bool operator==(const Scene&) const = default;
};

/// Whether they differ in no more than their title and notes.
bool same_motion(const Scene& a, const Scene& b);

/// The surface between a body and a wall. A body's own µk is also its µs unless it gives one.
Surface surface_between(const OwnSurface& body, const Surface& wall);

}  // namespace linelab
