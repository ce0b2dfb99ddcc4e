#pragma once

#include <memory>
#include <string>

#include "platform/platform.hpp"

namespace linelab {

/// One line of text with its cursor, selection and undo, which stb_textedit keeps. Dear ImGui's own editor holds only
/// 16-bit characters, and finds its shortcuts where a US keyboard has them.
class EditedLine {
public:
    /// It starts with all of the text selected.
    explicit EditedLine(std::string_view text, bool keeps_breaks = false);
    EditedLine(EditedLine&& other) noexcept;
    EditedLine& operator=(EditedLine&& other) noexcept;
    ~EditedLine();

    [[nodiscard]] const std::u32string& characters() const;
    [[nodiscard]] std::size_t cursor() const;
    [[nodiscard]] std::pair<std::size_t, std::size_t> selection() const;

    /// In place of the selection. Unless it keeps them, each line break becomes a space.
    void insert(std::string_view text);
    [[nodiscard]] bool keeps_breaks() const { return keeps_breaks_; }
    /// False for a key that edits nothing.
    bool take_key(const KeyPress& press, Platform& clipboard_owner);
    void move_cursor(std::size_t place, bool selects);
    void select_all();

    struct State;

private:
    std::unique_ptr<State> state_;
    bool keeps_breaks_;
};

}  // namespace linelab
