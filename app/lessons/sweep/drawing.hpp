#pragma once

#include "geometry/swept_frame.hpp"
#include "widgets/canvas/canvas.hpp"
#include "widgets/prediction.hpp"

namespace linelab {

/// Where the body was in the frames before this one, faintly.
void draw_earlier_frames(Canvas& canvas, const Flight& flight, int number);

/// The Sweep lesson's picture: the body in both frames and the walls, and the paths if the game `sweeps`.
void draw_swept_frame(Canvas& canvas, const Prediction& prediction, const SweptFrame& swept, bool sweeps);

}  // namespace linelab
