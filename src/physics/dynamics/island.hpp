#pragma once

#include "physics/collision/manifold.hpp"
#include "physics/dynamics/active_set.hpp"
#include "physics/dynamics/event_log.hpp"

namespace linelab::solver {

/// Turns a starting configuration into a trajectory, one segment at a time. A phase begins by finding the closed
/// constraints, resolving any impact and choosing the active set. It lasts until an event function says otherwise.
class Island {
public:
    Island(const Model& model, Configuration start, Trajectory& trajectory, std::int64_t& work);

    /// Adds a segment that ends no later than `end`.
    void advance(double end);

    /// A formula that was not finite at the start of the last segment, which then has no length.
    [[nodiscard]] std::optional<BadFormula> bad_formula() const { return bad_formula_; }
    [[nodiscard]] bool has_run_away() const { return !(size_of(model_.velocity_of(now_)) < tolerance::runaway); }

private:
    // One instant: instant.cpp
    std::optional<ActiveSet> resolve();
    void find_closed(const Vector& tendency);
    void turn_at_bends();
    void collide(bool jammed);
    std::optional<Choice> choose();
    bool project(const Choice& choice);
    void lose_velocity(const Vector& before, const Vector& after);
    void set_velocity(Vector velocity);

    // One step: island.cpp
    void expand();
    double step_length(double limit);
    void travel(double time);
    [[nodiscard]] Motion motion_of(int body) const;

    const Model& model_;
    Trajectory& trajectory_;
    std::int64_t& work_;
    EventLog log_{model_, trajectory_};
    Impacts impacts_{work_};
    Expansion expansion_{model_, work_};

    Configuration now_;
    Few<Totals, 1> totals_;
    Few<Manifold, 1> manifolds_;
    FreeMotion free_;
    Constraints closed_;
    ActiveSet active_;
    std::optional<BadFormula> bad_formula_;
    double horizon_ = tolerance::first_horizon;
    double phase_time_ = 0;
    int idle_phases_ = 0;  ///< in a row, that took no time
    bool in_phase_ = false;
    bool is_setting_off_ = false;  ///< its speed is tiny, but is no rounding: it has only just begun to grow
};

}  // namespace linelab::solver
