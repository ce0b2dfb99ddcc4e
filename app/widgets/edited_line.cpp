#include "widgets/edited_line.hpp"

#include <algorithm>
#include <cstring>

#include "text/text.hpp"

#define STB_TEXTEDIT_CHARTYPE char32_t
#include <stb_textedit.h>

namespace linelab {

struct EditedLine::State {
    std::u32string characters;
    STB_TexteditState editing{};

    [[nodiscard]] int size() const { return static_cast<int>(characters.size()); }
};

namespace {

enum Command : int {
    left,
    right,
    word_left,
    word_right,
    start,
    end,
    erase_next,
    erase_last,
    undo,
    redo,
    up,
    down,
    page_up,
    page_down,
    text_start,
    text_end,
    with_shift = 0x100,
};

// Each character counts as one unit wide, so that a place in the line is an index.
void lay_out_row(StbTexteditRow* row, int size) {
    *row = {.x1 = static_cast<float>(size), .baseline_y_delta = 1, .ymax = 1, .num_chars = size};
}

#define STB_TEXTEDIT_STRING EditedLine::State
#define STB_TEXTEDIT_STRINGLEN(line) (line)->size()
#define STB_TEXTEDIT_LAYOUTROW(row, line, first) lay_out_row(row, (line)->size())
#define STB_TEXTEDIT_GETWIDTH(line, first, i) 1.0F
#define STB_TEXTEDIT_KEYTOTEXT(key) (-1)
#define STB_TEXTEDIT_GETCHAR(line, i) (line)->characters[static_cast<std::size_t>(i)]
#define STB_TEXTEDIT_NEWLINE U'\0'
#define STB_TEXTEDIT_IS_SPACE(character) ((character) == U' ')
#define STB_TEXTEDIT_DELETECHARS(line, i, count) (line)->characters.erase(i, count)
#define STB_TEXTEDIT_INSERTCHARS(line, i, added, count) ((line)->characters.insert(i, added, count), 1)
#define STB_TEXTEDIT_memmove std::memmove
#define STB_TEXTEDIT_K_SHIFT with_shift
#define STB_TEXTEDIT_K_LEFT left
#define STB_TEXTEDIT_K_RIGHT right
#define STB_TEXTEDIT_K_UP up
#define STB_TEXTEDIT_K_DOWN down
#define STB_TEXTEDIT_K_PGUP page_up
#define STB_TEXTEDIT_K_PGDOWN page_down
#define STB_TEXTEDIT_K_WORDLEFT word_left
#define STB_TEXTEDIT_K_WORDRIGHT word_right
#define STB_TEXTEDIT_K_LINESTART start
#define STB_TEXTEDIT_K_LINEEND end
#define STB_TEXTEDIT_K_TEXTSTART text_start
#define STB_TEXTEDIT_K_TEXTEND text_end
#define STB_TEXTEDIT_K_DELETE erase_next
#define STB_TEXTEDIT_K_BACKSPACE erase_last
#define STB_TEXTEDIT_K_UNDO undo
#define STB_TEXTEDIT_K_REDO redo
#define STB_TEXTEDIT_IMPLEMENTATION
#include <stb_textedit.h>

std::optional<int> command_for(const KeyPress& press) {
    const int shift = press.shift ? with_shift : 0;
    if (press.key == SDLK_LEFT) return (press.ctrl ? word_left : left) | shift;
    if (press.key == SDLK_RIGHT) return (press.ctrl ? word_right : right) | shift;
    if (press.key == SDLK_HOME) return start | shift;
    if (press.key == SDLK_END) return end | shift;
    if (press.key == SDLK_DELETE) return erase_next;
    if (press.key == SDLK_BACKSPACE) return erase_last;
    if (press.ctrl && press.key == SDLK_z) return press.shift ? redo : undo;
    if (press.ctrl && press.key == SDLK_y) return redo;
    return std::nullopt;
}

}  // namespace

EditedLine::EditedLine(std::string_view text, bool keeps_breaks)
    : state_(std::make_unique<State>(State{code_points_of(text)})), keeps_breaks_(keeps_breaks) {
    stb_textedit_initialize_state(&state_->editing, 1);
    select_all();
}

EditedLine::EditedLine(EditedLine&& other) noexcept = default;
EditedLine& EditedLine::operator=(EditedLine&& other) noexcept = default;
EditedLine::~EditedLine() = default;

const std::u32string& EditedLine::characters() const {
    return state_->characters;
}

std::size_t EditedLine::cursor() const {
    return static_cast<std::size_t>(std::min(state_->editing.cursor, state_->size()));
}

std::pair<std::size_t, std::size_t> EditedLine::selection() const {
    const auto [from, to] = std::minmax(state_->editing.select_start, state_->editing.select_end);
    return {std::min(from, state_->size()), std::min(to, state_->size())};
}

void EditedLine::select_all() {
    move_cursor(0, false);
    move_cursor(characters().size(), true);
}

void EditedLine::move_cursor(std::size_t place, bool selects) {
    (selects ? stb_textedit_drag : stb_textedit_click)(state_.get(), &state_->editing, static_cast<float>(place), 0);
}

void EditedLine::insert(std::string_view text) {
    std::u32string added = code_points_of(replaced(text, "\r\n", "\n"));
    const auto is_unwanted = [&](char32_t character) {
        return character == U'\n' ? !keeps_breaks_ : character < U' ' || character == U'\x7f';
    };
    std::ranges::replace_if(added, is_unwanted, U' ');
    if (!added.empty())
        stb_textedit_paste(state_.get(), &state_->editing, added.data(), static_cast<int>(added.size()));
}

bool EditedLine::take_key(const KeyPress& press, Platform& clipboard_owner) {
    const auto [from, to] = selection();
    const auto obey = [&](int command) { stb_textedit_key(state_.get(), &state_->editing, command); };
    if (const auto command = command_for(press)) {
        const bool erases_word = press.ctrl && from == to && (command == erase_last || command == erase_next);
        if (erases_word) obey((command == erase_last ? word_left : word_right) | with_shift);
        obey(*command);
    } else if (press == KeyPress{SDLK_a, true}) {
        select_all();
    } else if (press == KeyPress{SDLK_v, true} || press == KeyPress{SDLK_INSERT, false, true}) {
        const std::string pasted = clipboard_owner.clipboard();
        insert(std::string_view(pasted).substr(0, pasted.find_last_not_of("\r\n") + 1));
    } else if (press == KeyPress{SDLK_c, true} || press == KeyPress{SDLK_x, true}) {
        if (from < to)
            clipboard_owner.set_clipboard(utf8_of(std::u32string_view(characters()).substr(from, to - from)));
        if (press.key == SDLK_x) stb_textedit_cut(state_.get(), &state_->editing);
    } else {
        return false;
    }
    return true;
}

}  // namespace linelab
