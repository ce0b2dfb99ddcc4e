#pragma once

#include "widgets/layout.hpp"

namespace linelab {

/// Gives a field the keyboard, with `text` in it and selected.
void start_typing(Ui& ui, WidgetId field, std::string text);

/// Closes the editor, whose text is dropped.
void stop_typing(Ui& ui);

/// Shows the editor if this field has the keyboard. Returns the text on Enter, Tab, a click elsewhere or a key of the
/// File menu; Esc drops it.
std::optional<std::string> typed_text(Ui& ui, WidgetId field, const Rect& box);

/// One line of the user's own text.
bool text_field(Ui& ui, std::string_view name, const Rect& box, std::string& text);
/// The same as a row, with its name on the left.
bool text_field(Ui& ui, std::string_view label, std::string& text);

}  // namespace linelab
