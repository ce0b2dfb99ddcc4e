#pragma once

#include "window/app.hpp"

namespace linelab {

/// Something that the user can do anywhere. One table of them makes the menus, the shortcuts and the list of keys.
struct Action {
    std::string_view group;  ///< the menu that it is in, if there is one of this name
    std::string_view label;
    std::string_view keys_text;
    std::vector<KeyPress> keys;
    void (*run)(App&) = nullptr;  ///< none for keys that widgets handle, which are only listed
    bool (*available)(App&) = nullptr;
    bool (*checked)(App&) = nullptr;
};

std::vector<Action> all_actions();

}  // namespace linelab
