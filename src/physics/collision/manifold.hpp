#pragma once

#include <optional>

#include "physics/model/feature.hpp"

namespace linelab::solver {

struct ManifoldPoint : Contact {
    enum class Role : std::uint8_t {
        open,
        closed,
        spare,   ///< closed too, but others next to it or in a row with it can do all that it can
        hidden,  ///< an end that does not stand proud of a face, such as a joint in a floor
    };
    Role role = Role::open;
    bool has_range = true;   ///< it is the right feature only over some part of its edge or side
    bool undecided = false;  ///< picked by the way that the body is pushed, since the point is not moving
};

/// With an edge and a corner or side, names a pair that the search for new contacts can skip.
enum class Piece : std::uint8_t { first_end, second_end, face, outside, all };

inline std::uint64_t pair_key(std::uint32_t edge, std::size_t part, Piece piece) {
    return (std::uint64_t{edge} << 32U) | (part << 3U) | static_cast<std::uint64_t>(piece);
}

/// What is within tolerance::nearby of one body at one instant.
struct Manifold {
    Few<ManifoldPoint> points;      ///< the features that keep the body out of the edges here
    Few<std::uint64_t, 8> covered;  ///< sorted keys of the pairs that those stand for
    Few<std::size_t> at_vertex;     ///< corners at an edge's end, whose features are right only there
    /// For a particle, the two faces of a hollow in which edges meet end to end.
    std::optional<std::array<Contact, 2>> bend;
    bool depends_on_velocity = false;  ///< at an edge's end, the way that the body is going picks the feature
};

/// Fills `manifold`. `tendency` is the acceleration that the body is expected to have. Where the body is on a track
/// that loops, this also moves its Approach along.
void find_manifold(const Model& model, int body, Configuration& at, Vec3 tendency, Manifold& manifold,
                   std::int64_t& work);

/// A body with no thickness has a side of a wall only by memory. Returns `approach` with the way back that its velocity
/// shows, kept clear of the contacts.
Approach approach_along(const RigidBody& body, Approach approach, Vec3 way_back, std::span<const Contact> contacts);

/// The same for a body that has just moved on from where `manifold` was found.
void remember_way(const Model& model, int body, const Manifold& manifold, Vec3 way_back, Configuration& at);

}  // namespace linelab::solver
