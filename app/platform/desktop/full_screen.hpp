#pragma once

#include <SDL_video.h>

namespace linelab {

/// How the window stood before it filled the screen.
struct Windowed {
    SDL_Rect place{};
    bool maximized = false;
    bool managed = false;  ///< a window manager will put it back
};

Windowed fill_screen(SDL_Window* window);
void leave_full_screen(SDL_Window* window, const Windowed& before);

}  // namespace linelab
