#pragma once

#include "editing/session.hpp"
#include "widgets/canvas/canvas.hpp"

namespace linelab {

// A ruler and a protractor. Their ends cling to the lesson's points, to bodies and to walls.

/// These take the instrument away, or lay it in the middle of the view.
void toggle_ruler(Tools& tools, const Camera& camera);
void toggle_protractor(Tools& tools, const Camera& camera);

/// Call after the lesson has made its handles.
void show_instruments(Canvas& canvas, const Session& session, Tools& tools);

}  // namespace linelab
