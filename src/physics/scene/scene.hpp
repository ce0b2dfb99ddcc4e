#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "geometry/segment.hpp"
#include "physics/scene/parts.hpp"
#include "physics/scene/shape.hpp"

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

/// Straight for `length`, or if it has a radius, a circular arc.
struct TrackPiece {
    double length = 0;
    double radius = 0;
    double turn_deg = 0;  ///< positive to the left
    OwnSurface surface;   ///< in place of the track's values

    bool operator==(const TrackPiece&) const = default;
};

/// Fixed and two-sided, like a wall. Each piece goes on smoothly from the last.
struct Track {
    Vec2 from{};
    double heading_deg = 0;
    Surface surface;
    std::vector<TrackPiece> pieces;

    bool operator==(const Track&) const = default;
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

/// Laid on the left of a track, so on top of one that heads right.
struct OnTrack {
    std::size_t track = 0;
    double along = 0;
    double speed = 0;  ///< of the centre, along the heading

    bool operator==(const OnTrack&) const = default;
};

/// The lane of a body that touches no other.
inline constexpr int own_lane = 0;

struct Body {
    std::string name;
    Shape shape;
    double mass = 1;
    std::variant<FreeStart, OnWall, OnTrack> start;
    double spin = 0;
    Vec2 force{};  ///< constant, at the centre of mass
    OwnSurface surface;
    int lane = own_lane;            ///< bodies in different lanes never touch
    double drag = 0;                ///< N per m/s
    double quadratic_drag = 0;      ///< N per (m/s)²
    std::optional<double> inertia;  ///< kg·m², in place of the shape's
    bool starts_rolling = false;    ///< a round body that is laid on a wall or track rolls, whatever `spin` says

    bool operator==(const Body&) const = default;
};

/// In kg·m², about the centre of mass. A particle has none.
double inertia_of(const Body& body);

/// How two bodies meet. What it leaves out is the lesser of the values that the bodies give, or else 0.
struct BodyContact {
    std::size_t first = 0;
    std::size_t second = 0;
    OwnSurface surface;
    bool sticks = false;  ///< they go on as one body from their first touch

    bool operator==(const BodyContact&) const = default;
};

/// Everything that decides a run. refusals_of() says whether it can run.
struct Scene {
    std::string title;
    std::string notes;
    std::string answer;  ///< to the question in the notes; predict mode hides it
    double gravity = 9.81;
    double duration = 10;
    std::vector<Wall> walls;
    std::vector<Body> bodies;
    std::vector<Track> tracks;
    std::vector<Spring> springs;
    std::vector<Rope> ropes;
    std::vector<Hinge> hinges;
    std::vector<AppliedForce> forces;
    std::vector<BodyContact> contacts;

    bool operator==(const Scene&) const = default;
};

/// Whether they differ in no more than their title and notes.
bool same_motion(const Scene& a, const Scene& b);

/// The surface between a body and a wall. A body's own µk is also its µs unless it gives one.
Surface surface_between(const OwnSurface& body, const Surface& wall);

/// The scene's entry for two bodies, in either order; null if it has none.
const BodyContact* contact_between(const Scene& scene, std::size_t one, std::size_t other);

/// The surface between two bodies.
Surface surface_between(const Scene& scene, std::size_t one, std::size_t other);

}  // namespace linelab
