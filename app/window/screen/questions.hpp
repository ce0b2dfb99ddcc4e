#pragma once

#include "window/workspace/workspace.hpp"

// What can be asked of any scene with a body.
namespace linelab {

/// The buttons that ask, the readings and their gates, and "Find the value".
void ask_questions(const EditFrame& frame, Workspace& workspace);

void show_free_body(Ui& ui, Tab& tab, const Prediction& prediction, const Rect& box);

}  // namespace linelab
