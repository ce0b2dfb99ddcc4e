#pragma once

#include "editing/scene_edits.hpp"
#include "lessons/lesson.hpp"

namespace linelab {

/// What the Sandbox remembers of the user's hands.
struct Workbench {
    std::optional<Part> selected;  ///< with none, the panel shows the scene's own settings
    std::optional<Part> pointed;
    bool draws_walls = false;
    std::optional<Vec2> wall_start;  ///< of the wall that is being drawn
    bool pen_was_down = false;
    std::optional<FreeStart> picked_up;  ///< how the dragged body was, before any wall on the way turned it
};

/// "Wall 3" or "Body 1": the handle that moves the whole part.
std::string handle_name(Part part);

/// Says so if the scene is full.
bool add_wall_or_explain(LessonFrame& frame, Segment place);

/// Handles for the part that is selected and the one under the pointer; or the pen that draws walls.
void edit_parts_on_canvas(LessonFrame& frame, Workbench& bench);

/// The rows for the selected part, or for the scene.
void edit_part_in_panel(LessonFrame& frame, std::optional<Part> part);

}  // namespace linelab
