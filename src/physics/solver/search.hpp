#pragma once

#include "physics/solver/arc.hpp"
#include "physics/solver/support.hpp"
#include "physics/solver/touching.hpp"

namespace linelab::solver {

/// A distance that starts the phase at or near zero, and whose falling ends the phase.
struct Watch {
    enum class Kind : std::uint8_t {
        gap,
        spare_gap,   ///< of a contact that others stand in for
        past_start,  ///< how far along its face or side a contact is
        before_end,  ///< and how far it has left to go
        beyond_end,  ///< how far a round body's centre is past a wall's end
    };
    Feature feature;
    Kind kind = Kind::gap;
    std::optional<double> floor;  ///< zero, or the starting value if rounding made that negative
};

/// Finds where along an arc the geometry changes: a gap closes, or a contact runs off its face or side.
class Search {
public:
    Search(const Model& model, std::int64_t& attempts) : model_(model), attempts_(attempts) {}

    /// Starts a phase. `touching` must stay as it is until the phase ends.
    void begin(const Touching& touching, const Choice& choice, double leeway);

    /// How much of the first `duration` of the arc can be followed. Anything less than all of it ends the phase.
    double follow(const Arc& arc, double duration);

private:
    const Model& model_;
    std::int64_t& attempts_;
    const Touching* touching_ = nullptr;
    std::vector<Watch> watches_;
    double leeway_ = 1;
};

}  // namespace linelab::solver
