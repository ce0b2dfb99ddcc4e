#include "physics/scene.hpp"

#include <algorithm>

namespace linelab {

bool same_motion(const Scene& a, const Scene& b) {
    return a.gravity == b.gravity && a.duration == b.duration && a.walls == b.walls && a.bodies == b.bodies;
}

Surface surface_between(const OwnSurface& body, const Surface& wall) {
    const double kinetic = body.friction.value_or(wall.friction);
    const double holding = body.static_friction.value_or(body.friction.value_or(wall.static_friction));
    return {kinetic, std::max(holding, kinetic), body.restitution.value_or(wall.restitution)};
}

}  // namespace linelab
