#pragma once

#include "physics/scene/scene.hpp"

namespace linelab {

/// A lively box in a room of four walls.
Scene tumbling(double duration);
/// The same for an hour, so fast that the run has as many events as can be kept.
Scene rattling();
/// As many bodies as a scene may have, falling through as many walls.
Scene pegboard();

}  // namespace linelab
