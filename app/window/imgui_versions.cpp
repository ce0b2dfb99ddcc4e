#include "window/imgui_versions.hpp"

#include <array>

#include <SDL.h>

#include "widgets/imgui_glue.hpp"

#if __has_include(<imgui_impl_sdl2.h>)
#include <imgui_impl_sdl2.h>
#include <imgui_impl_sdlrenderer2.h>
#define RENDERER_BACKEND(name) ImGui_ImplSDLRenderer2_##name
#else
#include <imgui_impl_sdl.h>
#include <imgui_impl_sdlrenderer.h>
#define RENDERER_BACKEND(name) ImGui_ImplSDLRenderer_##name
#endif

#define HAS_INPUT_EVENTS (IMGUI_VERSION_NUM >= 18700)

namespace linelab::imgui_versions {
namespace {

/// The keys that Dear ImGui's text editor needs. Every other widget reads Ui::keys.
constexpr std::array<std::pair<SDL_Keycode, ImGuiKey>, 9> editing_keys{{{SDLK_LEFT, ImGuiKey_LeftArrow},
                                                                        {SDLK_RIGHT, ImGuiKey_RightArrow},
                                                                        {SDLK_HOME, ImGuiKey_Home},
                                                                        {SDLK_END, ImGuiKey_End},
                                                                        {SDLK_DELETE, ImGuiKey_Delete},
                                                                        {SDLK_BACKSPACE, ImGuiKey_Backspace},
                                                                        {SDLK_RETURN, ImGuiKey_Enter},
                                                                        {SDLK_ESCAPE, ImGuiKey_Escape},
                                                                        {SDLK_a, ImGuiKey_A}}};

}  // namespace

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

void upload_fonts() {
    RENDERER_BACKEND(DestroyFontsTexture)();
    RENDERER_BACKEND(CreateFontsTexture)();
    ImGui::GetIO().Fonts->ClearTexData();
}

void draw_frame() {
    RENDERER_BACKEND(RenderDrawData)(ImGui::GetDrawData());
}

#if HAS_INPUT_EVENTS

void correct_pointer(Vec2 /*position*/, bool /*down*/) {}

void prepare_injection() {
    ImGui::GetIO().ConfigInputTrickleEventQueue = false;
}

void inject_pointer(Vec2 position, bool down) {
    ImGui::GetIO().AddMousePosEvent(im(position).x, im(position).y);
    ImGui::GetIO().AddMouseButtonEvent(ImGuiMouseButton_Left, down);
}

void inject_wheel(double notches) {
    ImGui::GetIO().AddMouseWheelEvent(0, static_cast<float>(notches));
}

void inject_key(KeyPress press, bool down) {
    ImGui::GetIO().AddKeyEvent(ImGuiMod_Ctrl, down && press.ctrl);
    ImGui::GetIO().AddKeyEvent(ImGuiMod_Shift, down && press.shift);
    for (const auto& [code, key] : editing_keys) {
        if (code == press.key) ImGui::GetIO().AddKeyEvent(key, down);
    }
}

#else

void correct_pointer(Vec2 position, bool down) {
    inject_pointer(down || ImGui::IsMousePosValid() ? position : vec(ImGui::GetIO().MousePos), down);
}

void prepare_injection() {
    for (const auto& [code, key] : editing_keys) ImGui::GetIO().KeyMap[key] = key;
}

void inject_pointer(Vec2 position, bool down) {
    ImGui::GetIO().MousePos = im(position);
    ImGui::GetIO().MouseDown[ImGuiMouseButton_Left] = down;
}

void inject_wheel(double notches) {
    ImGui::GetIO().MouseWheel += static_cast<float>(notches);
}

void inject_key(KeyPress press, bool down) {
    ImGui::GetIO().KeyCtrl = down && press.ctrl;
    ImGui::GetIO().KeyShift = down && press.shift;
    for (const auto& [code, key] : editing_keys) {
        if (code == press.key) ImGui::GetIO().KeysDown[key] = down;
    }
}

#endif

}  // namespace linelab::imgui_versions
