#pragma once

#include "physics/scene/scene.hpp"

namespace linelab {

// What editing must do for springs, ropes, hinges, forces and contacts, which name bodies by their index.

using References = std::vector<std::size_t*>;

References references_in(Spring& spring);
References references_in(Rope& rope);
References references_in(Hinge& hinge);
References references_in(AppliedForce& force);
References references_in(BodyContact& contact);

/// Whether it has more than walls, and boxes, polygons and round bodies that never meet, with their own inertia and no
/// drag.
bool has_apparatus(const Scene& scene);

/// With all that is attached to it. The other bodies keep theirs.
void remove_body(Scene& scene, std::size_t body);

/// Where a body's start has moved and its hinge has not, the hinge goes along, and stays at its place on the body.
/// So do the bodies that are hinged to it; true if there were any.
bool carry_hinges(const Scene& before, Scene& after);

/// What a hinged body turns about: its hinge to the background, or else its first.
std::optional<Vec2> pivot_of(const Scene& scene, std::size_t body);

/// The points of the background to which something is tied or hinged.
std::vector<Vec2> anchors_of(const Scene& scene);

}  // namespace linelab
