#pragma once

#include <cstdint>
#include <filesystem>
#include <limits>
#include <optional>
#include <string>
#include <vector>

#include <SDL_keycode.h>

#include "platform/mirror.hpp"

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

struct Finger {
    std::int64_t id = 0;
    Vec2 position{};
};

/// What the platform gives the app for one tick. The mouse goes straight to Dear ImGui.
struct FrameInput {
    Vec2 size{1600, 900};  ///< in screen points
    double density = 1;    ///< pixels per point
    /// Points per point of an ordinary screen. A page makes each of its pixels a point, to be sharp at any ratio.
    double magnification = 1;
    double seconds = 1.0 / 60;
    std::vector<KeyPress> keys;
    std::string text;        ///< what those keys typed
    bool free_drag = false;  ///< Shift or Alt is down
    Vec2 held_arrows{};      ///< the arrow keys that are down, as a step with y up
    bool visible = true;     ///< false while the window is minimised
    std::vector<std::filesystem::path> dropped;
    bool close_requested = false;
    bool terminated = false;  ///< the system is ending the program, and nobody can be asked

    std::vector<Finger> fingers;     ///< all that are on the screen; each landing and lifting gets a tick
    bool fingers_cancelled = false;  ///< they were not lifted: the system took them
    bool is_touch_screen = false;    ///< it is known before any touch that fingers are what points

    std::optional<std::string> field;  ///< all that the system's own text field now holds
    bool field_left = false;           ///< the user has gone from it
    std::optional<std::string> link;   ///< to follow; see files/link.hpp
    std::string notice;                ///< for the user, from the platform

    // For a screen reader
    bool wants_mirror = false;
    std::optional<WidgetId> focused;
    WidgetId pressed = 0;
};

/// The field that is being typed in.
struct OpenField {
    std::string label;
    std::string text;
    Rect box;
    bool is_as_opened = true;  ///< nothing has been typed yet, so all of it is selected
    bool has_lines = false;    ///< Enter starts another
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
    bool holds_work = false;  ///< which is in no file
    std::optional<OpenField> field;
    std::optional<Mirror> mirror;  ///< if it was wanted
};

}  // namespace linelab
