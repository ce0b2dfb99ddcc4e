// The least that SDL2 and Dear ImGui can do: one line of text, in a window as large as linelab's.
#include <algorithm>

#include <SDL.h>
#include <imgui.h>

#include "platform/desktop/backends.hpp"

int main(int /*argc*/, char** /*argv*/) {
    namespace backends = linelab::imgui_versions;
    SDL_Rect screen{};
    if (SDL_Init(SDL_INIT_VIDEO) != 0 || SDL_GetDisplayUsableBounds(0, &screen) != 0) return 1;
    SDL_Window* const window = SDL_CreateWindow("empty", 0, 0, std::min(screen.w, screen.h * 2) * 86 / 100,
                                                screen.h * 86 / 100, SDL_WINDOW_RESIZABLE);
    SDL_Renderer* const renderer = SDL_CreateRenderer(window, -1, SDL_RENDERER_PRESENTVSYNC);
    ImGui::CreateContext();
    ImGui::GetIO().IniFilename = nullptr;
    backends::start_backends(window, renderer);
    ImGui::GetIO().Fonts->Build();
    for (SDL_Event event{}; event.type != SDL_QUIT; SDL_WaitEvent(&event)) {
        backends::begin_frame();
        ImGui::NewFrame();
        ImGui::GetForegroundDrawList()->AddText({20, 20}, IM_COL32_WHITE, "Hello");
        ImGui::Render();
        SDL_RenderClear(renderer);
        backends::draw_frame();
        SDL_RenderPresent(renderer);
    }
    SDL_Quit();
    return 0;
}
