#pragma once

#include <algorithm>
#include <array>
#include <span>
#include <vector>

#include "physics/scene/scene.hpp"
#include "physics/scene/state.hpp"

/// Where springs, ropes and hinges are. `states` has one state for each body of the scene.
namespace linelab {

/// Where each body starts: its start_state(), or as described if it has none, and clear of the others if it can be.
std::vector<State> start_states(const Scene& scene);

/// Calls visit(other) for each body at a place of a rope, spring or hinge that this body has a place of too.
template <class Visit>
void for_each_tie(const Scene& scene, std::size_t body, Visit visit) {
    const auto join = [&](std::span<const Place> places) {
        if (std::ranges::count(places, body, &Place::body) == 0) return;
        for (const Place& place : places) {
            if (place.body) visit(*place.body);
        }
    };
    for (const Rope& rope : scene.ropes) join(rope.path);
    for (const Spring& spring : scene.springs) join(std::array{spring.from, spring.to});
    for (const Hinge& hinge : scene.hinges) join(std::array{Place{hinge.body}, Place{hinge.other}});
}

/// The body, and all that can ever act on it through ties and shared lanes, in the scene's order.
std::vector<std::size_t> bodies_coupled_to(const Scene& scene, std::size_t body);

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
