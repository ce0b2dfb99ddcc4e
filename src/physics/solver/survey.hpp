#pragma once

#include "physics/solver/touching.hpp"

namespace linelab::solver {

/// One look at what is near the body. It adds to `touching`, whose `walls` are found already.
struct Survey {
    const Model& model;
    const State& state;
    Vec2 turn;
    Vec3 tendency;
    Touching& touching;

    [[nodiscard]] Contact contact(Feature feature) const { return contact_at(model, feature, state.position, turn); }
};

void survey_round(const Survey& survey);
void survey_polygon(const Survey& survey);

inline Vec2 offset_from(const Edge& edge, Vec2 p) {
    return p - edge.from - std::clamp(dot(p - edge.from, edge.along), 0.0, edge.length) * edge.along;
}

}  // namespace linelab::solver
