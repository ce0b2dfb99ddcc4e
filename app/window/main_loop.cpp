#include <chrono>
#include <thread>

#include <SDL.h>

#include "window/display.hpp"
#include "window/full_screen.hpp"
#include "window/imgui_versions.hpp"
#include "window/input.hpp"

namespace linelab {
namespace {

using Clock = std::chrono::steady_clock;
using Seconds = std::chrono::duration<double>;

bool is_minimized(SDL_Window* window) {
    return (SDL_GetWindowFlags(window) & SDL_WINDOW_MINIMIZED) != 0;
}

void show_title(SDL_Window* window, const Tab& tab) {
    const bool named = holds_work(tab) || !tab.session.origin().file.empty();
    const std::string title =
        named ? document_name(tab) + (holds_work(tab) ? " (unsaved)" : "") + " - linelab" : "linelab";
    if (title != SDL_GetWindowTitle(window)) SDL_SetWindowTitle(window, title.c_str());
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

}  // namespace

void run_main_loop(App& app, Display& display) {
    std::optional<Windowed> windowed;  // set while the window fills the screen
    Pointer pointer;
    Clock::time_point last_frame = Clock::now();
    while (!app.quitting) {
        std::vector<KeyPress> keys;
        const bool had_events = take_events(app, pointer, keys);
        if (app.quitting) break;
        if (app.desk.close_requested && is_minimized(display.window())) SDL_RestoreWindow(display.window());
        if (is_minimized(display.window()) && !app.desk.close_requested) {
            if (!had_events) SDL_WaitEvent(nullptr);
            continue;
        }
        FrameInput input = display.begin_frame();
        imgui_versions::correct_pointer(pointer.position, pointer.down);
        const Clock::time_point now = Clock::now();
        input.seconds = Seconds(now - std::exchange(last_frame, now)).count();
        input.keys = std::move(keys);
        input.free_drag = (SDL_GetModState() & (KMOD_SHIFT | KMOD_ALT)) != 0;
        app.frame(input);
        display.draw(input.density);
        display.present();
        display.save_requested_picture(input);
        show_title(display.window(), app.tab());

        if (app.ui.presenting && !windowed) windowed = fill_screen(display.window());
        if (!app.ui.presenting && windowed) leave_full_screen(display.window(), *std::exchange(windowed, {}));
        pace(display.window(), now);
        // One more frame follows any input, in which Dear ImGui settles the pointer's shape and the scroll bars.
        if (!had_events && !app.quitting) wait_for_event(app.ui.sleep_seconds);
    }
}

}  // namespace linelab
