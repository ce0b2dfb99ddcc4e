#pragma once

#include <optional>
#include <span>
#include <vector>

#include "physics/solver/coulomb.hpp"

namespace linelab::solver {

/// An impulse at one contact, per kilogram.
struct Impulse {
    double normal = 0;
    double friction = 0;  ///< along the tangent
    double heat = 0;      ///< the work done against it
};

/// One closing contact, by Routh's construction with Stronge's energetic restitution. Unlike Newton's rule it
/// cannot gain energy, and it equals that rule for central and frictionless hits.
Impulse single_impact(const Contact& contact, Vec3 velocity, double friction, double restitution);

/// Everything that happens at one instant.
struct Impact {
    Vec3 velocity{};            ///< afterwards
    double total_push = 0;      ///< the sum of the normal impulses
    Vec2 arm{};                 ///< to the centre of those impulses
    Contact hardest;            ///< where the largest of them was
    double heat = 0;            ///< the work done against the impulses
    std::size_t fallbacks = 0;  ///< hits that had to do without friction, or stop the body
};

/// Resolves the impacts at a set of closed contacts. It keeps working memory between calls.
class Impacts {
public:
    Impacts(const Model& model, std::int64_t& attempts) : model_(model), attempts_(attempts) {}

    /// Starts an instant.
    void begin(const State& state);

    /// One hit, which may set other contacts closing. False if none is closing.
    bool hit(std::span<const Contact> contacts, const State& state, double time);

    /// The hit without approach that stops a slip which no finite force can resist (Painlevé's paradox).
    bool jam(std::span<const Contact> contacts);

    [[nodiscard]] Vec3 velocity() const { return impact_.velocity; }

    /// The sum of the hits since begin().
    Impact finish();

    /// Counts a hit, and says whether it bounces. It does not if `pressing`, the acceleration towards the wall, would
    /// leave it next to no height, or if the body has long been rattling.
    bool may_bounce(double time, double speed, double restitution, double pressing);

private:
    void apply(const Contact& contact, Impulse impulse);
    void apply(const Response& response, double share);
    void constrain(std::span<const Contact> contacts);
    void hit_alone(const Contact& contact, bool bounces);
    void hit_together(std::span<const Contact> contacts, bool bounces);
    void expand(const Response& compressed, Vec3 before);
    std::optional<Response> solve(bool must_push = false);
    [[nodiscard]] Surface surface_at(const Contact& contact) const;

    const Model& model_;
    std::int64_t& attempts_;
    std::vector<Constraint> constraints_;
    Impact impact_;
    double largest_push_ = 0;
    int hits_ = 0;  ///< at this instant
    int rattles_ = 0;
    double last_time_ = 0;
};

}  // namespace linelab::solver
