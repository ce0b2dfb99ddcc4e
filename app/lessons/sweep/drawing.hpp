#pragma once

#include "geometry/swept_frame.hpp"
#include "widgets/canvas/canvas.hpp"
#include "widgets/prediction.hpp"

namespace linelab {

/// The Sweep lesson's picture: the body in both frames and the walls, and the paths if the game `sweeps`.
void draw_swept_frame(Canvas& canvas, const Prediction& prediction, const SweptFrame& swept, bool sweeps);

}  // namespace linelab
