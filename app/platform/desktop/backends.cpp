#include "platform/desktop/backends.hpp"

#include <SDL.h>

#include "platform/imgui_glue.hpp"
#include "platform/imgui_versions.hpp"

#if __has_include(<imgui_impl_sdl2.h>)
#include <imgui_impl_sdl2.h>
#include <imgui_impl_sdlrenderer2.h>
#define RENDERER_BACKEND(name) ImGui_ImplSDLRenderer2_##name
#else
#include <imgui_impl_sdl.h>
#include <imgui_impl_sdlrenderer.h>
#define RENDERER_BACKEND(name) ImGui_ImplSDLRenderer_##name
#endif

namespace linelab::imgui_versions {

void start_backends(SDL_Window* window, SDL_Renderer* renderer) {
#if HAS_INPUT_EVENTS
    ImGui_ImplSDL2_InitForSDLRenderer(window, renderer);
#else
    ImGui_ImplSDL2_InitForSDLRenderer(window);
#endif
    RENDERER_BACKEND(Init)(renderer);
}

void stop_backends() {
    RENDERER_BACKEND(Shutdown)();
    ImGui_ImplSDL2_Shutdown();
}

void pass_event(const SDL_Event& event) {
    ImGui_ImplSDL2_ProcessEvent(&event);
}

void begin_frame() {
    ImGui_ImplSDL2_NewFrame();
}

// The font atlas is the only texture. Its pixels are at hand only while they have yet to be uploaded.
void draw_frame() {
    ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
    if (atlas.TexPixelsAlpha8 != nullptr || atlas.TexID == nullptr) {
        RENDERER_BACKEND(DestroyFontsTexture)();
        RENDERER_BACKEND(CreateFontsTexture)();
        atlas.ClearTexData();
    }
    ImDrawData* const data = ImGui::GetDrawData();
    for (int list = 0; list < data->CmdListsCount; ++list) {
        for (ImDrawCmd& command : data->CmdLists[list]->CmdBuffer) command.TextureId = atlas.TexID;
    }
    data->FramebufferScale = {1, 1};  // the renderer has the scale, and a picture has none
    RENDERER_BACKEND(RenderDrawData)(data);
}

void correct_pointer(Vec2 position, bool down) {
    if (HAS_INPUT_EVENTS) return;
    inject_pointer(down || ImGui::IsMousePosValid() ? position : vec(ImGui::GetIO().MousePos), down);
}

}  // namespace linelab::imgui_versions
