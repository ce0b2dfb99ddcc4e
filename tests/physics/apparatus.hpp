#pragma once

#include <cstdint>
#include <functional>

#include "physics/run.hpp"

namespace linelab {

/// One body of any shape in a closed room, with tracks, ropes, springs, hinges, forces and drag.
struct Apparatus {
    Scene scene;
    /// For the room and each closed obstacle in it, how far a point is inside; negative if it is outside.
    std::vector<std::function<double(Vec2)>> enclosures;
};

/// Even seeds are on a half-metre grid, with turns in steps of 45°. In most, ropes start exactly taut and springs at
/// their natural length, and many bodies start on a join.
Apparatus random_apparatus(std::uint64_t seed);

/// How the body gets through a closed outline, which no overlap shows if it has no thickness; empty if it does not.
std::string crossing_of(const Apparatus& apparatus, const Run& run);

}  // namespace linelab
