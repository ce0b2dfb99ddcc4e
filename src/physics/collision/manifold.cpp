#include <utility>

#include "physics/collision/narrow_phase.hpp"
#include "physics/scene/overlap.hpp"
#include "physics/scene/track.hpp"

namespace linelab::solver {
namespace {

using Role = ManifoldPoint::Role;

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

bool hides(const NarrowPhase& phase, const Contact& face, const Contact& end) {
    const bool alike = end.feature.pairing == Pairing::end_on_round
                           ? face.feature.pairing == Pairing::on_face
                           : end.feature.pairing == Pairing::end_on_side &&
                                 face.feature.pairing == Pairing::arc_on_side && face.feature.part == end.feature.part;
    if (!alike) return false;
    const Edge& edge = phase.edge(face.feature.index);
    const Vec2 point = phase.edge(end.feature.index).end(end.feature.which);
    if (!edge.is_arc()) return dot(point - edge.from, face.normal) <= phase.close.touch;
    return std::abs(distance(point, edge.centre) - std::abs(edge.radius)) <= phase.close.touch;
}

/// Of two contacts at one place, the one that is nearer, or else curves more towards the body, or else is later.
bool is_in_front(const NarrowPhase& phase, const Contact& one, const Contact& other) {
    const auto rank = [&](const Contact& contact) {
        const Edge& edge = phase.edge(contact.feature.index);
        const bool curves = contact.feature.pairing == Pairing::on_face && edge.is_arc();
        return std::pair{curves ? sign_of_end(contact.feature.which) / edge.radius : 0, contact.feature.index};
    };
    return std::abs(one.gap - other.gap) <= phase.close.touch ? rank(one) > rank(other) : one.gap < other.gap;
}

/// Of several contacts in a row, only the outer two are closed.
void close(const NarrowPhase& phase, ManifoldPoint& added) {
    const auto place = [&](const Contact& contact) { return cross(added.normal, contact.arm - added.arm); };
    ManifoldPoint* spared = nullptr;
    ManifoldPoint* row_mate = nullptr;
    for (ManifoldPoint& other : phase.manifold.points) {
        if (other.role != Role::closed || !within(other.normal - added.normal, tolerance::parallel)) continue;
        if (std::abs(dot(other.arm - added.arm, added.normal)) > phase.close.nearby) continue;
        if (std::abs(place(other)) <= phase.close.nearby) {
            spared = is_in_front(phase, added, other) ? &other : &added;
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

void clear(Manifold& manifold) {
    manifold.points.clear();
    manifold.covered.clear();
    manifold.at_vertex.clear();
    manifold.bend.reset();
    manifold.depends_on_velocity = false;
}

void remember_faces(Manifold& manifold) {
    if (!std::exchange(manifold.is_found, true)) return;
    manifold.last_faces.emplace();
    for (const ManifoldPoint& point : manifold.points) {
        if (point.feature.pairing == Pairing::on_face) manifold.last_faces->push_back(point.feature);
    }
}

/// A body that is on a loop passes its other layers. In the air it passes them only from the side that it was not on,
/// and whatever it is half way through, it goes on through.
bool passes(const NarrowPhase& phase, const TerrainEdge& edge, bool is_riding) {
    if (!edge.loops) return false;
    const BodyState& state = phase.at.bodies[phase.manifold.body];
    if (state.approach.track == edge.source.index && on_different_layers(edge.heading, state.approach.heading)) {
        const Vec2 offset = phase.body.is_particle() ? state.approach.back : edge.offset_of(state.position);
        if (is_riding || (cross(edge.heading_at(state.position), offset) > 0) != state.approach.on_left) return true;
    }
    Outline outline{state.position, phase.body.reach, {}};
    for (const Side& side : phase.body.sides) outline.corners.push_back(rotated(side.from, state.turn));
    const auto overlap = overlap_of(outline, edge);
    return overlap && overlap->depth > phase.close.nearby;
}

/// Returns a contact with a loop, if there is one.
const Contact* collide_in_layers(NarrowPhase phase, bool is_riding) {
    const std::vector<TerrainEdge>& edges = phase.model.terrain.edges;
    EdgeList solid;
    EdgeList passed;
    for (const std::uint32_t index : phase.edges)
        (passes(phase, edges[index], is_riding) ? passed : solid).push_back(index);
    phase.edges = {solid.data(), solid.size()};
    clear(phase.manifold);
    collide(phase);
    for (const std::uint32_t index : passed) phase.cover(index, 0, Piece::all);
    for (const ManifoldPoint& point : phase.manifold.points) {
        if (edges[point.feature.index].loops && point.role != Role::hidden && point.gap <= phase.close.nearby)
            return &point;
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

void collide(const NarrowPhase& phase) {
    Manifold& manifold = phase.manifold;
    if (phase.body.is_round()) collide_round(phase);
    if (phase.body.is_particle()) collide_corner(phase, 0);
    if (!phase.body.sides.empty()) {
        for (std::size_t corner = 0; corner < phase.body.sides.size(); ++corner) {
            if (phase.body.sides[corner].starts_convex) collide_corner(phase, corner);
        }
        for (const std::uint32_t edge : phase.edges) collide_sides(phase, edge);
    }
    for (ManifoldPoint& point : manifold.points) {
        if (std::ranges::any_of(manifold.points, [&](const Contact& face) { return hides(phase, face, point); })) {
            point.role = Role::hidden;
        } else if (point.gap <= phase.close.touch) {
            close(phase, point);
        }
    }
}

Manifolds manifolds_of(const Model& model) {
    Manifolds manifolds;
    manifolds.reserve(model.bodies.size() + model.pairs.size());
    for (int i = 0; i < model.size(); ++i) manifolds.emplace_back(i, ground);
    for (const BodyPair& pair : model.pairs) manifolds.emplace_back(pair.body, pair.other);
    return manifolds;
}

void forget_parted(const Model& model, const Configuration& at, const tolerance::Closeness& close,
                   Manifolds& manifolds) {
    for (Manifold& manifold : manifolds) {
        if (manifold.other == ground) continue;
        const double reach = model.bodies[manifold.body].reach + model.bodies[manifold.other].reach + close.nearby;
        if (!within(at.bodies[manifold.body].position - at.bodies[manifold.other].position, reach)) clear(manifold);
    }
}

void find_manifolds(const Model& model, Configuration& at, const Vector& tendency, const tolerance::Closeness& close,
                    Manifolds& manifolds, std::int64_t& work) {
    for (Manifold& manifold : manifolds) {
        const RigidBody& body = model.bodies[manifold.body];
        if (body.is_thin()) remember_faces(manifold);
        clear(manifold);
        BodyState& state = at.bodies[manifold.body];
        NarrowPhase phase{
            model, at, close, manifold, state, state.approach, body.inverse_scale * tendency[manifold.body]};
        if (manifold.other != ground) {
            work += collide_pair(phase, tendency, manifolds);
        } else {
            const EdgeList edges = edges_in_reach(model.terrain, state.position, body.reach + close.nearby);
            work += 2 + static_cast<std::int64_t>(edges.size() * (1 + body.sides.size() / 8));
            phase.edges = {edges.data(), edges.size()};
            if (std::ranges::any_of(edges, [&](std::uint32_t index) { return model.terrain.edges[index].loops; })) {
                collide_near_loop(phase, state.approach);
            } else if (!edges.empty()) {
                collide(phase);
            }
        }
        if (manifold.covered.size() > 1) std::ranges::sort(manifold.covered);
    }
}

}  // namespace linelab::solver
