#pragma once

#include "geometry/vec.hpp"

namespace linelab {

/// Where a body is and how it moves. Angles are in radians, counter-clockwise, and do not wrap.
struct State {
    Vec2 position{};  ///< of the centre of mass
    double angle = 0;
    Vec2 velocity{};
    double spin = 0;

    bool operator==(const State&) const = default;
};

}  // namespace linelab
