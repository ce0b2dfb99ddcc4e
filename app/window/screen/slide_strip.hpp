#pragma once

#include "window/workspace/workspace.hpp"

namespace linelab {

/// Takes its room from the top of `screen`, if there are slides: their pictures while they are edited, and otherwise
/// one row that steps through them. `add` makes a slide of what is in front.
void show_slide_strip(Ui& ui, Workspace& workspace, const std::function<void()>& add, Rect& screen);

/// "◀ 2 / 5 ▶", from the left of `row`.
void show_slide_steps(Ui& ui, Workspace& workspace, Rect& row);

}  // namespace linelab
