#pragma once

#include "geometry/polygon.hpp"
#include "physics/scene/scene.hpp"

namespace linelab {

/// What a view should show: the bodies, what they hang from with room to swing, and the walls and tracks around them,
/// without the far ends of a very long floor.
Bounds bounds_to_show(const Scene& scene);

}  // namespace linelab
