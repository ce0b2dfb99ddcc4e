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

const BodyContact* contact_between(const Scene& scene, std::size_t one, std::size_t other) {
    const auto found = std::ranges::find_if(scene.contacts, [&](const BodyContact& contact) {
        return std::minmax(contact.first, contact.second) == std::minmax(one, other);
    });
    return found == scene.contacts.end() ? nullptr : &*found;
}

Surface surface_between(const Scene& scene, std::size_t one, std::size_t other) {
    const auto lesser = [](std::optional<double> a, std::optional<double> b) {
        return a && b ? std::min(*a, *b) : a.value_or(b.value_or(0));
    };
    const auto holding = [](const OwnSurface& own) { return own.static_friction ? own.static_friction : own.friction; };
    const OwnSurface& a = scene.bodies[one].surface;
    const OwnSurface& b = scene.bodies[other].surface;
    const Surface common{lesser(a.friction, b.friction), lesser(holding(a), holding(b)),
                         lesser(a.restitution, b.restitution)};
    const BodyContact* contact = contact_between(scene, one, other);
    return surface_between(contact != nullptr ? contact->surface : OwnSurface{}, common);
}

}  // namespace linelab
