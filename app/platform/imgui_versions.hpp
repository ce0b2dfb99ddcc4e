#pragma once

#include "platform/imgui_glue.hpp"

#define HAS_INPUT_EVENTS (IMGUI_VERSION_NUM >= 18700)

/// Input that no back end gives, for Dear ImGui 1.86 (Debian 12) and 1.90 (Debian 13).
namespace linelab::imgui_versions {

#if HAS_INPUT_EVENTS

inline void prepare_injection() {
    ImGui::GetIO().ConfigInputTrickleEventQueue = false;
}

inline void inject_pointer(Vec2 position, bool down) {
    ImGui::GetIO().AddMousePosEvent(im(position).x, im(position).y);
    ImGui::GetIO().AddMouseButtonEvent(ImGuiMouseButton_Left, down);
}

inline void inject_right_button(bool down) {
    ImGui::GetIO().AddMouseButtonEvent(ImGuiMouseButton_Right, down);
}

inline void inject_wheel(double notches) {
    ImGui::GetIO().AddMouseWheelEvent(0, static_cast<float>(notches));
}

#else

inline void prepare_injection() {}

inline void inject_pointer(Vec2 position, bool down) {
    ImGui::GetIO().MousePos = im(position);
    ImGui::GetIO().MouseDown[ImGuiMouseButton_Left] = down;
}

inline void inject_right_button(bool down) {
    ImGui::GetIO().MouseDown[ImGuiMouseButton_Right] = down;
}

inline void inject_wheel(double notches) {
    ImGui::GetIO().MouseWheel += static_cast<float>(notches);
}

#endif

}  // namespace linelab::imgui_versions
