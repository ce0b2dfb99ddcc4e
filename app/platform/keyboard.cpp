#include "platform/keyboard.hpp"

#include <array>

namespace linelab {
namespace {

std::optional<SDL_Keycode> sign_of(SDL_Keycode character) {
    if (character == '=') return SDLK_PLUS;
    const bool is_sign =
        character > 0 && character < SDLK_DELETE &&
        std::string_view("?+-[],.0123456789").find(static_cast<char>(character)) != std::string_view::npos;
    return is_sign ? std::optional(character) : std::nullopt;
}

bool is_letter(SDL_Keycode key) {
    return key >= SDLK_a && key <= SDLK_z;
}

bool is_in_digit_row(SDL_Scancode place) {
    return place >= SDL_SCANCODE_1 && place <= SDL_SCANCODE_0;
}

/// Nothing for a place that types no letter, and no sign that is a shortcut.
std::optional<SDL_Keycode> us_key_at(SDL_Scancode place) {
    constexpr std::array<std::pair<SDL_Scancode, SDL_Keycode>, 6> signs{{{SDL_SCANCODE_MINUS, SDLK_MINUS},
                                                                         {SDL_SCANCODE_EQUALS, SDLK_PLUS},
                                                                         {SDL_SCANCODE_LEFTBRACKET, SDLK_LEFTBRACKET},
                                                                         {SDL_SCANCODE_RIGHTBRACKET, SDLK_RIGHTBRACKET},
                                                                         {SDL_SCANCODE_COMMA, SDLK_COMMA},
                                                                         {SDL_SCANCODE_PERIOD, SDLK_PERIOD}}};
    if (place >= SDL_SCANCODE_A && place <= SDL_SCANCODE_Z) return SDLK_a + (place - SDL_SCANCODE_A);
    if (is_in_digit_row(place)) return SDLK_0 + (place - SDL_SCANCODE_1 + 1) % 10;
    for (const auto& [sign_place, sign] : signs) {
        if (sign_place == place) return sign;
    }
    return std::nullopt;
}

/// With Ctrl the only signs in use are + and −, whether or not the layout needs Shift for them.
std::optional<KeyPress> shortcut_sign(const SDL_Keysym& key) {
    // French keyboards have − on the 6, and Czech ones + on the 1, but SDL names those keys by their digits.
    if (key.sym == SDLK_KP_MINUS || key.scancode == SDL_SCANCODE_6) return KeyPress{SDLK_MINUS, true};
    if (key.sym == SDLK_KP_PLUS || key.scancode == SDL_SCANCODE_1) return KeyPress{SDLK_PLUS, true};
    const auto sign = sign_of(key.sym);
    return sign ? std::optional(KeyPress{*sign, true}) : std::nullopt;
}

}  // namespace

bool is_shortcut(const SDL_Keysym& key) {
    return (key.mod & (KMOD_CTRL | KMOD_GUI)) != 0 && (key.mod & KMOD_ALT) == 0;
}

std::optional<KeyPress> key_press_of(const SDL_Keysym& key, std::string_view typed) {
    if (key.scancode >= SDL_SCANCODE_LCTRL && key.scancode <= SDL_SCANCODE_RGUI) return std::nullopt;
    const bool ctrl = is_shortcut(key);
    const bool shift = (key.mod & KMOD_SHIFT) != 0;
    const bool plain = !ctrl && !shift && (key.mod & (KMOD_ALT | KMOD_MODE)) == 0;
    const std::optional<SDL_Keycode> in_place = us_key_at(key.scancode);
    if (plain && is_in_digit_row(key.scancode)) return KeyPress{*in_place};
    if (const auto sign = typed.size() == 1 && !ctrl ? sign_of(typed[0]) : std::nullopt) return KeyPress{*sign};
    if (const auto sign = ctrl ? shortcut_sign(key) : std::nullopt) return sign;
    if (key.sym == SDLK_KP_ENTER) return KeyPress{SDLK_RETURN, ctrl, shift};
    // Only a letter of another script stands for a Latin one: the French comma is no M.
    const bool stands_in = in_place && !is_letter(key.sym) && (!is_letter(*in_place) || key.sym > SDLK_DELETE);
    return KeyPress{stands_in ? *in_place : key.sym, ctrl, shift};
}

}  // namespace linelab
