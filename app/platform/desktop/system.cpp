#include "platform/desktop/system.hpp"

#include <cstdlib>

#include <SDL.h>
#include <SDL_syswm.h>

#ifdef _WIN32
#include <commdlg.h>
#endif

namespace linelab {

#ifdef _WIN32
namespace {

// The narrow functions lose the letters that the system's code page lacks.
std::wstring wide(std::string_view text) {
    return path_from_utf8(text).native();
}

}  // namespace

std::optional<std::filesystem::path> system_file_dialog(SDL_Window* owner, const FileDialog& dialog) {
    constexpr DWORD longest_path = 32768;
    SDL_SysWMinfo window{};
    SDL_VERSION(&window.version);
    SDL_GetWindowWMInfo(owner, &window);
    const std::wstring title = wide(dialog.title);
    const std::wstring pattern = L"*" + wide(dialog.extension);
    const std::wstring filter = pattern + L'\0' + pattern + L'\0';
    const std::wstring folder = std::filesystem::path(dialog.folder).make_preferred().native();
    std::wstring name = wide(dialog.name);
    name.resize(longest_path);

    OPENFILENAMEW request{};
    request.lStructSize = sizeof request;
    request.hwndOwner = window.info.win.window;
    request.lpstrFilter = filter.c_str();
    request.lpstrFile = name.data();
    request.nMaxFile = longest_path;
    request.lpstrInitialDir = folder.c_str();
    request.lpstrTitle = title.c_str();
    request.lpstrDefExt = pattern.c_str() + 2;
    request.Flags = OFN_NOCHANGEDIR | OFN_HIDEREADONLY | (dialog.saves ? OFN_PATHMUSTEXIST : OFN_FILEMUSTEXIST);
    if ((dialog.saves ? GetSaveFileNameW : GetOpenFileNameW)(&request) == 0) return std::nullopt;
    return name.c_str();
}

std::filesystem::path path_in_variable(const char* name) {
    const wchar_t* const value = _wgetenv(wide(name).c_str());
    return value == nullptr ? L"" : value;
}
#else
std::optional<std::filesystem::path> system_file_dialog(SDL_Window* /*owner*/, const FileDialog& /*dialog*/) {
    return std::nullopt;
}

std::filesystem::path path_in_variable(const char* name) {
    const char* const value = std::getenv(name);
    return value == nullptr ? "" : value;
}
#endif

// On X11 with no screen saver on D-Bus, SDL suspends the server's own and never resumes it.
void allow_screen_saver([[maybe_unused]] SDL_Window* window) {
    SDL_EnableScreenSaver();
#ifdef SDL_VIDEO_DRIVER_X11
    SDL_SysWMinfo system{};
    SDL_VERSION(&system.version);
    if (SDL_GetWindowWMInfo(window, &system) == SDL_FALSE || system.subsystem != SDL_SYSWM_X11) return;
    const std::unique_ptr<void, void (*)(void*)> library(SDL_LoadObject("libXss.so.1"), SDL_UnloadObject);
    void* const suspend = library ? SDL_LoadFunction(library.get(), "XScreenSaverSuspend") : nullptr;
    if (suspend != nullptr) reinterpret_cast<void (*)(void*, int)>(suspend)(system.info.x11.display, 0);
#endif
}

}  // namespace linelab
