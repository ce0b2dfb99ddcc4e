#pragma once

#include "widgets/edited_line.hpp"

namespace linelab {

struct Ui;

/// The box in which a line is typed.
class TextEditor {
public:
    explicit TextEditor(std::string_view text = {}) : line_(text), text_(text) {}

    /// Until it is edited, the very bytes that it was given.
    [[nodiscard]] const std::string& text() const { return text_; }
    /// Takes what was typed, the keys that edit, and the pointer. True if the text changed.
    bool edit(Ui& ui, const Rect& box);
    void draw(Ui& ui, const Rect& box);

private:
    void take_pointer(Ui& ui, const Rect& box);

    EditedLine line_;
    std::string text_;
    double scroll_ = 0;
    bool selecting_ = false;
};

}  // namespace linelab
