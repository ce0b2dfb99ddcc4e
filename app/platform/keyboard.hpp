#pragma once

#include <optional>
#include <string_view>

#include <SDL_keyboard.h>

#include "platform/input.hpp"

namespace linelab {

/// Whether the key goes with Ctrl or Cmd. AltGr, which Windows reports as Ctrl and Alt, types signs.
bool is_shortcut(const SDL_Keysym& key);

/// What a key means, on any layout. `typed` is the text that it gave, if any. A letter or a sign counts wherever the
/// layout has put it; a key that types nothing of use stands for the one in its place on a US keyboard.
std::optional<KeyPress> key_press_of(const SDL_Keysym& key, std::string_view typed);

}  // namespace linelab
