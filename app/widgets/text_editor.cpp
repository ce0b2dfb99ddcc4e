#include "widgets/text_editor.hpp"

#include "platform/imgui_glue.hpp"
#include "text/text.hpp"
#include "widgets/layout.hpp"

namespace linelab {
namespace {

constexpr double padding = 8;

/// A line break from a file stays in the text, and is shown as a sign.
std::u32string shown_characters(const EditedLine& line) {
    std::u32string shown = line.characters();
    std::ranges::replace(shown, U'\n', U'¶');
    return shown;
}

/// Of each character from the first, and then of the end.
std::vector<double> offsets_of(Ui& ui, const std::u32string& shown) {
    ui.fonts.want(utf8_of(shown));
    const ImFont& font = *ui.fonts.font(small_text.face, small_text.size);
    const double scale = ui.px(small_text.size) / font.FontSize;
    std::vector<double> offsets{0};
    for (const char32_t character : shown) {
        const auto drawn = static_cast<ImWchar>(character > IM_UNICODE_CODEPOINT_MAX ? U'\uFFFD' : character);
        offsets.push_back(offsets.back() + scale * font.GetCharAdvance(drawn));
    }
    return offsets;
}

}  // namespace

void TextEditor::take_pointer(Ui& ui, const Rect& box) {
    const Interaction pointer = interact(ui, {"editor", "Text"}, box, false);
    if (pointer.hovered) ImGui::SetMouseCursor(ImGuiMouseCursor_TextInput);
    if (!pointer.held) return;
    const bool pressed = ImGui::IsMouseClicked(ImGuiMouseButton_Left);
    if (pressed) selecting_ = !ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left);
    if (!selecting_) return line_.select_all();
    const double x = pointer_position().x - box.min.x - ui.px(padding) + scroll_;
    const std::vector<double> offsets = offsets_of(ui, shown_characters(line_));
    const auto nearest = std::ranges::min_element(offsets, {}, [&](double offset) { return std::abs(offset - x); });
    line_.move_cursor(static_cast<std::size_t>(nearest - offsets.begin()), !pressed);
}

bool TextEditor::edit(Ui& ui, const Rect& box) {
    const std::u32string before = line_.characters();
    if (ui.field_text) line_ = EditedLine(*std::exchange(ui.field_text, {}));
    line_.insert(std::exchange(ui.text, {}));
    std::erase_if(ui.keys, [&](const KeyPress& press) { return line_.take_key(press, ui.platform); });
    take_pointer(ui, box);
    if (line_.characters() == before) return false;
    text_ = utf8_of(line_.characters());
    return true;
}

void TextEditor::draw(Ui& ui, const Rect& box) {
    const std::u32string shown = shown_characters(line_);
    const std::vector<double> offsets = offsets_of(ui, shown);
    const Rect inner = Rect::around(box.centre(), {box.width() - 2 * ui.px(padding), ui.px(small_text.size)});
    const double cursor = offsets[line_.cursor()];
    scroll_ = std::max({0.0, cursor - inner.width(), std::min({scroll_, cursor, offsets.back() - inner.width()})});
    const auto band = [&](double from, double to) {
        return Rect::at(inner.min + Vec2{std::round(from - scroll_), 0}, {to - from, inner.height()});
    };
    const Painter painter(ui);
    painter.box(box, Ink::card, 7);
    painter.frame(box, {Ink::accent, 2}, 7);
    painter.record(text_, box);
    const Rect sight = painter.clip();
    painter.push_clip({sight.nearest_to(inner.min - 2.0), sight.nearest_to(inner.max + 2.0)});
    const auto [from, to] = line_.selection();
    if (from < to) painter.box(band(offsets[from], offsets[to]), {Ink::accent, 0.3});
    painter.glyphs(band(0, 0).min, utf8_of(shown), small_text);
    painter.box(band(cursor, cursor + std::max(1.0, ui.px(1.2))), Ink::text);
    painter.pop_clip();
}

}  // namespace linelab
