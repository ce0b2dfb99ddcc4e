#pragma once

#include "physics/scene/scene.hpp"
#include "widgets/canvas/canvas.hpp"

namespace linelab {

/// What the walls and tracks are made of: a blue sheen beneath ice, and beneath any other a hatching that is the closer
/// the more it rubs.
void draw_surfaces(Canvas& canvas, const Scene& scene);

}  // namespace linelab
