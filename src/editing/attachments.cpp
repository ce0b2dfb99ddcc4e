#include "editing/attachments.hpp"

#include <algorithm>

#include "physics/scene/placement.hpp"
#include "physics/scene/rigging.hpp"

namespace linelab {
namespace {

using References = std::vector<std::size_t*>;

References references_in(std::optional<std::size_t>& body, References others = {}) {
    if (body) others.push_back(&*body);
    return others;
}

References references_in(Spring& spring) {
    return references_in(spring.from.body, references_in(spring.to.body));
}

References references_in(Rope& rope) {
    References all;
    for (Place& place : rope.path) all = references_in(place.body, std::move(all));
    return all;
}

References references_in(Hinge& hinge) {
    return references_in(hinge.other, {&hinge.body});
}

References references_in(AppliedForce& force) {
    return {&force.body};
}

References references_in(BodyContact& contact) {
    return {&contact.first, &contact.second};
}

template <typename Attachment>
void detach(std::vector<Attachment>& attachments, std::size_t body) {
    std::vector<Attachment> kept;
    for (Attachment& attachment : attachments) {
        const References references = references_in(attachment);
        if (std::ranges::any_of(references, [&](const std::size_t* named) { return *named == body; })) continue;
        for (std::size_t* named : references) *named -= *named > body ? 1 : 0;
        kept.push_back(std::move(attachment));
    }
    attachments = std::move(kept);
}

bool is_plain(const Body& body) {
    return !std::holds_alternative<Particle>(body.shape) && !std::holds_alternative<Rod>(body.shape) && !body.inertia &&
           body.drag == 0 && body.quadratic_drag == 0;
}

}  // namespace

bool has_apparatus(const Scene& scene) {
    return !(scene.tracks.empty() && scene.springs.empty() && scene.ropes.empty() && scene.hinges.empty() &&
             scene.forces.empty() && scene.contacts.empty() && std::ranges::all_of(scene.bodies, is_plain));
}

void remove_body(Scene& scene, std::size_t body) {
    scene.bodies.erase(scene.bodies.begin() + static_cast<std::ptrdiff_t>(body));
    detach(scene.springs, body);
    detach(scene.ropes, body);
    detach(scene.hinges, body);
    detach(scene.forces, body);
    detach(scene.contacts, body);
}

void carry_hinges(const Scene& before, Scene& after) {
    if (after.hinges.empty() || before.hinges != after.hinges || before.bodies.size() != after.bodies.size()) return;
    const std::vector<State> was = start_states(before);
    const std::vector<State> is = start_states(after);
    for (Hinge& hinge : after.hinges) {
        const bool moved =
            was[hinge.body].position != is[hinge.body].position || was[hinge.body].angle != is[hinge.body].angle;
        if (moved) hinge.at = position_of(place_of(hinge, hinge.body, was), is);
    }
}

std::vector<Vec2> anchors_of(const Scene& scene) {
    std::vector<Vec2> anchors;
    const auto add = [&](const Place& place) {
        if (!place.body) anchors.push_back(place.at);
    };
    for (const Spring& spring : scene.springs) std::ranges::for_each(std::array{spring.from, spring.to}, add);
    for (const Rope& rope : scene.ropes) std::ranges::for_each(rope.path, add);
    for (const Hinge& hinge : scene.hinges) add({hinge.other, hinge.at});
    return anchors;
}

}  // namespace linelab
