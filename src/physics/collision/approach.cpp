#include "physics/collision/approach.hpp"

namespace linelab::solver {
namespace {

/// The move of x, y and the angle that leads a little way back along the path, as seen from the other body if there is
/// one.
Vec3 way_back_of(const Model& model, const Manifold& manifold, const IslandSeries& paths, double time,
                 const Configuration& at) {
    const auto speed_of = [&](int i) {
        if (i == ground) return 0.0;
        return size_of(at.bodies[i].velocity) + model.bodies[i].reach * std::abs(at.bodies[i].spin);
    };
    const double speed = speed_of(manifold.body) + speed_of(manifold.other);
    const double earlier = speed * time > tolerance::look_back ? time - tolerance::look_back / speed : 0;
    const auto move_of = [&](int i) {
        return Vec3{paths[i].position.change(time, earlier), paths[i].angle.change(time, earlier)};
    };
    const Vec3 own = move_of(manifold.body);
    if (manifold.other == ground) return own;
    const Vec3 frame = move_of(manifold.other);
    const Vec2 offset = at.bodies[manifold.body].position - at.bodies[manifold.other].position;
    const Vec3 relative = own - frame - Vec3{frame.z * perp(offset), 0};
    return size_of(relative) > tolerance::parallel * (size_of(own) + size_of(frame)) ? relative : Vec3{};
}

}  // namespace

Approach approach_along(const RigidBody& body, Approach approach, Vec3 way_back, std::span<const Contact> contacts) {
    // Turning is measured at the body's ends, so that the three numbers are alike.
    const double lever = body.is_particle() ? 1 : body.reach;
    const auto row_of = [&](const Contact& contact) {
        return Vec3{contact.normal, cross(contact.arm, contact.normal) / lever};
    };
    if (way_back == Vec3{}) way_back = {approach.back, approach.back_turn};
    way_back.z *= lever;
    if (way_back != Vec3{}) way_back /= size_of(way_back);
    Vec3 away{};
    for (const Contact& contact : contacts) away += row_of(contact);
    double needed = 0;
    for (const Contact& contact : contacts) {
        const double gain = dot(row_of(contact), away);
        if (gain > tolerance::parallel * size_of(away))
            needed = std::max(needed, (tolerance::lean - dot(row_of(contact), way_back)) / gain);
    }
    // Between opposite walls a rod could only get clear by turning, which is not the way that it came.
    if (!body.is_rod() || size_of(away) > tolerance::opposite) way_back += needed * away;
    const auto keep_clear_of = [&](Pairing pairing) {
        for (const Contact& contact : contacts) {
            const Vec3 row = row_of(contact);
            if (contact.feature.pairing == pairing)
                way_back += std::max(0.0, tolerance::lean - dot(row, way_back)) / dot(row, row) * row;
        }
    };
    // Squeezed from both sides, a rod keeps to its side of ends, and above all of the faces that its tips are on.
    for (int round = 0; round < tolerance::rounds && body.is_rod(); ++round) {
        keep_clear_of(Pairing::end_on_side);
        keep_clear_of(Pairing::on_face);
    }
    approach.back = Vec2{way_back};
    approach.back_turn = way_back.z / lever;
    return approach;
}

Approach approach_between(const Model& model, const Configuration& at, int body, int other) {
    const BodyState& state = at.bodies[body];
    const BodyState& frame = at.bodies[other];
    const RigidBody& obstacle = model.bodies[other];
    if (obstacle.sides.size() <= 2) {
        const auto known = std::ranges::find(state.pair_approaches, obstacle.index, &PairApproach::other);
        if (known != state.pair_approaches.end())
            return {rotated(known->approach.back, frame.turn), known->approach.back_turn};
        if (obstacle.is_particle()) return {normalize(state.approach.back) - normalize(frame.approach.back)};
        return {state.approach.back, state.approach.back_turn};
    }
    // A polygon has an outside.
    const Vec2 place = unrotated(state.position - frame.position, frame.turn);
    const auto distance_to = [&](const Side& side) { return length(side.offset_of(place)); };
    const double nearest = distance_to(*std::ranges::min_element(obstacle.sides, {}, distance_to));
    Vec2 outward{};
    for (const Side& side : obstacle.sides)
        outward -= distance_to(side) <= nearest + tolerance::nearby ? perp(side.along) : Vec2{};
    return {rotated(outward, frame.turn)};
}

void remember_ways(const Model& model, const Manifolds& manifolds, const IslandSeries& paths, double time,
                   const tolerance::Closeness& close, Configuration& at) {
    for (const Manifold& manifold : manifolds) {
        const RigidBody& body = model.bodies[manifold.body];
        if (!body.is_thin() || (manifold.other != ground && !model.bodies[manifold.other].is_thin())) continue;
        Few<Contact> near;
        for (const ManifoldPoint& point : manifold.points) {
            if (point.role == ManifoldPoint::Role::hidden) continue;
            if (const Contact contact = contact_at(model, point.feature, at); contact.gap <= close.nearby)
                near.push_back(contact);
        }
        const Vec3 way_back = way_back_of(model, manifold, paths, time, at);
        const auto updated = [&](const Approach& approach) {
            return approach_along(body, approach, way_back, {near.data(), near.size()});
        };
        BodyState& state = at.bodies[manifold.body];
        if (manifold.other == ground) {
            state.approach = updated(state.approach);
            if (body.is_particle() && way_back != Vec3{}) state.came_from = state.position + Vec2{way_back};
            continue;
        }
        PairApproach memory{model.bodies[manifold.other].index,
                            updated(approach_between(model, at, manifold.body, manifold.other))};
        memory.approach.back = unrotated(memory.approach.back, at.bodies[manifold.other].turn);
        std::erase_if(state.pair_approaches, [&](const PairApproach& old) { return old.other == memory.other; });
        state.pair_approaches.push_back(memory);
    }
}

}  // namespace linelab::solver
