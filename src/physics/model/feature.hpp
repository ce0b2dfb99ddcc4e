#pragma once

#include "physics/model/model.hpp"

namespace linelab::solver {

enum class Pairing : std::uint8_t {
    on_face,       ///< a corner, a particle or a round body against a face of an edge
    end_on_side,   ///< an edge's end against a side
    end_on_round,  ///< an edge's end against a round body
    arc_on_side,   ///< the outside of an arc against a side
    joint,
};

/// Names a constraint: which part of a body meets which part of an edge, or which joint it is.
struct Feature {
    std::uint32_t index = 0;  ///< of the edge or joint
    std::uint8_t body = 0;
    std::uint8_t part = 0;  ///< the corner or side
    Pairing pairing = Pairing::on_face;
    std::uint8_t which = 0;  ///< the edge's end (0 is `from`), or its face (0 is the left one)

    [[nodiscard]] bool is_joint() const { return pairing == Pairing::joint; }
    bool operator==(const Feature&) const = default;
};

Feature joint_feature(const Model& model, std::size_t joint);

/// The geometry of a contact.
Link link_of(const Model& model, Feature feature);

/// Calls visit(link) for each link of a contact or joint.
template <class Visit>
void for_each_link(const Model& model, Feature feature, Visit visit) {
    if (!feature.is_joint()) return visit(link_of(model, feature));
    for (const Link& link : model.joints[feature.index].links) visit(link);
}

/// Where a feature meets its body, or for a joint its first one.
struct Contact {
    Feature feature;
    double gap = 0;
    Vec2 arm{};     ///< from the centre of mass
    Vec2 normal{};  ///< unit, into the body
};

Contact contact_at(const Model& model, Feature feature, const Configuration& at);

Surface surface_of(const Model& model, Feature feature);
Source source_of(const Model& model, Feature feature);

/// Whether it pushes that body.
bool acts_on(const Model& model, Feature feature, int body);

}  // namespace linelab::solver
