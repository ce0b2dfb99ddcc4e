#pragma once

#include <optional>
#include <span>
#include <vector>

#include "physics/scene/sample.hpp"
#include "physics/solver/coulomb.hpp"

namespace linelab::solver {

struct Foothold {
    Feature feature;
    Grip grip;
};

/// The contacts that bear load during a phase, and how. None in flight.
struct Support {
    Few<Foothold> footholds;
    Motion motion = Motion::flying;
};

/// A support at one instant.
struct Forces {
    Few<Contact> contacts;  ///< one for each foothold
    Response response;      ///< the acceleration, and one load for each foothold
    double scale = 0;       ///< the size of the accelerations involved, for tolerances
    double heating = 0;     ///< W/kg
};

/// Nothing where the forces are unbounded.
std::optional<Forces> forces_of(const Model& model, const Support& support, const State& state);

/// Takes the drift of rounding out of the gaps and speeds that the contacts hold at zero. Returns the heat
/// that this makes, which is next to nothing unless the contacts have locked.
double settle(const Model& model, const Support& support, const Few<Contact>& contacts, State& state);

struct Choice {
    Support support;
    Forces forces;
};

/// Decides the support at the start of a phase. It keeps working memory between calls.
class Supports {
public:
    Supports(const Model& model, std::int64_t& attempts) : model_(model), attempts_(attempts) {}

    /// None of the closed contacts may be closing. Nothing if no finite forces are consistent. `doubt` (m/s) is how
    /// much settle() changed the velocity when the last phase ended: a slip that had stopped may be off by as much.
    std::optional<Choice> choose(std::span<const Contact> closed, const State& state, double leeway, double doubt);

    /// The velocity with which a contact stays closed that was about to hop by no more than rounding, if there is one.
    [[nodiscard]] std::optional<Vec3> without_hop(std::span<const Contact> closed, const Choice& choice,
                                                  const State& state, double leeway) const;

    /// Events are armed just below zero, so a long series of them lets a gap sink. This takes that rounding back
    /// before it can add up, and says whether there was any.
    bool mend(std::span<const Contact> closed, State& state);

private:
    Response least_friction(Response holding, double tolerance);
    [[nodiscard]] Choice describe(const Response& response, const State& state, double scale) const;

    const Model& model_;
    std::int64_t& attempts_;
    std::vector<Constraint> constraints_;
};

}  // namespace linelab::solver
