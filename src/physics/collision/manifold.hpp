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

/// What is near one body at one instant: of the terrain, or of another body.
struct Manifold {
    Manifold(int own, int obstacle) : body(own), other(obstacle) {}

    int body;
    int other;
    Few<ManifoldPoint> points;      ///< the features that keep the body out of the edges here
    Few<std::uint64_t, 8> covered;  ///< sorted keys of the pairs that those stand for
    Few<std::size_t> at_vertex;     ///< corners at an edge's end, whose features are right only there
    /// The faces that a body with no thickness was near when the last step began, unless this is the first.
    std::optional<Few<Feature>> last_faces;
    bool is_found = false;
    /// For a particle, the two faces of a hollow in which edges meet end to end.
    std::optional<std::array<Contact, 2>> bend;
    Vec2 line{};                       ///< for two particles that are both on the terrain, the first one's heading
    bool depends_on_velocity = false;  ///< at an edge's end, the way that the body is going picks the feature
};

/// Each body's with the terrain, and then each pair's.
using Manifolds = Few<Manifold, 1>;

/// Empty ones.
Manifolds manifolds_of(const Model& model);

/// For a step in the middle of a phase. The contacts of bodies that have drawn apart are no longer watched, so nothing
/// may go on standing for them.
void forget_parted(const Model& model, const Configuration& at, const tolerance::Closeness& close,
                   Manifolds& manifolds);

/// Fills them. `tendency` is the acceleration that the bodies are expected to have. Where a body is on a track that
/// loops, this also moves its Approach along.
void find_manifolds(const Model& model, Configuration& at, const Vector& tendency, const tolerance::Closeness& close,
                    Manifolds& manifolds, std::int64_t& work);

}  // namespace linelab::solver
