#pragma once

#include "editing/recording.hpp"
#include "questions/topic.hpp"
#include "widgets/canvas/canvas.hpp"

namespace linelab {

// A textbook's figure: what is where, and no result. It shows no force that has to be found, and no number or texture
// that tells a friction, a mass or g.

struct PlainFigure {
    Sketch sketch;
    std::vector<Segment> gates;
    bool names_walls = false;
    std::string dragged;  ///< the sketch's point of this name has a handle, which draws it
};

/// That of a document, with the gates that these ask about.
PlainFigure figure_for(const Topic& topic, const Document& document, std::span<const Asked> asked);

/// What an automatic view of it shows.
Rect bounds_of(const Scene& scene, const PlainFigure& figure);

/// The recording must have been begun.
void draw_plain_figure(Canvas& canvas, const PlainFigure& figure, const Recording& recording, double time);

}  // namespace linelab
