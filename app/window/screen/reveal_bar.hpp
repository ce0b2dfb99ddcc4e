#pragma once

#include "window/workspace/workspace.hpp"

namespace linelab {

/// In predict mode, a button for each answer that is still hidden. Takes its room from the top of `stage`.
void show_reveal_bar(Ui& ui, Workspace& workspace, Rect& stage);

}  // namespace linelab
