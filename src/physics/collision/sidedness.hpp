#pragma once

#include <optional>

#include "physics/collision/narrow_phase.hpp"

namespace linelab::solver {

/// A corner, or a particle, where the narrow phase finds it. With no thickness it can touch either face of an edge, and
/// these are the ways to tell which, from the surest to the least sure.
struct PlacedCorner {
    const NarrowPhase& phase;
    std::size_t corner;
    const RigidBody& body = phase.body;
    Vec2 arm = rotated(body.corner(corner), phase.turn);
    Vec2 place = phase.state.position + arm;

    [[nodiscard]] bool is_at_end(const Edge& edge, int which) const {
        return within(place - edge.end(which), phase.close.nearby);
    }

    /// Whether the last step shows it to be on the other face of that edge. In a cusp, no one lean suits both edges.
    [[nodiscard]] bool is_known_behind(const Contact& face) const;

    /// Next to a polygon's sharp corner, what is on one side is also close to the back of the other.
    [[nodiscard]] bool is_behind(const Edge& edge) const;

    /// The face that the gap shows it to be on, if it does. It may be near an edge that is behind another, and a rod
    /// that lies over an end has only its tip on that side.
    [[nodiscard]] std::optional<int> face_by_gap(const Edge& edge) const;

    /// Into the body, and a little to the side that it came from.
    [[nodiscard]] Vec2 lean() const;
};

}  // namespace linelab::solver
