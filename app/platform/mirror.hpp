#pragma once

#include <optional>
#include <string>
#include <vector>

#include "platform/rect.hpp"

namespace linelab {

using WidgetId = unsigned;

enum class Role { button, toggle, fold, menu_item, slider, point, picture, text };

/// What a screen reader says of a control, beside its name.
struct Description {
    Role role = Role::button;
    std::string value;       ///< if empty, whatever is written on it
    std::optional<bool> on;  ///< switched on, open, ticked or chosen
    bool enabled = true;
    double fraction = 0;  ///< of a slider's track
};

/// The screen in words.
struct Mirror {
    struct Item {
        WidgetId widget = 0;  ///< 0 for a text
        std::string name;
        Rect box;
        Description description;
    };

    std::vector<Item> items;  ///< of the menu or the dialog alone, if one is open
    bool is_popup = false;
    WidgetId focus = 0;
    std::string headline;
    std::string message;
};

}  // namespace linelab
