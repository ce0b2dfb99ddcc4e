#pragma once

#include <cstdint>
#include <filesystem>
#include <limits>
#include <string>
#include <vector>

#include <SDL_keycode.h>

#include "geometry/vec.hpp"

namespace linelab {

/// A key as it would be named on a US keyboard, whatever the layout.
struct KeyPress {
    SDL_Keycode key = SDLK_UNKNOWN;
    bool ctrl = false;
    bool shift = false;
    bool repeated = false;  ///< by being held down

    bool operator==(const KeyPress& other) const {
        return key == other.key && ctrl == other.ctrl && shift == other.shift;
    }
};

/// What the platform gives the app for one tick. The pointer goes straight to Dear ImGui.
struct FrameInput {
    Vec2 size{1600, 900};  ///< in screen points
    double density = 1;    ///< pixels per point
    double seconds = 1.0 / 60;
    std::vector<KeyPress> keys;
    std::string text;        ///< what those keys typed
    bool free_drag = false;  ///< Shift or Alt is down
    Vec2 held_arrows{};      ///< the arrow keys that are down, as a step with y up
    bool visible = true;     ///< false while the window is minimised
    std::vector<std::filesystem::path> dropped;
    bool close_requested = false;
    bool terminated = false;  ///< the system is ending the program, and nobody can be asked
};

/// What the app wants of the platform after a tick.
struct FrameOutput {
    bool drawn = true;  ///< Dear ImGui's draw lists hold the screen
    std::uint32_t background = 0;
    std::string title;
    bool presenting = false;  ///< full screen, and no screen saver
    /// Until the next tick, if there is no input first.
    double sleep_seconds = std::numeric_limits<double>::infinity();
    bool quit = false;
};

}  // namespace linelab
