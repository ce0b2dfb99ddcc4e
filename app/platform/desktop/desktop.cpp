#include "platform/desktop/desktop.hpp"

#include <chrono>
#include <thread>

#include <SDL.h>

#include "platform/desktop/events.hpp"
#include "platform/desktop/full_screen.hpp"
#include "platform/desktop/system.hpp"

namespace linelab {
namespace {

using Clock = std::chrono::steady_clock;
using Seconds = std::chrono::duration<double>;

bool is_minimized(SDL_Window* window) {
    return (SDL_GetWindowFlags(window) & SDL_WINDOW_MINIMIZED) != 0;
}

void wait_for_event(double seconds) {
    if (std::isinf(seconds)) {
        SDL_WaitEvent(nullptr);
    } else if (seconds > 0) {
        SDL_WaitEventTimeout(nullptr, static_cast<int>(std::ceil(seconds * 1000)));
    }
}

/// Where the driver does not wait for the screen's refresh, this keeps the loop from spinning.
void pace(SDL_Window* window, Clock::time_point frame_start) {
    SDL_DisplayMode mode{};
    SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window), &mode);
    std::this_thread::sleep_until(frame_start + Seconds(0.9 / std::max(60, mode.refresh_rate)));
}

/// `windowed` is set while the window fills the screen.
void set_presenting(SDL_Window* window, bool presenting, std::optional<Windowed>& windowed) {
    if (presenting == windowed.has_value()) return;
    if (presenting) {
        windowed = fill_screen(window);
        SDL_DisableScreenSaver();
    } else {
        leave_full_screen(window, *std::exchange(windowed, {}));
        allow_screen_saver(window);
    }
}

}  // namespace

void Desktop::run(const Tick& tick) {
    const Display display;
    display_ = &display;
    SDL_Window* const window = display.window();
    EventQueue events;
    std::optional<Windowed> windowed;
    for (Clock::time_point last_tick = Clock::now();;) {
        FrameInput input;
        const bool had_events = events.take(input);
        if (input.close_requested && is_minimized(window)) SDL_RestoreWindow(window);
        input.visible = input.close_requested || !is_minimized(window);
        display.begin_frame(input);
        events.correct_pointer();
        const Clock::time_point now = Clock::now();
        input.seconds = Seconds(now - std::exchange(last_tick, now)).count();

        const FrameOutput output = tick(input);
        if (output.quit) break;
        if (output.drawn) display.show(input.density, output.background);
        if (output.title != SDL_GetWindowTitle(window)) SDL_SetWindowTitle(window, output.title.c_str());
        set_presenting(window, output.presenting, windowed);
        pace(window, now);
        // One more frame follows any input, in which Dear ImGui settles the pointer's shape and the scroll bars.
        if (!had_events) wait_for_event(output.sleep_seconds);
    }
    display_ = nullptr;
}

Result<Picture> Desktop::paint(const Rect& area, std::uint32_t background) {
    return display_->paint(area, background);
}

bool Desktop::has_file_dialogs() const {
    return system_has_file_dialogs;
}

void Desktop::choose_file(const FileDialog& dialog, const FileChosen& chosen) {
    chosen(system_file_dialog(display_->window(), dialog));
}

std::optional<std::filesystem::path> Desktop::settings_folder() const {
    for (const auto& [variable, below] : {std::pair{"XDG_CONFIG_HOME", ""}, {"APPDATA", ""}, {"HOME", ".config"}}) {
        if (const auto folder = path_in_variable(variable); is_absolute_path(folder)) return folder / below / "linelab";
    }
    return std::nullopt;
}

std::filesystem::path Desktop::home_folder() const {
    for (const char* variable : {"USERPROFILE", "HOME"}) {
        if (auto folder = path_in_variable(variable); !folder.empty()) return folder;
    }
    return Platform::home_folder();
}

std::string Desktop::clipboard() const {
    const std::unique_ptr<char, void (*)(void*)> text(SDL_GetClipboardText(), SDL_free);
    return text ? text.get() : "";
}

void Desktop::set_clipboard(const std::string& text) {
    SDL_SetClipboardText(text.c_str());
}

// Beside the program on Windows, under share/ once it is installed, and under web/ where it was built.
Result<std::string> Desktop::blank_page() const {
    constexpr std::size_t most_bytes = 64 << 20;
    const std::unique_ptr<char, void (*)(void*)> folder(SDL_GetBasePath(), SDL_free);
    for (const char* name : {"linelab.html", "../share/linelab/linelab.html", "web/linelab.html"}) {
        if (auto page = read_file(path_from_utf8(folder ? folder.get() : "") / name, most_bytes)) return page;
    }
    return failure(
        "This copy of linelab has no linelab.html to put the scene in. The packages carry it; in a "
        "checkout, ./run web makes it.");
}

}  // namespace linelab
