#include "window/input.hpp"

#include <SDL.h>

#include "window/imgui_versions.hpp"

namespace linelab {
namespace {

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

bool next_event(Pointer& pointer, SDL_Event& event) {
    if (!pointer.waiting_release) return SDL_PollEvent(&event) != 0;
    event = *std::exchange(pointer.waiting_release, {});
    return true;
}

}  // namespace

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

}  // namespace linelab
