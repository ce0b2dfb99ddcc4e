#pragma once

#include "physics/constraints/coulomb.hpp"

namespace linelab::solver {

/// An impulse at one constraint, per kilogram.
struct Impulse {
    double normal = 0;
    double friction = 0;  ///< along the tangent
    double heat = 0;      ///< the work done against it
};

/// One closing constraint, by Routh's construction with Stronge's energetic restitution. Unlike Newton's rule it
/// cannot gain energy, and it equals that rule for central and frictionless hits.
Impulse single_impact(const Constraint& constraint, const Vector& velocity, double restitution);

/// Everything that happens at one instant.
struct Impact {
    explicit Impact(const Vector& before) : velocity(before) {}

    Vector velocity;                            ///< afterwards
    Few<std::pair<Feature, Impulse>> impulses;  ///< summed for each constraint
    std::size_t fallbacks = 0;                  ///< hits that had to do without friction, or stop the bodies
    int hits = 0;
};

/// The law of impact. It remembers how long the island has been rattling.
class Impacts {
public:
    explicit Impacts(std::int64_t& work) : work_(work) {}

    /// One hit, which may set other constraints closing. False if none is. `pull` is the acceleration in play.
    bool hit(const Constraints& closed, double time, double pull, Impact& impact);

    /// Closes and stops at once whatever the forces would within a moment. The constraints' biases are the speeds that
    /// those would add. This ends chatter, and it is the hit without approach that stops a slip which no finite force
    /// can resist (Painlevé's paradox). False if it changes nothing.
    bool look_ahead(Constraints pressed, Impact& impact);

    /// Whether a rebound at this speed rises far enough to count.
    static bool is_lively(double speed, double pull) {
        return speed > tolerance::stopped * tolerance::still && speed * speed > 2 * pull * tolerance::lowest_bounce;
    }

    bool is_coarse = false;  ///< among time steps, where slow hits are left to the forces

private:
    bool compress(const Constraints& closed, double speed, bool bounces, Impact& impact);
    bool hit_one_sided(const Constraints& closed, double time, double pull, Impact& impact);
    void fall_back(const Constraints& closed, Impact& impact);
    void hit_together(const Constraints& closed, const Response& compressed, bool bounces, Impact& impact);
    void expand(const Constraints& closed, const Response& compressed, const Vector& before, Impact& impact);
    std::optional<Response> solve(Constraints constraints, const Vector& velocity, double play = 0);

    std::int64_t& work_;
    int rattles_ = 0;
    double last_time_ = 0;
};

}  // namespace linelab::solver
