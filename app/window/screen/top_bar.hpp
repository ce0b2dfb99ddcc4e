#pragma once

#include "window/screen/action.hpp"
#include "window/screen/set_ups.hpp"
#include "window/workspace/workspace.hpp"

namespace linelab {

/// What the menus and the buttons above the canvas offer. Whatever may drop work goes through these, which ask first.
struct Menus {
    std::vector<Action> actions;
    const std::vector<std::filesystem::path>* recent_files = nullptr;
    std::function<void(const std::filesystem::path&)> open_file;
    SetUpActions set_ups;
    std::function<void()> add_slide;
    std::function<void()> export_trials;
};

/// The lessons' tabs and the menus.
void show_top_bar(Ui& ui, Workspace& workspace, const Menus& menus, bool& presenting, Rect box);

/// Acts on the keys that no widget took. A figure has no menus, so it has no keys that lead away from its scene.
void take_shortcuts(Ui& ui, Workspace& workspace, std::span<const Action> actions, bool figure_only);

}  // namespace linelab
