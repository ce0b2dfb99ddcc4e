#include "platform/desktop/events.hpp"

#include <algorithm>
#include <utility>

#include <SDL.h>

#include "files/paths.hpp"
#include "platform/desktop/backends.hpp"
#include "platform/keyboard.hpp"

namespace linelab {
namespace {

/// The text that a key typed comes straight after it.
std::string take_typed_text() {
    SDL_Event event{};
    SDL_PeepEvents(&event, 1, SDL_PEEKEVENT, SDL_KEYDOWN, SDL_TEXTINPUT);
    if (event.type != SDL_TEXTINPUT) return {};
    SDL_PeepEvents(&event, 1, SDL_GETEVENT, SDL_TEXTINPUT, SDL_TEXTINPUT);
    return event.text.text;
}

void add_key(FrameInput& input, const SDL_Keysym& key, const std::string& typed, bool repeated) {
    if (!is_shortcut(key)) input.text += typed;  // X11 types the sign of Ctrl+= as well
    if (auto press = key_press_of(key, typed)) {
        press->repeated = repeated;
        input.keys.push_back(*press);
    }
}

void add_event(FrameInput& input, const SDL_Event& event) {
    if (event.type == SDL_KEYDOWN) add_key(input, event.key.keysym, take_typed_text(), event.key.repeat != 0);
    if (event.type == SDL_TEXTINPUT) add_key(input, {}, event.text.text, false);  // from an input method
    if (event.type == SDL_QUIT) input.terminated = true;
    if (event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_CLOSE) input.close_requested = true;
    if (event.type == SDL_DROPFILE) input.dropped.push_back(path_from_utf8(event.drop.file));
    if (event.type == SDL_DROPFILE || event.type == SDL_DROPTEXT) SDL_free(event.drop.file);
}

bool is_button(const SDL_Event& event) {
    return event.type == SDL_MOUSEBUTTONDOWN || event.type == SDL_MOUSEBUTTONUP;
}

/// A laptop's touchpad has fingers too, but it moves the mouse.
bool is_finger_on_screen(const SDL_Event& event) {
    if (event.type != SDL_FINGERDOWN && event.type != SDL_FINGERUP && event.type != SDL_FINGERMOTION) return false;
    const SDL_TouchDeviceType device = SDL_GetTouchDeviceType(event.tfinger.touchId);
    return device != SDL_TOUCH_DEVICE_INDIRECT_ABSOLUTE && device != SDL_TOUCH_DEVICE_INDIRECT_RELATIVE;
}

}  // namespace

bool EventQueue::next(SDL_Event& event) {
    if (!waiting_) return SDL_PollEvent(&event) != 0;
    event = *std::exchange(waiting_, {});
    return true;
}

void EventQueue::follow_pointer(const SDL_Event& event) {
    if (event.type == SDL_MOUSEMOTION) pointer_ = {event.motion.x, event.motion.y};
    if (!is_button(event) || event.button.button != SDL_BUTTON_LEFT) return;
    pointer_ = {event.button.x, event.button.y};
    button_down_ = event.type == SDL_MOUSEBUTTONDOWN;
}

void EventQueue::follow_finger(const SDL_TouchFingerEvent& event) {
    if (event.type == SDL_FINGERDOWN && std::ranges::count(fingers_, event.fingerId, &Finger::id) == 0)
        fingers_.push_back({event.fingerId});
    const auto finger = std::ranges::find(fingers_, event.fingerId, &Finger::id);
    if (finger == fingers_.end()) return;
    int width = 0;
    int height = 0;
    SDL_GetWindowSize(SDL_GetWindowFromID(event.windowID), &width, &height);
    finger->position = Vec2{event.x, event.y} * Vec2{width, height};
    if (event.type == SDL_FINGERUP) fingers_.erase(finger);
}

bool EventQueue::take(FrameInput& input) {
    bool any = false;
    for (SDL_Event event; next(event);) {
        if (std::exchange(any, true) && (event.type == SDL_MOUSEBUTTONUP || event.type == SDL_FINGERUP)) {
            waiting_ = event;
            break;
        }
        const bool is_key = event.type >= SDL_KEYDOWN && event.type <= SDL_TEXTINPUT;
        if (!is_key) imgui_versions::pass_event(event);
        add_event(input, event);
        follow_pointer(event);
        if (is_finger_on_screen(event)) follow_finger(event.tfinger);
        if (is_button(event) || event.type == SDL_KEYDOWN || event.type == SDL_FINGERDOWN || event.type == SDL_FINGERUP)
            break;
    }
    input.fingers = fingers_;
    input.free_drag = (SDL_GetModState() & (KMOD_SHIFT | KMOD_ALT)) != 0;
    const Uint8* const down = SDL_GetKeyboardState(nullptr);
    input.held_arrows = {down[SDL_SCANCODE_RIGHT] - down[SDL_SCANCODE_LEFT],
                         down[SDL_SCANCODE_UP] - down[SDL_SCANCODE_DOWN]};
    return any;
}

void EventQueue::correct_pointer() const {
    imgui_versions::correct_pointer(pointer_, button_down_);
}

}  // namespace linelab
