#pragma once

#include "window/workspace/workspace.hpp"

namespace linelab {

/// The teacher's column: the words above the figure, its questions, and which numbers are varied or hidden.
void show_authoring(Ui& ui, Workspace& workspace, const Rect& box);

/// Adds a question to the document in front and opens that column, or says why not.
void add_question(Ui& ui, Workspace& workspace, Asked asked);

// variations.cpp

void variation_rows(Ui& ui, const Topic& topic, const Document& document, Assignment& assignment);

}  // namespace linelab
