#pragma once

#include <bit>
#include <optional>

#include "physics/model/model.hpp"

namespace linelab::solver {

enum class Pairing : std::uint8_t {
    on_face,       ///< a corner, a particle or a round body against a face of an edge
    end_on_side,   ///< an edge's end against a side
    end_on_round,  ///< an edge's end, or a round body, against a round body or a particle
    arc_on_side,   ///< the outside of an arc against a side
    in_line,       ///< two particles on one edge of the terrain
    joint,
};

/// Names a constraint: which part of a body meets which part of an edge, or which joint it is.
struct Feature {
    std::uint32_t index = 0;  ///< of the edge, the side of `other`, or the joint
    std::int8_t body = 0;
    std::int8_t other = ground;  ///< the body whose outline it meets
    std::uint8_t part = 0;       ///< the corner or side
    Pairing pairing = Pairing::on_face;
    std::uint8_t which = 0;  ///< the edge's end (0 is `from`), or its face (0 is the left one)

    [[nodiscard]] bool is_joint() const { return pairing == Pairing::joint; }
    [[nodiscard]] bool is_between_bodies() const { return other != ground; }
    bool operator==(const Feature&) const = default;
};

/// An edge of the terrain, or a side of another body in that body's axes.
inline const Edge& edge_of(const Model& model, int other, std::uint32_t index) {
    if (other == ground) return model.terrain.edges[index];
    return model.bodies[other].sides[index];
}

/// The same constraint in another island, if that has all its bodies.
std::optional<Feature> translated(Feature feature, const Model& from, const Model& to);

Feature joint_feature(const Model& model, std::size_t joint);

/// The geometry of a contact.
Link link_of(const Model& model, Feature feature);

/// Calls visit(link) for each link of a contact or joint.
template <class Visit>
void for_each_link(const Model& model, Feature feature, Visit visit) {
    if (!feature.is_joint()) return visit(link_of(model, feature));
    for (const Link& link : model.joints[feature.index].links) visit(link);
}

/// Where a feature meets a body. Of a joint, it is the first link that reaches the body.
struct Contact {
    Feature feature;
    double gap = 0;
    Vec2 arm{};     ///< from the centre of mass
    Vec2 normal{};  ///< unit, into the body
};

/// As either of its bodies feels it.
Contact contact_at(const Model& model, Feature feature, const Configuration& at, int body);

inline Contact contact_at(const Model& model, Feature feature, const Configuration& at) {
    return contact_at(model, feature, at, feature.body);
}

Surface surface_of(const Model& model, Feature feature);
/// What it is that pushes that body.
Source source_of(const Model& model, Feature feature, int body);

/// The lighter body's share of the island's mass. Forces are judged against that much of those in play.
double mass_share(const Model& model, Feature feature);

/// Whether it pushes that body.
bool acts_on(const Model& model, Feature feature, int body);

/// Calls visit(body, share) for each body that it pushes. The shares are equal, and add up to 1.
template <class Visit>
void for_each_body(const Model& model, Feature feature, Visit visit) {
    if (!feature.is_joint()) {
        visit(feature.body, feature.is_between_bodies() ? 0.5 : 1);
        if (feature.is_between_bodies()) visit(feature.other, 0.5);
        return;
    }
    const std::uint32_t bodies = model.joints[feature.index].bodies;
    for_each_bit(bodies, [&](int body) { visit(body, 1.0 / std::popcount(bodies)); });
}

}  // namespace linelab::solver
