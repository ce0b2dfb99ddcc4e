#pragma once

#include "physics/scene/sample.hpp"
#include "widgets/canvas/canvas.hpp"

namespace linelab {

inline constexpr Ink spring_ink = Ink::distance;
inline constexpr Ink rope_ink = Ink::line;
inline constexpr Ink hinge_ink = Ink::impulse;

/// Its curves are true to a fraction of a pixel, however near the view is.
void draw_track(Canvas& canvas, const Track& track, const Stroke& stroke);

/// The springs, ropes and hinges. `samples` has one for each body.
void draw_attachments(Canvas& canvas, const Scene& scene, std::span<const Sample> samples);

/// A zigzag from end to end, `width` to each side.
std::vector<Vec2> coil_between(Vec2 from, Vec2 to, double width);

}  // namespace linelab
