#include "editing/attachments.hpp"

#include <algorithm>

#include "editing/laying.hpp"
#include "physics/scene/placement.hpp"
#include "physics/scene/rigging.hpp"

namespace linelab {
namespace {

References references_in(std::optional<std::size_t>& body, References others = {}) {
    if (body) others.push_back(&*body);
    return others;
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

bool has_apparatus(const Scene& scene) {
    const auto shares_a_lane = [&](const Body& body) {
        return body.lane != own_lane && std::ranges::count(scene.bodies, body.lane, &Body::lane) > 1;
    };
    if (std::ranges::any_of(scene.bodies, shares_a_lane)) return true;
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

bool carry_hinges(const Scene& before, Scene& after) {
    if (after.hinges.empty() || before.hinges.size() != after.hinges.size() ||
        before.bodies.size() != after.bodies.size())
        return false;
    const std::vector<State> was = start_states(before);
    std::vector<State> is = start_states(after);
    const auto has_moved = [&](std::size_t body) {
        return !within(was[body].position - is[body].position, 1e-9) || was[body].angle != is[body].angle;
    };
    const auto pin_on = [&](const Hinge& hinge, std::size_t body) {
        return position_of(place_of(hinge, body, was), is);
    };
    bool has_pulled = false;
    const auto pull = [&](const Hinge& hinge, std::size_t leader, std::size_t follower) {
        const Vec2 shift = pin_on(hinge, leader) - hinge.at;
        if (has_moved(follower) || within(shift, 1e-9)) return;
        set_free(after, after.bodies[follower]);
        std::get<FreeStart>(after.bodies[follower].start).position = is[follower].position += shift;
        has_pulled = true;
    };
    // As many rounds as the longest chain may need.
    for (std::size_t round = 0; round < after.hinges.size(); ++round) {
        for (std::size_t i = 0; i < after.hinges.size(); ++i) {
            const Hinge& hinge = after.hinges[i];
            if (!hinge.other || hinge != before.hinges[i]) continue;
            pull(hinge, hinge.body, *hinge.other);
            pull(hinge, *hinge.other, hinge.body);
        }
    }
    for (std::size_t i = 0; i < after.hinges.size(); ++i) {
        Hinge& hinge = after.hinges[i];
        if (hinge == before.hinges[i] && !within(pin_on(hinge, hinge.body) - hinge.at, 1e-9))
            hinge.at = pin_on(hinge, hinge.body);
    }
    return has_pulled;
}

std::optional<Vec2> pivot_of(const Scene& scene, std::size_t body) {
    std::optional<Vec2> pivot;
    for (const Hinge& hinge : scene.hinges) {
        if (hinge.body != body && hinge.other != body) continue;
        if (!hinge.other) return hinge.at;
        pivot = pivot.value_or(hinge.at);
    }
    return pivot;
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
