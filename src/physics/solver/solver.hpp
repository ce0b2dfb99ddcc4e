#pragma once

#include "physics/solver/impact.hpp"
#include "physics/solver/integrator.hpp"
#include "physics/solver/record.hpp"
#include "physics/solver/search.hpp"

namespace linelab::solver {

/// Turns a starting state into a record, one arc at a time. A phase begins by finding what touches, resolving any
/// impact and choosing the support; it lasts until the forces or the geometry say that the choice no longer holds.
class Solver {
public:
    Solver(const Model& model, double mass, const State& state, Record& record);

    /// Adds an arc, or a series of hops, that ends no later than `duration`.
    void advance(double duration);

    /// A count of the small problems solved so far, each of roughly 60 ns.
    [[nodiscard]] std::int64_t attempts() const { return attempts_; }

private:
    void travel(Arc& arc, double time);
    bool bounce_in_the_open(double duration);
    void begin_phase();
    std::optional<Choice> choose_support();
    bool settle_on(const Choice& choice);
    void book_nudge(const State& before);
    void find_contacts(Vec3 tendency);
    void collide(bool jammed);
    void note_impact(const Contact& hardest, Vec2 arm, State before);
    void book_impact(double heat);
    void lose_speed(Vec3 velocity);
    void note_change(const Choice& next, bool after_impact);
    void fall_back();

    const Model& model_;
    double mass_;
    Record& record_;
    std::int64_t attempts_ = 0;
    Impacts impacts_{model_, attempts_};
    Supports supports_{model_, attempts_};
    Integrator integrator_{model_, attempts_};
    Search search_{model_, attempts_};

    State state_;
    Vec2 turn_{};
    double whole_turns_ = 0;
    double heat_ = 0;  ///< J/kg
    double impact_heat_ = 0;
    Touching touching_;
    Choice now_;
    int idle_phases_ = 0;
    double leeway_ = 1;  ///< see tolerance::idle_phases
    double doubt_ = 0;   ///< m/s: see Supports::choose()
    bool in_phase_ = false;
    bool steady_ = true;
};

}  // namespace linelab::solver
