#pragma once

#include <bitset>
#include <limits>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include <SDL_keycode.h>

#include "snippets.hpp"
#include "widgets/fonts.hpp"
#include "widgets/palette.hpp"
#include "widgets/rect.hpp"

namespace linelab {

struct KeyPress {
    SDL_Keycode key = SDLK_UNKNOWN;
    bool ctrl = false;
    bool shift = false;

    bool operator==(const KeyPress&) const = default;
};

/// What predict mode hides, in the order in which it is revealed.
enum class Answer { verdict, path, values, graphs };
inline constexpr std::size_t answer_count = 4;

/// What a frame put on the screen, for tests to read.
struct ScreenRecord {
    struct Entry {
        std::string text;
        Rect box;
        bool visible = true;  ///< false when scrolled out of sight
    };
    std::vector<Entry> texts;
    std::vector<Entry> controls;  ///< widgets and handles, by name
    std::vector<Entry> labels;    ///< the texts that the canvas placed
};

using WidgetId = unsigned;

/// Which widget the keyboard works.
struct Focus {
    WidgetId widget = 0;
    bool shown = false;           ///< the ring appears once the keyboard has been used
    bool just_moved = false;      ///< so that the widget can scroll into sight
    std::vector<WidgetId> order;  ///< for Tab, gathered anew by each pass
    bool order_closed = false;    ///< an open menu keeps Tab to itself
};

/// The one field that is being typed in.
struct Typing {
    WidgetId field = 0;
    std::string text;
    int age = 0;  ///< in passes
    bool seen = false;
};

/// What every widget needs: the look, this frame's keys, and the little that widgets remember.
struct Ui {
    Theme theme = Theme::light;
    double scale = 1;  ///< screen points per unit of layout
    bool presenting = false;
    std::bitset<answer_count> hidden_answers;
    std::size_t revealed_steps = 0;  ///< of Lesson::steps
    Language code_language = Language::cpp;
    Fonts fonts;

    double seconds = 0;                ///< how far to move what is animated; 0 in all but the first pass
    std::vector<KeyPress> keys;        ///< not yet taken by any widget
    std::vector<KeyPress> popup_keys;  ///< where they wait instead while a menu is open
    bool free_drag = false;            ///< Shift or Alt is down: no snapping
    Focus focus;
    Typing typing;
    std::map<std::string, bool, std::less<>> open_folds;
    double inset = 0;  ///< of rows, inside a card
    double dialog_height = 0;
    std::string message;  ///< shown until the next click or key

    bool drawing = true;  ///< false in a pass that only takes input, because another follows
    bool wants_another_pass = false;
    double sleep_seconds = std::numeric_limits<double>::infinity();
    ScreenRecord* record = nullptr;

    [[nodiscard]] double px(double units) const { return std::round(units * scale); }
    [[nodiscard]] bool hides(Answer answer) const { return hidden_answers[static_cast<std::size_t>(answer)]; }
    /// Whether one of the lesson's own steps is still to come. Revealing the values reveals them all.
    [[nodiscard]] bool hides_step(std::size_t step) const { return hides(Answer::values) && step >= revealed_steps; }
    void hide_answers() { hidden_answers.set(), revealed_steps = 0; }
    /// A result as the class may see it: "?" until the values are revealed.
    [[nodiscard]] std::string answer(std::string text) const { return hides(Answer::values) ? "?" : std::move(text); }

    /// Asks for a frame even if there is no input; 0 keeps an animation going.
    void wake_in(double delay) { sleep_seconds = std::min(sleep_seconds, delay); }

    /// True once for each press, and never while a field is being typed in.
    bool take_key(KeyPress press);
    /// The arrow keys pressed, as a step with y up. Shift makes it a tenth.
    Vec2 take_arrows();
    /// Puts a widget in the Tab order, and says whether it has the focus.
    bool offer_focus(WidgetId widget);

    void begin_pass();
    void end_pass();
};

}  // namespace linelab
