#pragma once

#include "window/workspace/workspace.hpp"

namespace linelab {

/// A tab for each group of lessons, which opens their pictures; a lesson on its own is a tab by itself. On a projector,
/// or where the tabs do not fit, one button opens them all. Takes its room from the left of `row`.
void show_lesson_tabs(Ui& ui, Workspace& workspace, Rect& row);

}  // namespace linelab
