#pragma once

#include <optional>
#include <span>

#include "physics/scene.hpp"
#include "physics/state.hpp"

namespace linelab {

/// A wall's slope in radians, above −π/2 and up to π/2.
double slope_of(const Wall& wall);

/// The body's state exactly as the scene describes it, overlapping or not.
State described_state(const Scene& scene, const Body& body);

struct Overlap {
    std::size_t wall = 0;
    double depth = 0;
    Vec2 way_out{};  ///< the unit direction in which moving the body by `depth` clears this wall
};

/// The wall that cuts deepest into the body, if any does by more than rounding.
std::optional<Overlap> deepest_overlap(std::span<const Wall> walls, const Shape& shape, const State& state);

/// The state moved, without turning, until it overlaps no wall; nothing if that takes more than about `max_shift`.
std::optional<State> moved_clear(std::span<const Wall> walls, const Shape& shape, State state, double max_shift);

/// Typed digits run out, so a body may be described this deep in a wall, in metres.
inline constexpr double allowed_overlap = 1e-3;

/// Where a run starts: described_state() lifted clear. Nothing if the body is too deep in a wall, or has no room.
std::optional<State> start_state(const Scene& scene, const Body& body);

}  // namespace linelab
