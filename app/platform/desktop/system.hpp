#pragma once

#include "platform/platform.hpp"

struct SDL_Window;

// What SDL leaves to each system.
namespace linelab {

#ifdef _WIN32
inline constexpr bool system_has_file_dialogs = true;
#else
inline constexpr bool system_has_file_dialogs = false;
#endif

/// Waits for the user. Nothing if they cancel.
std::optional<std::filesystem::path> system_file_dialog(SDL_Window* owner, const FileDialog& dialog);

/// After SDL_DisableScreenSaver().
void allow_screen_saver(SDL_Window* window);

/// The value of an environment variable; empty if it is not set.
std::filesystem::path path_in_variable(const char* name);

}  // namespace linelab
