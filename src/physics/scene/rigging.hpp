#pragma once

#include <span>
#include <vector>

#include "physics/scene/scene.hpp"
#include "physics/scene/state.hpp"

/// Where springs, ropes and hinges are. `states` has one state for each body of the scene.
namespace linelab {

/// Where each body starts: its start_state(), or as described if it has none, and clear of the others if it can be.
std::vector<State> start_states(const Scene& scene);

/// The body, and all that ropes, springs and hinges join to it, in the scene's order.
std::vector<std::size_t> bodies_joined_to(const Scene& scene, std::size_t body);

/// Of a rim, the centre.
Vec2 position_of(const Place& place, std::span<const State> states);

/// The radius of a rim, negative if the rope winds clockwise; 0 for a point.
double winding_radius(const Scene& scene, const Place& place);

/// The hinge as a point of one of its bodies, or of the background.
Place place_of(const Hinge& hinge, std::optional<std::size_t> body, std::span<const State> start);

/// As given, or as at the start.
double natural_length(const Spring& spring, std::span<const State> start);

/// The straight part of a rope from each place to the next.
std::vector<Segment> spans_of(const Scene& scene, const Rope& rope, std::span<const State> states);

/// The length of a rope's path, pulled taut. What is wound on a reel does not count.
double path_length(const Scene& scene, const Rope& rope, std::span<const State> states);

/// Points along that path, for drawing, with its arcs round rims.
std::vector<Vec2> path_of(const Scene& scene, const Rope& rope, std::span<const State> states);

}  // namespace linelab
