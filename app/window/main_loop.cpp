#include <chrono>
#include <thread>

#include <SDL.h>

#include "window/display.hpp"
#include "window/imgui_versions.hpp"

namespace linelab {
namespace {

using Clock = std::chrono::steady_clock;
using Seconds = std::chrono::duration<double>;

bool is_shortcut(unsigned modifiers) {
    return (modifiers & (KMOD_CTRL | KMOD_GUI)) != 0 && (modifiers & KMOD_ALT) == 0;
}

std::optional<KeyPress> key_of(const SDL_Event& event) {
    // Signs are read as text, since each keyboard layout puts them on other keys.
    if (event.type == SDL_TEXTINPUT) {
        const char sign = event.text.text[0] == '=' ? '+' : event.text.text[0];
        if (std::string_view("?+-[],.0123456789").find(sign) == std::string_view::npos) return std::nullopt;
        return KeyPress{sign};
    }
    if (event.type != SDL_KEYDOWN) return std::nullopt;
    const SDL_Keysym pressed = event.key.keysym;
    const bool ctrl = is_shortcut(pressed.mod);
    if (!ctrl && pressed.sym > SDLK_SPACE && pressed.sym < SDLK_a) return std::nullopt;
    if (pressed.scancode >= SDL_SCANCODE_LCTRL && pressed.scancode <= SDL_SCANCODE_RGUI) return std::nullopt;
    SDL_Keycode key = pressed.sym == SDLK_KP_ENTER ? SDLK_RETURN : pressed.sym;
    // On a layout without Latin letters, the key in the letter's usual place stands in.
    if (key > SDLK_DELETE && pressed.scancode <= SDL_SCANCODE_Z) key = SDLK_a + (pressed.scancode - SDL_SCANCODE_A);
    return KeyPress{key, ctrl, (pressed.mod & KMOD_SHIFT) != 0};
}

void take_window_event(App& app, const SDL_Event& event) {
    if (event.type == SDL_QUIT) leave_without_asking(app);
    if (event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_CLOSE) app.desk.close_requested = true;
    if (event.type == SDL_DROPFILE) app.desk.dropped.push_back(path_from_utf8(event.drop.file));
    if (event.type == SDL_DROPFILE || event.type == SDL_DROPTEXT) SDL_free(event.drop.file);
}

bool is_minimized(SDL_Window* window) {
    return (SDL_GetWindowFlags(window) & SDL_WINDOW_MINIMIZED) != 0;
}

void show_title(SDL_Window* window, const Tab& tab) {
    const bool named = holds_work(tab) || !tab.session.origin().file.empty();
    const std::string title =
        named ? document_name(tab) + (holds_work(tab) ? " (unsaved)" : "") + " - linelab" : "linelab";
    if (title != SDL_GetWindowTitle(window)) SDL_SetWindowTitle(window, title.c_str());
}

/// The pointer as the events so far tell it. After a slow frame, the real one is further on.
struct Pointer {
    Vec2 position{};
    bool down = false;
    std::optional<SDL_Event> waiting_release;
};

bool next_event(Pointer& pointer, SDL_Event& event) {
    if (!pointer.waiting_release) return SDL_PollEvent(&event) != 0;
    event = *std::exchange(pointer.waiting_release, {});
    return true;
}

/// A press, the end of a drag and its release each get a frame, however fast they come. False if there were no events.
bool take_events(App& app, Pointer& pointer, std::vector<KeyPress>& keys) {
    bool any = false;
    for (SDL_Event event; next_event(pointer, event);) {
        if (std::exchange(any, true) && event.type == SDL_MOUSEBUTTONUP) {
            pointer.waiting_release = event;
            break;
        }
        imgui_versions::pass_event(event);
        take_window_event(app, event);
        if (const auto key = key_of(event)) keys.push_back(*key);
        if (event.type == SDL_MOUSEMOTION) pointer.position = {event.motion.x, event.motion.y};
        const bool button = event.type == SDL_MOUSEBUTTONDOWN || event.type == SDL_MOUSEBUTTONUP;
        if (button && event.button.button == SDL_BUTTON_LEFT) {
            pointer = {{event.button.x, event.button.y}, event.type == SDL_MOUSEBUTTONDOWN};
        }
        // X11 types the sign of Ctrl+= as well, which would zoom the canvas.
        if (event.type == SDL_KEYDOWN && is_shortcut(event.key.keysym.mod)) SDL_FlushEvent(SDL_TEXTINPUT);
        if (button || event.type == SDL_KEYDOWN) break;
    }
    return any;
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

/// How the window stood before it filled the screen.
struct Windowed {
    SDL_Rect place{};
    bool maximized = false;
};

void move_window(SDL_Window* window, const SDL_Rect& place) {
    SDL_SetWindowSize(window, place.w, place.h);
    SDL_SetWindowPosition(window, place.x, place.y);
}

Windowed fill_screen(SDL_Window* window) {
    Windowed before{.maximized = (SDL_GetWindowFlags(window) & SDL_WINDOW_MAXIMIZED) != 0};
    SDL_GetWindowPosition(window, &before.place.x, &before.place.y);
    SDL_GetWindowSize(window, &before.place.w, &before.place.h);
    // With no window manager, as in a kiosk, nothing else would resize it.
    if (SDL_Rect screen; SDL_GetDisplayBounds(SDL_GetWindowDisplayIndex(window), &screen) == 0)
        move_window(window, screen);
    SDL_SetWindowFullscreen(window, SDL_WINDOW_FULLSCREEN_DESKTOP);
    return before;
}

void leave_full_screen(SDL_Window* window, const Windowed& before) {
    SDL_SetWindowFullscreen(window, 0);
    move_window(window, before.place);
    if (before.maximized) SDL_MaximizeWindow(window);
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
