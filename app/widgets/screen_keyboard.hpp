#pragma once

#include "widgets/ui.hpp"

namespace linelab {

/// Keys to touch while a field is open, for a whiteboard. They lie over everything, and the pointer never reaches them.
class ScreenKeyboard {
public:
    void show(Ui& ui, bool wanted);
    /// Types the key at this point. False if the keyboard is not there.
    bool press(Ui& ui, Vec2 point);

private:
    struct Key {
        std::string label;
        Rect box;
    };

    Rect box_;
    std::vector<Key> keys_;  ///< none while it is hidden
    bool capitals_ = false;
};

}  // namespace linelab
