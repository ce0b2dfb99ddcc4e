#pragma once

#include "geometry/vec.hpp"

struct SDL_Renderer;
struct SDL_Window;
union SDL_Event;

/// Dear ImGui's SDL back ends, in either version.
namespace linelab::imgui_versions {

void start_backends(SDL_Window* window, SDL_Renderer* renderer);
void stop_backends();
void pass_event(const SDL_Event& event);
void begin_frame();
/// 1.86 polls the pointer. That runs ahead after a slow frame, and on X11 goes stale when a program moves the pointer.
void correct_pointer(Vec2 position, bool down);
void draw_frame();

}  // namespace linelab::imgui_versions
