#pragma once

#include "window/file_menu/autosave.hpp"
#include "window/file_menu/exports.hpp"
#include "window/file_menu/printing.hpp"
#include "window/file_menu/sharing.hpp"
#include "window/screen/action.hpp"

// The table of actions, in parts. Each keeps references to what it is given.
namespace linelab {

std::vector<Action> time_actions(Workspace& workspace);
std::vector<Action> editing_actions(Workspace& workspace, SceneFiles& files, Appearance& appearance);
std::vector<Action> lesson_actions(Workspace& workspace, Appearance& appearance, Focus& focus);
std::vector<Action> view_actions(Workspace& workspace, Appearance& appearance);
std::vector<Action> tool_actions(Ui& ui, Workspace& workspace);
std::vector<Action> teaching_actions(Workspace& workspace, SceneFiles& files, Callback add_slide);
std::vector<Action> file_actions(Ui& ui, Workspace& workspace, SceneFiles& files, Exports& exports, Printing& printing,
                                 Sharing& sharing, Autosave& autosave, Callback quit);

/// Takes out the keys that the system keeps for itself, and the actions that make no sense on it.
void fit_to_platform(std::vector<Action>& actions, const Platform& platform);

}  // namespace linelab
