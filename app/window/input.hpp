#pragma once

#include <SDL_events.h>

#include "window/app.hpp"

namespace linelab {

/// The pointer as the events so far tell it. After a slow frame, the real one is further on.
struct Pointer {
    Vec2 position{};
    bool down = false;
    std::optional<SDL_Event> waiting_release;
};

/// A press, the end of a drag and its release each get a frame, however fast they come. False if there were no events.
bool take_events(App& app, Pointer& pointer, std::vector<KeyPress>& keys);

}  // namespace linelab
