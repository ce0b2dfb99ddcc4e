#pragma once

#include <array>

#include "editing/session.hpp"
#include "widgets/canvas/canvas.hpp"

namespace linelab {

/// A ruler and a protractor. Their ends cling to the lesson's points, to bodies and to walls.
struct Instruments {
    std::optional<std::array<Vec2, 2>> ruler;
    std::optional<std::array<Vec2, 3>> protractor;  ///< the corner, then the two arms

    /// These take the instrument away, or lay it in the middle of the view.
    void toggle_ruler(const Camera& camera);
    void toggle_protractor(const Camera& camera);
};

/// Call after the lesson has made its handles.
void show_instruments(Canvas& canvas, const Session& session, Instruments& instruments);

}  // namespace linelab
