#include "physics/scene/scene.hpp"

#include <algorithm>
#include <array>

namespace linelab {

bool same_motion(const Scene& a, const Scene& b) {
    return a.gravity == b.gravity && a.duration == b.duration && a.walls == b.walls && a.bodies == b.bodies &&
           a.tracks == b.tracks && a.springs == b.springs && a.ropes == b.ropes && a.hinges == b.hinges &&
           a.forces == b.forces && a.contacts == b.contacts;
}

double inertia_of(const Body& body) {
    if (std::holds_alternative<Particle>(body.shape)) return 0;
    return body.inertia ? *body.inertia : body.mass * inertia_per_mass(body.shape);
}

std::string_view name_of(SourceKind kind) {
    constexpr std::array names{"wall", "track", "body", "spring", "rope", "hinge", "force", "gravity", "air"};
    return names.at(static_cast<std::size_t>(kind));
}

Surface surface_between(const OwnSurface& body, const Surface& wall) {
    const double kinetic = body.friction.value_or(wall.friction);
    const double holding = body.static_friction.value_or(body.friction.value_or(wall.static_friction));
    return {kinetic, std::max(holding, kinetic), body.restitution.value_or(wall.restitution)};
}

}  // namespace linelab
