#pragma once

#include "physics/collision/manifold.hpp"

namespace linelab::solver {

using EdgeList = Few<std::uint32_t, 8>;

/// One look at the edges that are within reach of a body. It adds to the manifold. If they are another body's, then the
/// velocity, the tendency and the approach are those that are seen from it.
struct NarrowPhase {
    const Model& model;
    const Configuration& at;
    const tolerance::Closeness& close;
    Manifold& manifold;
    State state;
    const Approach& approach;
    Vec3 tendency;  ///< of x, y and the angle
    std::span<const std::uint32_t> edges{};
    const Edge* placed_sides = nullptr;  ///< the other body's, in the scene's axes
    const Manifold* footing = nullptr;   ///< then also, this body's with the terrain
    const RigidBody& body = model.bodies[manifold.body];
    Vec2 turn = at.bodies[manifold.body].turn;

    [[nodiscard]] const Edge& edge(std::uint32_t index) const {
        return placed_sides != nullptr ? placed_sides[index] : model.terrain.edges[index];
    }

    [[nodiscard]] ManifoldPoint point(std::uint32_t edge, std::size_t part, Pairing pairing, int which) const {
        const Feature feature{edge,
                              static_cast<std::int8_t>(manifold.body),
                              static_cast<std::int8_t>(manifold.other),
                              static_cast<std::uint8_t>(part),
                              pairing,
                              static_cast<std::uint8_t>(which)};
        return {contact_at(model, feature, at)};
    }

    void cover(std::uint32_t edge, std::size_t part, Piece piece) const {
        manifold.covered.push_back(pair_key(edge, part, piece));
    }

    /// Whether the centre is beyond that end of the edge, or is just about to be.
    [[nodiscard]] bool is_beyond(const Edge& edge, int which) const {
        const bool is_leaving = dot(state.velocity, edge.inward(which)) < -tolerance::still;
        return edge.past(which, state.position) < (is_leaving ? tolerance::look_ahead : 0) - tolerance::touch;
    }

    /// The way that the point at this arm came from.
    [[nodiscard]] Vec2 way_back(Vec2 arm) const { return approach.back + approach.back_turn * perp(arm); }
};

/// Any shape against its edges.
void collide(const NarrowPhase& phase);
/// Against another body, whose sides are yet to be placed. The manifolds with the terrain must have been found. Returns
/// the work that it took.
std::int64_t collide_pair(const NarrowPhase& phase, const Vector& tendency, const Manifolds& manifolds);

void collide_round(const NarrowPhase& phase);
/// Each corner, or a particle, against the edges that it is on.
void collide_corner(const NarrowPhase& phase, std::size_t corner);
/// The sides against an edge's ends, and against its outside if it is an arc.
void collide_sides(const NarrowPhase& phase, std::uint32_t edge);

}  // namespace linelab::solver
