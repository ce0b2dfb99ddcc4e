#pragma once

#include <string>

#include "physics/depths.hpp"
#include "physics/run.hpp"

namespace linelab {

/// The first law of mechanics that the runs of the scene's bodies break; empty if none. It sees only what any user of a
/// run sees, and shares no contact code with the solver. From the first time step on, it allows what those do.
std::string broken_law(const Scene& scene, std::span<const Run> runs);

inline std::string broken_law(const Scene& scene, const Run& run) {
    return broken_law(scene, {&run, 1});
}

/// The times at which laws are checked: evenly spread, and at and between events.
std::vector<double> times_to_check(const Run& run, std::size_t count = 150);

}  // namespace linelab
