#pragma once

#include "physics/scene/scene.hpp"

namespace linelab {

// What editing must do for springs, ropes, hinges, forces and contacts, which name bodies by their index.

/// Whether it has more than walls, and boxes, polygons and round bodies with their own inertia and no drag.
bool has_apparatus(const Scene& scene);

/// With all that is attached to it. The other bodies keep theirs.
void remove_body(Scene& scene, std::size_t body);

/// Where a body's start has moved and its hinge has not, the hinge goes along, and stays at its place on the body.
void carry_hinges(const Scene& before, Scene& after);

/// The points of the background to which something is tied or hinged.
std::vector<Vec2> anchors_of(const Scene& scene);

}  // namespace linelab
