#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "physics/scene/expression.hpp"

/// What can be attached to bodies. Indices count from 0; files count from 1.
namespace linelab {

/// The way that a rope winds round a round body, going along its path.
enum class Rim : std::uint8_t { none, clockwise, counterclockwise };

/// A fixed point, or a point of a body.
struct Place {
    std::optional<std::size_t> body;
    Vec2 at{};            ///< in the body's own axes, from its centre of mass; with no body, in the scene's
    Rim rim = Rim::none;  ///< in a rope only, in place of `at`

    bool operator==(const Place&) const = default;
};

enum class Acts : std::uint8_t { both, push, pull };

/// Whether a spring resists this stretch, which is negative if it is squeezed.
inline bool is_strained(Acts acts, double stretch) {
    return acts == Acts::both || (acts == Acts::pull ? stretch > 0 : stretch < 0);
}

struct Spring {
    Place from;
    Place to;
    double stiffness = 0;          ///< N/m
    std::optional<double> length;  ///< natural; with none, as at the start
    double damping = 0;            ///< N per m/s
    Acts acts = Acts::both;

    bool operator==(const Spring&) const = default;
};

/// Tied at the first and last place; those between are pulleys. It slides through a point, and grips a rim.
struct Rope {
    std::vector<Place> path;
    std::optional<double> length;  ///< with none, just taut at the start
    bool rigid = false;            ///< between two places: a light rod, which also pushes
    double restitution = 0;        ///< of the jerk

    bool operator==(const Rope&) const = default;
};

struct Hinge {
    Vec2 at{};  ///< in the scene's axes, at the start
    std::size_t body = 0;
    std::optional<std::size_t> other;  ///< with none, the background

    bool operator==(const Hinge&) const = default;
};

/// The sum of whatever is given: (x, y), `size` at `angle_deg`, and `torque`.
struct AppliedForce {
    std::size_t body = 0;
    std::optional<Expression> x;
    std::optional<Expression> y;
    std::optional<Expression> size;
    std::optional<Expression> angle_deg;
    std::optional<Expression> torque;
    Vec2 at{};           ///< in the body's own axes
    bool turns = false;  ///< its direction is as given at the start, and then turns with the body
    double from = 0;     ///< s
    std::optional<double> until;

    bool operator==(const AppliedForce&) const = default;
};

enum class SourceKind : std::uint8_t { wall, track, body, spring, rope, hinge, force, gravity, air };

/// The word for it in files, as in "wall.2".
std::string_view name_of(SourceKind kind);

/// Names a part of a scene. Gravity and the air have no index.
struct Source {
    SourceKind kind = SourceKind::wall;
    std::size_t index = 0;

    bool operator==(const Source&) const = default;
};

}  // namespace linelab
