#pragma once

#include "editing/scene_edits.hpp"
#include "lessons/shared/lesson.hpp"

namespace linelab {

/// What is selected, and what the pointer is in the middle of.
struct SandboxState {
    std::optional<Part> selected;  ///< with none, the panel shows the scene's own settings
    std::optional<Part> pointed;
    bool draws_walls = false;
    std::optional<Vec2> wall_start;  ///< of the wall that is being drawn
    bool pen_was_down = false;
    std::optional<FreeStart> picked_up;  ///< how the dragged body was, before any wall on the way turned it
};

/// Of the handle that moves the whole part.
std::string handle_id(Part part);
/// "Wall 3" or "Body 1".
std::string handle_label(Part part);

/// Says so if the scene is full.
bool add_wall_or_explain(const EditFrame& frame, Segment place);

/// Handles for the part that is selected and the one under the pointer; or the pen that draws walls.
void edit_parts_on_canvas(const EditFrame& frame, SandboxState& state);

/// The rows for the selected part, or for the scene.
void edit_part_in_panel(const EditFrame& frame, std::optional<Part> part);

}  // namespace linelab
