#include "physics/model/feature.hpp"

namespace linelab::solver {

Feature joint_feature(const Model& model, std::size_t joint) {
    const auto& ends = model.joints[joint].links[0].ends;
    const int body = ends[0].body != ground ? ends[0].body : ends[1].body;
    return {static_cast<std::uint32_t>(joint), static_cast<std::uint8_t>(body), 0, Pairing::joint};
}

Link link_of(const Model& model, Feature feature) {
    const Edge& edge = model.terrain.edges[feature.index];
    const RigidBody& body = model.bodies[feature.body];
    const Anchor own{feature.body, body.corner(feature.part), body.radius()};
    if (feature.pairing == Pairing::end_on_round) return {{own, {ground, edge.end(feature.which)}}, Aim::apart};
    if (feature.pairing == Pairing::on_face) {
        const double left = feature.which == 0 ? 1 : -1;
        if (!edge.is_arc()) return {{own, {ground, edge.from}}, Aim::fixed, left * perp(edge.along)};
        const double bulge = -left * edge.radius;
        return {{own, {ground, edge.centre, bulge}}, bulge > 0 ? Aim::apart : Aim::together};
    }
    const Anchor fixed = feature.pairing == Pairing::arc_on_side ? Anchor{ground, edge.centre, std::abs(edge.radius)}
                                                                 : Anchor{ground, edge.end(feature.which)};
    return {{fixed, own}, Aim::fixed, -perp(body.sides[feature.part].along), feature.body};
}

Contact contact_at(const Model& model, Feature feature, const Configuration& at) {
    const Link link = feature.is_joint() ? model.joints[feature.index].links[0] : link_of(model, feature);
    const LinkPose pose(link, at);
    const int end = link.ends[0].body == feature.body ? 0 : 1;
    return {feature, pose.gap, pose.point(link, end), sign_of_end(end) * pose.normal};
}

Surface surface_of(const Model& model, Feature feature) {
    if (feature.is_joint()) return model.joints[feature.index].surface;
    return surface_between(model.bodies[feature.body].surface, model.terrain.edges[feature.index].surface);
}

Source source_of(const Model& model, Feature feature) {
    return feature.is_joint() ? model.joints[feature.index].source : model.terrain.edges[feature.index].source;
}

bool acts_on(const Model& model, Feature feature, int body) {
    if (!feature.is_joint()) return feature.body == body;
    return std::ranges::any_of(model.joints[feature.index].links, [&](const Link& link) {
        return link.ends[0].body == body || link.ends[1].body == body;
    });
}

}  // namespace linelab::solver
