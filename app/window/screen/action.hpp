#pragma once

#include <functional>

#include "widgets/ui.hpp"

namespace linelab {

/// The first five are also the menus.
enum class Group { file, edit, view, tools, teach, time, controls, lessons, sandbox };

/// Something that the user can do anywhere. One table of them makes the menus, the shortcuts and the list of keys.
struct Action {
    Group group;
    std::string_view label;
    std::string_view keys_text;
    std::vector<KeyPress> keys;
    std::function<void()> run;  ///< none for keys that are handled elsewhere, and only listed
    std::function<bool()> available;
    std::function<bool()> checked;
    Repeats repeats = Repeats::no;
    std::string_view button;  ///< its word, if it has a button in the top bar

    [[nodiscard]] bool is_available() const { return !available || available(); }
};

}  // namespace linelab
