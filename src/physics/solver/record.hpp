#pragma once

#include <vector>

#include "physics/scene/sample.hpp"
#include "physics/solver/arc.hpp"
#include "physics/solver/support.hpp"

namespace linelab::solver {

/// What solving leaves behind.
struct Record {
    std::vector<Arc> arcs;
    std::vector<Support> supports{Support{}};  ///< the first is flight
    std::vector<Event> events;
    double end_time = 0;
    std::size_t fallback_steps = 0;
};

}  // namespace linelab::solver
