#pragma once

#include "window/app.hpp"

namespace linelab {

/// Lays out the whole window for one pass.
void show_screen(App& app, Vec2 size);

/// The lessons' tabs and the menus.
void show_top_bar(App& app, Rect box);

/// The dialog "Gallery", once it has been opened.
void show_gallery(App& app);

/// Acts on the keys that no widget took.
void take_shortcuts(App& app);

}  // namespace linelab
