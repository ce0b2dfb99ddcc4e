#pragma once

#include "physics/dynamics/impact.hpp"
#include "physics/trajectory/trajectory.hpp"

namespace linelab::solver {

/// Lists each body's impacts and changes of motion.
class EventLog {
public:
    EventLog(const Model& model, Trajectory& trajectory)
        : model_(model), trajectory_(trajectory), bodies_(model.bodies.size()) {}

    /// `at` has the velocity after it. `pull` is the acceleration in play.
    void note_impact(const Configuration& at, const Vector& before, const Impact& impact, double pull);

    /// A particle's turn on to another face.
    void note_bend(const Configuration& at, Vec2 velocity_before, Feature face);

    /// The start of a phase, after any impacts. `touching` is some constraint that is closed, if any is.
    void note_phase(const Configuration& at, const ActiveSet& active, std::span<const Motion> motions,
                    std::optional<Feature> touching);

private:
    /// One body's part in a phase.
    struct Phase {
        Motion motion = Motion::flying;
        ActiveSet active;
        bool was_hit = false;
    };

    Event& add(const Configuration& at, int body, EventKind kind, std::optional<Feature> feature);
    [[nodiscard]] std::optional<EventKind> change_between(const Phase& before, const Phase& after,
                                                          const Configuration& at) const;

    const Model& model_;
    Trajectory& trajectory_;
    Few<Phase, 1> bodies_;
};

}  // namespace linelab::solver
