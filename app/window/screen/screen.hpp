#pragma once

#include "window/app.hpp"

namespace linelab {

/// Lays out the whole window for one pass.
void show_screen(App& app, Vec2 size);

/// The lessons' tabs and the menus.
void show_top_bar(App& app, Rect box);

/// The "try this" buttons on one row, with a menu for those that do not fit.
void show_set_ups(App& app, Rect row);

/// The set-ups, and under them the document's title and notes. Takes its room from the top of `stage`.
void show_strip(App& app, Rect& stage);

/// The dialog "Gallery", once it has been opened.
void show_gallery(App& app);

/// Acts on the keys that no widget took.
void take_shortcuts(App& app);

}  // namespace linelab
