#pragma once

#include <optional>

#include "physics/solver/arc.hpp"
#include "physics/solver/support.hpp"

namespace linelab::solver {

/// The next stretch of motion under a fixed support, as far as its forces and slips stay lawful.
struct Stretch {
    Arc arc;  ///< with heat counted from its own start
    double duration = 0;
    bool ends_phase = false;
    std::optional<Forces> final_forces;  ///< at the end, if the phase goes on
};

/// Whether the forces stay as they are, so that the motion has a closed form.
bool is_steady(const Model& model, const Forces& forces, const State& state);

/// Flight, rest, and sliding or rolling along faces: for `time_left`, or until a slip stops.
Stretch steady_stretch(const Model& model, const Choice& choice, const State& state, double time_left);

/// Adaptive steps for everything else.
class Integrator {
public:
    Integrator(const Model& model, std::int64_t& attempts) : model_(model), attempts_(attempts) {}

    /// Starts a phase.
    void begin(const Forces& forces, const State& state);

    /// Nothing if the forces grow without bound, or hang on rounding.
    std::optional<Stretch> step(const Choice& now, const State& state, double time_left);

private:
    const Model& model_;
    std::int64_t& attempts_;
    double step_ = 0;
};

}  // namespace linelab::solver
