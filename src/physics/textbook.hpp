#pragma once

#include <optional>

#include "physics/scene/sample.hpp"

// A box or a round body on a slope, worked as on paper. The solver uses none of this, so the two can be compared.
// Vectors are in the slope's axes: x down the slope, which falls to the right, and y away from it.
namespace linelab {

struct SlopeProblem {
    Shape shape;
    double mass = 1;
    double gravity = 9.81;
    double theta = 0;  ///< radians
    Surface surface;
    Vec2 push{};
    State state;  ///< its position plays no part
    bool touching = true;

    [[nodiscard]] Vec2 weight() const { return mass * gravity * Vec2{std::sin(theta), -std::cos(theta)}; }
    /// Every force but the slope's own.
    [[nodiscard]] Vec2 applied() const { return weight() + push; }
    [[nodiscard]] double inertia() const { return mass * inertia_per_mass(shape); }
};

enum class Regime { holds, slides, tips, rolls, skids, flies };

struct SlopeAnswer {
    Regime regime = Regime::holds;
    double normal = 0;
    double friction = 0;
    Vec2 acceleration{};
    double angular_acceleration = 0;
    bool slipping = false;
    /// The friction that it takes to keep the contact from slipping; none if it is slipping already.
    std::optional<double> friction_needed;
    /// Of a box that lies flat: its length along the slope, and its height.
    std::optional<Vec2> lying_size;
    Vec2 arm{};  ///< from a single point of contact to the centre
};

/// k = I / mr²
double inertia_factor(const Round& round);

/// The least µ that keeps a body from slipping is this times tan θ: 1 for a block, and k / (1 + k) for a round body.
double grip_factor(const Shape& shape);

/// w/h. A box tips once tan θ is more than this, if µ is too.
inline double tipping_ratio(const Box& box) {
    return box.size.x / box.size.y;
}

/// For a block that lies flat and neither tips nor lifts, whatever the problem's shape.
SlopeAnswer block_answer(const SlopeProblem& problem);

/// The forces and accelerations at this instant. Nothing for a polygon, or where Coulomb's law has no answer.
std::optional<SlopeAnswer> textbook_answer(const SlopeProblem& problem);

/// The problem that a body poses at the time of a sample; in the air, in the axes of the wall `slope`. Nothing if it
/// is wedged between walls, is on a wall's end, or is on a wall that rises to the right.
std::optional<SlopeProblem> problem_at(const Scene& scene, std::size_t body, const Sample& sample, std::size_t slope);

}  // namespace linelab
