#pragma once

#include "physics/collision/manifold.hpp"

namespace linelab::solver {

/// One look at the edges that are within reach of a body. It adds to the manifold.
struct NarrowPhase {
    const Model& model;
    const Configuration& at;
    std::uint8_t index;  ///< of the body
    Vec3 tendency;       ///< of x, y and the angle
    std::span<const std::uint32_t> edges;
    Manifold& manifold;
    const RigidBody& body = model.bodies[index];
    const BodyState& state = at.bodies[index];

    [[nodiscard]] ManifoldPoint point(std::uint32_t edge, std::size_t part, Pairing pairing, int which) const {
        return {contact_at(
            model, {edge, index, static_cast<std::uint8_t>(part), pairing, static_cast<std::uint8_t>(which)}, at)};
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
    [[nodiscard]] Vec2 way_back(Vec2 arm) const { return state.approach.back + state.approach.back_turn * perp(arm); }
};

void collide_round(const NarrowPhase& phase);
/// Each corner, or a particle, against the edges that it is on.
void collide_corner(const NarrowPhase& phase, std::size_t corner);
/// The sides against an edge's ends, and against its outside if it is an arc.
void collide_sides(const NarrowPhase& phase, std::uint32_t edge);

}  // namespace linelab::solver
