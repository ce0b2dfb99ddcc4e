#pragma once

#include "widgets/formula.hpp"
#include "widgets/layout.hpp"
#include "widgets/prediction.hpp"

namespace linelab {

// Widgets without a Rect take the next row of the current region. Those that edit a value return true when they do.

enum class ButtonLook { plain, selected, primary, flat, quiet };

struct ButtonStyle {
    ButtonLook look = ButtonLook::plain;
    double text_size = type_size::small;
    bool enabled = true;
    bool takes_focus = true;  ///< false for a button that has a key of its own
    std::string_view tip;
};

bool button(Ui& ui, const WidgetName& name, const Rect& box, const ButtonStyle& style = {});
bool button(Ui& ui, const WidgetName& name, const ButtonStyle& style = {});
/// A button with nothing written on it yet. Returns the colour to draw in as well.
std::pair<bool, Colour> blank_button(Ui& ui, const WidgetName& name, const Rect& box, const ButtonStyle& style);

/// A ×, known by its tip.
bool close_button(Ui& ui, std::string_view tip, const Rect& box);

/// Buttons side by side, on as many rows as they need. Returns the one pressed. With nothing `selected` they are
/// actions.
std::optional<std::size_t> choice(Ui& ui, std::string_view id, const std::vector<std::string_view>& options,
                                  std::optional<std::size_t> selected = {});

bool toggle(Ui& ui, const WidgetName& name, bool& on);

/// A heading that hides what follows it. True while it is open.
bool fold(Ui& ui, const WidgetName& name);

void heading(Ui& ui, std::string_view text);
void paragraph(Ui& ui, std::string_view text, const TextStyle& style = muted_text);
void divider(Ui& ui);
void gap(Ui& ui, double units = 4);

/// A name on the left and its value on the right.
void readout(Ui& ui, std::string_view name, const Formula& value);

/// The outcome in a word, on a coloured pill, and the reason for it. Predict mode hides both.
void verdict(Ui& ui, const Prediction& prediction, std::string_view word, Ink ink, const Formula& reason = {});

/// A bar between a name and a value.
struct Bar {
    std::string_view name;
    double from = 0;  ///< the filled part, in fractions of its length
    double to = 0;
    Colour colour;
    std::string value;
};

/// Rows of bars, in line with each other. The height of each is before Ui::scale.
void bars(Ui& ui, std::span<const Bar> rows, double height = 19);

/// A bar across the whole row, filled to `fraction`, whose right end is a limit with this name.
void gauge(Ui& ui, double fraction, Ink ink, const Formula& limit);

}  // namespace linelab
