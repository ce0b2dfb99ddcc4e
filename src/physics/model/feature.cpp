#include "physics/model/feature.hpp"

namespace linelab::solver {
namespace {

bool reaches(const Link& link, int body) {
    return link.ends[0].body == body || link.ends[1].body == body;
}

/// The normal points along the edge if `which` is 0.
Link in_line(const Model& model, Feature feature) {
    const Edge& edge = model.terrain.edges[feature.index];
    const double sense = sign_of_end(feature.which);
    const std::array ends{Anchor{feature.body}, Anchor{feature.other}};
    if (!edge.is_arc()) return {ends, Aim::fixed, sense * edge.along};
    return {ends, Aim::fixed, -sense / edge.radius * perp(edge.centre), ground, sense / edge.radius};
}

}  // namespace

Feature joint_feature(const Model& model, std::size_t joint) {
    const auto body = static_cast<std::int8_t>(model.joints[joint].links[0].owner());
    return {static_cast<std::uint32_t>(joint), body, ground, 0, Pairing::joint};
}

std::optional<Feature> translated(Feature feature, const Model& from, const Model& to) {
    if (feature.is_joint()) {
        const auto same = std::ranges::find(to.joints, from.joints[feature.index].id, &Joint::id);
        return joint_feature(to, static_cast<std::size_t>(same - to.joints.begin()));
    }
    for (std::int8_t* body : {&feature.body, &feature.other}) {
        if (*body == ground) continue;
        *body = static_cast<std::int8_t>(to.index_of(from.bodies[*body].index));
        if (*body == ground) return {};
    }
    return feature;
}

Link link_of(const Model& model, Feature feature) {
    if (feature.pairing == Pairing::in_line) return in_line(model, feature);
    const int other = feature.other;
    const RigidBody& body = model.bodies[feature.body];
    const Anchor own{feature.body, body.corner(feature.part), body.radius()};
    if (other != ground && model.bodies[other].is_round())
        return {{own, {other, {}, model.bodies[other].reach}}, Aim::apart};
    const Edge& edge = edge_of(model, other, feature.index);
    if (feature.pairing == Pairing::end_on_round) return {{own, {other, edge.end(feature.which)}}, Aim::apart};
    if (feature.pairing == Pairing::on_face) {
        const double left = sign_of_end(feature.which);
        if (!edge.is_arc()) return {{own, {other, edge.from}}, Aim::fixed, left * perp(edge.along), other};
        const double bulge = -left * edge.radius;
        return {{own, {other, edge.centre, bulge}}, bulge > 0 ? Aim::apart : Aim::together};
    }
    const Anchor point = feature.pairing == Pairing::arc_on_side ? Anchor{other, edge.centre, std::abs(edge.radius)}
                                                                 : Anchor{other, edge.end(feature.which)};
    return {{point, own}, Aim::fixed, -perp(body.sides[feature.part].along), feature.body};
}

Contact contact_at(const Model& model, Feature feature, const Configuration& at, int body) {
    const auto is_on_body = [&](const Link& link) { return reaches(link, body); };
    const Link link = feature.is_joint() ? *std::ranges::find_if(model.joints[feature.index].links, is_on_body)
                                         : link_of(model, feature);
    const LinkPose pose(link, at);
    const int end = link.ends[0].body == body ? 0 : 1;
    return {feature, pose.gap, pose.point(link, end), sign_of_end(end) * pose.normal};
}

Surface surface_of(const Model& model, Feature feature) {
    if (feature.is_joint()) return model.joints[feature.index].surface;
    const RigidBody& body = model.bodies[feature.body];
    if (!feature.is_between_bodies()) return surface_between(body.surface, model.terrain.edges[feature.index].surface);
    const Surface& surface = model.pairs[body.pair_with[feature.other]].surface;
    return feature.pairing == Pairing::in_line ? Surface{0, 0, surface.restitution} : surface;
}

Source source_of(const Model& model, Feature feature, int body) {
    const auto the_other_of = [&](int one, int other) {
        return Source{SourceKind::body, model.bodies[one == body ? other : one].index};
    };
    if (feature.is_between_bodies()) return the_other_of(feature.body, feature.other);
    if (!feature.is_joint()) return model.terrain.edges[feature.index].source;
    const Joint& joint = model.joints[feature.index];
    const auto& ends = joint.links[0].ends;
    return joint.source.kind == SourceKind::body ? the_other_of(ends[0].body, ends[1].body) : joint.source;
}

double mass_share(const Model& model, Feature feature) {
    if (model.size() == 1) return 1;
    double lightest = model.mass;
    for_each_body(model, feature, [&](int i, double) { lightest = std::min(lightest, model.bodies[i].mass); });
    return std::max(lightest / model.mass, tolerance::least_share);
}

bool acts_on(const Model& model, Feature feature, int body) {
    if (!feature.is_joint()) return feature.body == body || feature.other == body;
    return (model.joints[feature.index].bodies >> body & 1U) != 0;
}

}  // namespace linelab::solver
