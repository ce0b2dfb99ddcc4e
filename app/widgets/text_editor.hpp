#pragma once

#include "platform/rect.hpp"
#include "widgets/edited_line.hpp"

namespace linelab {

struct Ui;

/// The box in which text is typed: one line that scrolls sideways, or several that wrap.
class TextEditor {
public:
    explicit TextEditor(std::string_view text = {}, bool wraps = false) : line_(text, wraps), text_(text) {}

    /// Until it is edited, the very bytes that it was given.
    [[nodiscard]] const std::string& text() const { return text_; }
    [[nodiscard]] bool wraps() const { return line_.keeps_breaks(); }
    /// As it was last drawn.
    [[nodiscard]] std::size_t row_count() const { return row_count_; }
    /// Takes what was typed, the keys that edit, and the pointer. True if the text changed.
    bool edit(Ui& ui, const Rect& box);
    void draw(Ui& ui, const Rect& box);

private:
    void take_pointer(Ui& ui, const Rect& box);
    bool take_row_key(Ui& ui, const Rect& box, const KeyPress& press);

    EditedLine line_;
    std::string text_;
    Vec2 scroll_{};
    std::size_t row_count_ = 1;
    bool selecting_ = false;
};

}  // namespace linelab
