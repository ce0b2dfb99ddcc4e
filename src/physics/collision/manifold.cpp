#include "physics/collision/narrow_phase.hpp"
#include "physics/scene/overlap.hpp"
#include "physics/scene/track.hpp"

namespace linelab::solver {
namespace {

using Role = ManifoldPoint::Role;
using tolerance::nearby;
using tolerance::touch;
using EdgeList = Few<std::uint32_t, 8>;

/// The broad phase. In the scene's order, so that the result does not depend on how far-off edges shaped the tree.
EdgeList edges_in_reach(const Terrain& terrain, Vec2 centre, double reach) {
    EdgeList edges;
    const auto matters = [&](const Bounds& box) { return box.is_within(reach, centre); };
    terrain.bvh.for_each(centre, matters, [&](std::uint32_t index) {
        if (within(terrain.edges[index].offset_of(centre), reach)) edges.push_back(index);
    });
    if (edges.size() > 1) std::ranges::sort(edges);
    return edges;
}

bool hides(const Model& model, const Contact& face, const Contact& end) {
    const bool alike = end.feature.pairing == Pairing::end_on_round
                           ? face.feature.pairing == Pairing::on_face
                           : end.feature.pairing == Pairing::end_on_side &&
                                 face.feature.pairing == Pairing::arc_on_side && face.feature.part == end.feature.part;
    if (!alike) return false;
    const Edge& edge = model.terrain.edges[face.feature.index];
    const Vec2 point = model.terrain.edges[end.feature.index].end(end.feature.which);
    if (!edge.is_arc()) return dot(point - edge.from, face.normal) <= touch;
    return std::abs(distance(point, edge.centre) - std::abs(edge.radius)) <= touch;
}

/// Of two contacts at one place, the one that is nearer, or else curves more towards the body, or else is later.
bool is_in_front(const Model& model, const Contact& one, const Contact& other) {
    const auto rank = [&](const Contact& contact) {
        const Edge& edge = model.terrain.edges[contact.feature.index];
        const bool curves = contact.feature.pairing == Pairing::on_face && edge.is_arc();
        return std::pair{curves ? sign_of_end(contact.feature.which) / edge.radius : 0, contact.feature.index};
    };
    return std::abs(one.gap - other.gap) <= touch ? rank(one) > rank(other) : one.gap < other.gap;
}

/// Of several contacts in a row, only the outer two are closed.
void close(const Model& model, Manifold& manifold, ManifoldPoint& added) {
    const auto place = [&](const Contact& contact) { return cross(added.normal, contact.arm - added.arm); };
    ManifoldPoint* spared = nullptr;
    ManifoldPoint* row_mate = nullptr;
    for (ManifoldPoint& other : manifold.points) {
        if (other.role != Role::closed || !within(other.normal - added.normal, tolerance::parallel)) continue;
        if (std::abs(dot(other.arm - added.arm, added.normal)) > nearby) continue;
        if (std::abs(place(other)) <= nearby) {
            spared = is_in_front(model, added, other) ? &other : &added;
        } else if (row_mate != nullptr) {
            ManifoldPoint* inner = std::abs(place(other)) < std::abs(place(*row_mate)) ? &other : row_mate;
            spared = place(other) * place(*row_mate) > 0 ? inner : &added;
        }
        if (spared != nullptr) break;
        row_mate = &other;
    }
    added.role = Role::closed;
    if (spared != nullptr) spared->role = Role::spare;
}

void collide(const NarrowPhase& phase) {
    Manifold& manifold = phase.manifold;
    manifold.points.clear();
    manifold.covered.clear();
    manifold.at_vertex.clear();
    manifold.bend.reset();
    manifold.depends_on_velocity = false;
    if (phase.edges.empty()) return;
    if (phase.body.is_round()) collide_round(phase);
    if (phase.body.is_particle()) collide_corner(phase, 0);
    if (!phase.body.sides.empty()) {
        for (std::size_t corner = 0; corner < phase.body.sides.size(); ++corner) {
            if (phase.body.sides[corner].starts_convex) collide_corner(phase, corner);
        }
        for (const std::uint32_t edge : phase.edges) collide_sides(phase, edge);
    }
    for (ManifoldPoint& point : manifold.points) {
        if (std::ranges::any_of(manifold.points,
                                [&](const Contact& face) { return hides(phase.model, face, point); })) {
            point.role = Role::hidden;
        } else if (point.gap <= touch) {
            close(phase.model, manifold, point);
        }
    }
}

/// A body that is on a loop passes its other layers. In the air it passes them only from the side that it was not on,
/// and whatever it is half way through, it goes on through.
bool passes(const NarrowPhase& phase, const TerrainEdge& edge, bool is_riding) {
    if (!edge.loops) return false;
    const BodyState& state = phase.state;
    if (state.approach.track == edge.source.index && on_different_layers(edge.heading, state.approach.heading)) {
        const Vec2 offset = phase.body.is_particle() ? state.approach.back : edge.offset_of(state.position);
        if (is_riding || (cross(edge.heading_at(state.position), offset) > 0) != state.approach.on_left) return true;
    }
    Outline outline{state.position, phase.body.reach, {}};
    for (const Side& side : phase.body.sides) outline.corners.push_back(rotated(side.from, state.turn));
    const auto overlap = overlap_of(outline, edge);
    return overlap && overlap->depth > nearby;
}

/// Returns a contact with a loop, if there is one.
const Contact* collide_in_layers(NarrowPhase phase, bool is_riding) {
    const std::vector<TerrainEdge>& edges = phase.model.terrain.edges;
    EdgeList solid;
    EdgeList passed;
    for (const std::uint32_t index : phase.edges)
        (passes(phase, edges[index], is_riding) ? passed : solid).push_back(index);
    phase.edges = {solid.data(), solid.size()};
    collide(phase);
    for (const std::uint32_t index : passed) phase.cover(index, 0, Piece::all);
    for (const ManifoldPoint& point : phase.manifold.points) {
        if (edges[point.feature.index].loops && point.role != Role::hidden && point.gap <= nearby) return &point;
    }
    return nullptr;
}

void collide_near_loop(const NarrowPhase& phase, Approach& approach) {
    const Contact* rail = collide_in_layers(phase, true);
    if (rail == nullptr) rail = collide_in_layers(phase, false);
    if (rail == nullptr) return;
    const TerrainEdge& edge = phase.model.terrain.edges[rail->feature.index];
    approach.track = edge.source.index;
    approach.heading = edge.heading;
    approach.on_left = cross(edge.heading_at(phase.state.position + rail->arm), rail->normal) > 0;
}

}  // namespace

void find_manifold(const Model& model, int body, Configuration& at, Vec3 tendency, Manifold& manifold,
                   std::int64_t& work) {
    const RigidBody& rigid = model.bodies[body];
    const EdgeList edges = edges_in_reach(model.terrain, at.bodies[body].position, rigid.reach + nearby);
    const NarrowPhase phase{
        model,   at, static_cast<std::uint8_t>(body), rigid.inverse_scale * tendency, {edges.data(), edges.size()},
        manifold};
    work += 2 + static_cast<std::int64_t>(edges.size() * (1 + rigid.sides.size() / 8));
    if (std::ranges::any_of(edges, [&](std::uint32_t index) { return model.terrain.edges[index].loops; })) {
        collide_near_loop(phase, at.bodies[body].approach);
    } else {
        collide(phase);
    }
    if (manifold.covered.size() > 1) std::ranges::sort(manifold.covered);
}

Approach approach_along(const RigidBody& body, Approach approach, Vec3 way_back, std::span<const Contact> contacts) {
    // Turning is measured at the body's ends, so that the three numbers are alike.
    const double lever = body.is_particle() ? 1 : body.reach;
    const auto row_of = [&](const Contact& contact) {
        return Vec3{contact.normal, cross(contact.arm, contact.normal) / lever};
    };
    if (way_back == Vec3{}) way_back = {approach.back, approach.back_turn};
    way_back.z *= lever;
    way_back /= size_of(way_back);
    Vec3 away{};
    for (const Contact& contact : contacts) away += row_of(contact);
    double needed = 0;
    for (const Contact& contact : contacts) {
        const double gain = dot(row_of(contact), away);
        if (gain > 0) needed = std::max(needed, (tolerance::lean - dot(row_of(contact), way_back)) / gain);
    }
    way_back += needed * away;
    // Squeezed from both sides, a rod keeps to the faces that its tips are on.
    for (int round = 0; round < tolerance::rounds && body.is_rod(); ++round) {
        for (const Contact& contact : contacts) {
            const Vec3 row = row_of(contact);
            if (contact.feature.pairing == Pairing::on_face)
                way_back += std::max(0.0, tolerance::lean - dot(row, way_back)) / dot(row, row) * row;
        }
    }
    approach.back = Vec2{way_back};
    approach.back_turn = way_back.z / lever;
    return approach;
}

void remember_way(const Model& model, int body, const Manifold& manifold, Vec3 way_back, Configuration& at) {
    Few<Contact> near;
    for (const ManifoldPoint& point : manifold.points) {
        if (const Contact contact = contact_at(model, point.feature, at); contact.gap <= nearby)
            near.push_back(contact);
    }
    Approach& approach = at.bodies[body].approach;
    approach = approach_along(model.bodies[body], approach, way_back, {near.data(), near.size()});
}

}  // namespace linelab::solver
