#include "platform/desktop/full_screen.hpp"

namespace linelab {
namespace {

void move_window(SDL_Window* window, const SDL_Rect& place) {
    SDL_SetWindowSize(window, place.w, place.h);
    SDL_SetWindowPosition(window, place.x, place.y);
}

}  // namespace

Windowed fill_screen(SDL_Window* window) {
    Windowed before{.maximized = (SDL_GetWindowFlags(window) & SDL_WINDOW_MAXIMIZED) != 0};
    SDL_GetWindowPosition(window, &before.place.x, &before.place.y);
    SDL_GetWindowSize(window, &before.place.w, &before.place.h);
    int title_bar = 0;
    SDL_GetWindowBordersSize(window, &title_bar, nullptr, nullptr, nullptr);
    before.managed = title_bar > 0;
    // With no window manager, as in a kiosk, nothing else would resize it.
    if (SDL_Rect screen; !before.managed && SDL_GetDisplayBounds(SDL_GetWindowDisplayIndex(window), &screen) == 0)
        move_window(window, screen);
    SDL_SetWindowFullscreen(window, SDL_WINDOW_FULLSCREEN_DESKTOP);
    return before;
}

void leave_full_screen(SDL_Window* window, const Windowed& before) {
    SDL_SetWindowFullscreen(window, 0);
    if (!before.managed) move_window(window, before.place);
    if (before.maximized) SDL_MaximizeWindow(window);
}

}  // namespace linelab
