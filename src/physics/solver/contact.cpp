#include "physics/solver/contact.hpp"

namespace linelab::solver {

Contact contact_at(const Model& model, Feature feature, Vec2 position, Vec2 turn) {
    const ModelWall& wall = model.walls[feature.wall];
    Vec2 normal{};
    Vec2 arm{};
    double gap = 0;
    switch (feature.pairing) {
        case Pairing::on_wall:
            normal = face_normal(model, feature);
            arm = model.is_round() ? -model.reach * normal : rotated(model.sides[feature.part].from, turn);
            gap = dot(position - wall.from + arm, normal);
            break;
        case Pairing::end_on_side: {
            const Side& side = model.sides[feature.part];
            normal = rotated(perp(side.along), turn);
            arm = wall.end(feature.which) - position;
            gap = dot(side.from, perp(side.along)) - dot(arm, normal);
            break;
        }
        case Pairing::end_on_round: {
            const Vec2 offset = position - wall.end(feature.which);
            normal = offset / length(offset);
            arm = -model.reach * normal;
            gap = length(offset) - model.reach;
            break;
        }
    }
    const double lever = model.is_round() ? 0 : cross(arm, normal);
    return {feature, gap, arm, {normal, lever / model.gyration}, {perp(normal), dot(arm, normal) / model.gyration}};
}

Drift drift_of(const Model& model, const Contact& contact, const State& state) {
    const Vec2 normal = contact.normal();
    const Vec2 tangent = perp(normal);
    switch (contact.feature.pairing) {
        case Pairing::on_wall: {
            const Vec2 centripetal = model.is_round() ? Vec2{} : -state.spin * state.spin * contact.arm;
            return {dot(centripetal, normal), dot(centripetal, tangent)};
        }
        case Pairing::end_on_side: {
            // The normal turns with the body, while the arm changes as the centre moves.
            const Vec2 both = 2.0 * state.velocity + state.spin * perp(contact.arm);
            return {state.spin * dot(both, tangent), -state.spin * dot(both, normal)};
        }
        case Pairing::end_on_round: {
            const double swing = dot(state.velocity, tangent) / (model.reach + contact.gap);
            return {swing * dot(state.velocity, tangent), -swing * dot(state.velocity, normal)};
        }
    }
    return {};
}

}  // namespace linelab::solver
