#pragma once

#include "editing/building/parts.hpp"
#include "geometry/polygon.hpp"
#include "physics/scene/state.hpp"

// Where parts are on the screen, and which the pointer means. `states` has one state for each body, and `unit` is the
// metres that a unit of the screen stands for.
namespace linelab {

/// A weight on Earth is drawn this many units long.
inline constexpr double units_per_weight = 115;

/// From where the force acts, as it is at the start. A torque alone has no length.
Segment arrow_of(const Scene& scene, const AppliedForce& force, std::span<const State> states, double unit);

/// Points along the part; round a body or a hinge, and back to the first.
std::vector<Vec2> trace_of(const Scene& scene, Part part, std::span<const State> states, double unit);

/// Those under the point or very near it, the smallest first.
std::vector<std::size_t> bodies_at(const Scene& scene, std::span<const State> states, Vec2 point, double unit);

/// A hinge comes before a body, and a body before any line.
std::optional<Part> part_at(const Scene& scene, std::span<const State> states, Vec2 point, double unit);

/// Those that lie wholly in the box.
Parts parts_within(const Scene& scene, std::span<const State> states, const Bounds& box, double unit);

}  // namespace linelab
