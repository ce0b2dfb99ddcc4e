#pragma once

#include <optional>
#include <span>

#include "physics/solver/contact.hpp"
#include "physics/solver/equations.hpp"

/// Which contacts stick, slip or part. The same question decides forces (from accelerations) and impulses (from
/// velocities), for every shape.
namespace linelab::solver {

struct Constraint {
    const Contact* contact = nullptr;
    Drift offset;        ///< added to dot(opening, result) and dot(slipping, result)
    double kinetic = 0;  ///< µ while it slips
    double holding = 0;  ///< µ while it sticks
    int known_slip = 0;  ///< ±1 if it is slipping already, so that only the normal force is to be found
};

/// How a contact that bears load behaves.
struct Grip {
    bool sticks = false;  ///< friction is whatever stops the slip
    int slip = 0;         ///< ±1 along the tangent; 0 if it sticks, or is held still by other contacts
    double ratio = 0;     ///< friction / normal force, along the tangent, unless it sticks
};

struct Load {
    std::size_t index = 0;  ///< of the constraint
    Grip grip;
    double normal = 0;
    double friction = 0;  ///< along the tangent
};

struct Response {
    Vec3 result{};  ///< the acceleration, or the velocity afterwards
    Few<Load> loads;
};

inline double total_push(const Response& response) {
    double total = 0;
    for (const Load& load : response.loads) total += load.normal;
    return total;
}

/// Fills in the forces and the result for loads whose grips are given. False if they are not determined.
bool solve_loads(std::span<const Constraint> constraints, Vec3 free, Response& response);

struct CoulombProblem {
    std::span<const Constraint> constraints;
    Vec3 free{};  ///< the result if nothing touched
    double tolerance = 0;
    double most_push = HUGE_VAL;  ///< leave out answers whose normal forces add up to more
    bool must_push = false;       ///< leave out the answer in which no contact pushes
};

/// Prefers parting to pushing, sticking to slipping, and fewer contacts to more. Nothing if no choice is consistent.
/// Adds the number of choices tried to `attempts`.
std::optional<Response> solve_coulomb(const CoulombProblem& problem, std::int64_t& attempts);

}  // namespace linelab::solver
