#pragma once

#include "window/screen/top_bar.hpp"
#include "window/workspace/appearance.hpp"

namespace linelab {

/// Lays out the window for one pass, and applies the edits that are made in it. For a picture, the graph is tall.
ScreenLayout show_screen(Ui& ui, Workspace& workspace, Appearance& appearance, const Menus& menus, Vec2 size,
                         std::optional<PictureOf> picture_of);

/// The canvas and the panel alone.
void show_lesson(Ui& ui, Workspace& workspace, const Rect& stage, const Rect& panel);

void show_message(Ui& ui, const Rect& canvas);

}  // namespace linelab
