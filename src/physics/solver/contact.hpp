#pragma once

#include <cstdint>

#include "physics/solver/model.hpp"
#include "physics/solver/tolerances.hpp"

namespace linelab::solver {

enum class Pairing : std::uint8_t {
    on_wall,       ///< a corner, or a round body, against a wall's face
    end_on_side,   ///< a wall's end against a side
    end_on_round,  ///< a wall's end against a round body
};

/// Which part of the body meets which part of a wall.
struct Feature {
    std::uint32_t wall = 0;
    std::uint16_t part = 0;  ///< the corner or side
    Pairing pairing = Pairing::on_wall;
    std::uint8_t which = 0;  ///< the wall's end (0 is `from`), or its face (0 is the left one, seen from `from`)

    bool operator==(const Feature&) const = default;
};

/// A feature at one pose. The tangent is perp(normal).
struct Contact {
    Feature feature;
    double gap = 0;
    Vec2 arm{};       ///< from the centre of mass to the point of contact
    Vec3 opening{};   ///< dot(opening, u) is the rate at which the gap opens; also the effect of a unit normal force
    Vec3 slipping{};  ///< the same along the tangent

    [[nodiscard]] Vec2 normal() const { return Vec2{opening}; }
};

/// The normal of the wall's face, for Pairing::on_wall.
inline Vec2 face_normal(const Model& model, Feature feature) {
    const Vec2 left = perp(model.walls[feature.wall].along);
    return feature.which == 0 ? left : -left;
}

Contact contact_at(const Model& model, Feature feature, Vec2 position, Vec2 turn);

/// What turning alone adds to the acceleration of the gap and of the slip.
struct Drift {
    double opening = 0;
    double slipping = 0;
};

Drift drift_of(const Model& model, const Contact& contact, const State& state);

/// The speed below which a contact counts as neither closing nor slipping.
inline double stillness(Vec3 velocity) {
    return tolerance::still * (1 + std::abs(velocity.x) + std::abs(velocity.y) + std::abs(velocity.z));
}

}  // namespace linelab::solver
