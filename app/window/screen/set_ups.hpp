#pragma once

#include "window/workspace/tab.hpp"

namespace linelab {

struct SetUpActions {
    std::function<void(std::size_t)> choose;
    std::function<void()> empty_scene;
    std::function<void()> practise;
};

/// The "try this" buttons on one row, with a menu for those that do not fit.
void show_set_ups(Ui& ui, const Tab& tab, const SetUpActions& actions, Rect row);

/// The set-ups, and under them the document's title and note. While a question is posed, the note has no answer.
/// Takes its room from the top of `stage`.
void show_strip(Ui& ui, const Tab& tab, const Prediction& prediction, const SetUpActions& actions, bool is_posed,
                Rect& stage);

/// The dialog "gallery", once it has been opened. Returns the set-up that was chosen.
std::optional<std::size_t> show_gallery(Ui& ui, const Tab& tab);

}  // namespace linelab
