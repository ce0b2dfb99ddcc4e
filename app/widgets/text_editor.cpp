#include "widgets/text_editor.hpp"

#include <algorithm>
#include <span>
#include "platform/imgui_glue.hpp"
#include "text/text.hpp"
#include "widgets/layout.hpp"

namespace linelab {
namespace {

constexpr double padding = 8;

/// Where each character of a text is, in a box of some width.
struct Layout {
    std::u32string shown;
    std::vector<double> offsets{0};    ///< of each character from the first, and then of the end
    std::vector<std::size_t> rows{0};  ///< the first character of each

    [[nodiscard]] std::size_t row_of(std::size_t place) const {
        return static_cast<std::size_t>(std::ranges::upper_bound(rows, place) - rows.begin()) - 1;
    }
    /// Before the break or the space that ends it.
    [[nodiscard]] std::size_t end_of(std::size_t row) const {
        return row + 1 < rows.size() ? rows[row + 1] - 1 : shown.size();
    }
    [[nodiscard]] double x_of(std::size_t place) const { return offsets[place] - offsets[rows[row_of(place)]]; }
    [[nodiscard]] std::size_t place_at(double x, double row) const {
        const auto whole = static_cast<std::size_t>(std::clamp(row, 0.0, static_cast<double>(rows.size() - 1)));
        const auto within = std::span(offsets).subspan(rows[whole], end_of(whole) - rows[whole] + 1);
        const auto nearest =
            std::ranges::min_element(within, {}, [&](double offset) { return std::abs(offset - within[0] - x); });
        return rows[whole] + static_cast<std::size_t>(nearest - within.begin());
    }
};

/// In one line, a break from a file stays in the text, and is shown as a sign.
Layout layout_of(Ui& ui, const EditedLine& line, const Rect& box) {
    Layout layout{line.characters()};
    std::ranges::replace(layout.shown, U'\n', line.keeps_breaks() ? U' ' : U'¶');
    ui.fonts.want(utf8_of(layout.shown));
    const ImFont& font = *ui.fonts.font(small_text.face, small_text.size);
    const double scale = ui.px(small_text.size) / font.FontSize;
    const double width = box.width() - 2 * ui.px(padding);
    std::size_t word = 0;
    for (std::size_t i = 0; i < layout.shown.size(); ++i) {
        const char32_t character = layout.shown[i];
        const auto drawn = static_cast<ImWchar>(character > IM_UNICODE_CODEPOINT_MAX ? U'\uFFFD' : character);
        layout.offsets.push_back(layout.offsets.back() + scale * font.GetCharAdvance(drawn));
        if (!line.keeps_breaks()) continue;
        const std::size_t first = layout.rows.back();
        if (character == U' ') word = i + 1;
        if (line.characters()[i] == U'\n') layout.rows.push_back(i + 1);
        if (character != U' ' && i > first && layout.offsets[i + 1] - layout.offsets[first] > width)
            layout.rows.push_back(word > first ? word : i);
    }
    return layout;
}

Rect inner_of(const Ui& ui, const Rect& box, bool wraps) {
    return Rect::around(
        box.centre(), {box.width() - 2 * ui.px(padding), wraps ? box.height() - 2 * ui.px(6) : ui.px(small_text.size)});
}

}  // namespace

void TextEditor::take_pointer(Ui& ui, const Rect& box) {
    const Interaction pointer = interact(ui, {"editor", "Text"}, box, false);
    if (pointer.hovered) ImGui::SetMouseCursor(ImGuiMouseCursor_TextInput);
    if (!pointer.held) return;
    const bool pressed = ImGui::IsMouseClicked(ImGuiMouseButton_Left);
    if (pressed) selecting_ = !ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left);
    if (!selecting_) return line_.select_all();
    const Vec2 point = pointer_position() - inner_of(ui, box, wraps()).min + scroll_;
    line_.move_cursor(layout_of(ui, line_, box).place_at(point.x, point.y / ui.px(small_text.size)), !pressed);
}

bool TextEditor::take_row_key(Ui& ui, const Rect& box, const KeyPress& press) {
    if (!wraps() || press.ctrl) return false;
    if (press.key == SDLK_RETURN) {
        line_.insert("\n");
        return true;
    }
    const double step = press.key == SDLK_UP ? -1 : press.key == SDLK_DOWN ? 1 : 0;
    if (step == 0) return false;
    const Layout layout = layout_of(ui, line_, box);
    const auto row = static_cast<double>(layout.row_of(line_.cursor()));
    line_.move_cursor(layout.place_at(layout.x_of(line_.cursor()), row + step), press.shift);
    return true;
}

bool TextEditor::edit(Ui& ui, const Rect& box) {
    const std::u32string before = line_.characters();
    if (ui.field_text) line_ = EditedLine(*std::exchange(ui.field_text, {}), wraps());
    line_.insert(std::exchange(ui.text, {}));
    std::erase_if(ui.keys, [&](const KeyPress& press) {
        return take_row_key(ui, box, press) || line_.take_key(press, ui.platform);
    });
    take_pointer(ui, box);
    if (line_.characters() == before) return false;
    text_ = utf8_of(line_.characters());
    return true;
}

void TextEditor::draw(Ui& ui, const Rect& box) {
    const Layout layout = layout_of(ui, line_, box);
    const Rect inner = inner_of(ui, box, wraps());
    const double pitch = ui.px(small_text.size);
    const auto top_of = [&](std::size_t row) { return pitch * static_cast<double>(row); };
    if (std::exchange(row_count_, layout.rows.size()) != layout.rows.size()) ui.wants_another_pass = true;
    const Vec2 cursor{layout.x_of(line_.cursor()), top_of(layout.row_of(line_.cursor()))};
    const Vec2 whole{wraps() ? 0 : layout.offsets.back(), top_of(row_count_)};
    scroll_ = max(max(Vec2{}, cursor + Vec2{0, pitch} - inner.size()), min(min(scroll_, cursor), whole - inner.size()));
    if (wraps()) scroll_.x = 0;
    const auto band = [&](Vec2 corner, double width) {
        return Rect::at(inner.min + glm::round(corner - scroll_), {width, pitch});
    };
    const Painter painter(ui);
    painter.box(box, Ink::card, 7);
    painter.frame(box, {Ink::accent, 2}, 7);
    painter.record(text_, box);
    const Rect sight = painter.clip();
    painter.push_clip({sight.nearest_to(inner.min - 2.0), sight.nearest_to(inner.max + 2.0)});
    const auto [from, to] = line_.selection();
    for (auto row = static_cast<std::size_t>(scroll_.y / pitch);
         row < row_count_ && top_of(row) < scroll_.y + inner.height(); ++row) {
        const std::size_t first = layout.rows[row];
        const std::size_t last = row + 1 < row_count_ ? layout.rows[row + 1] : layout.shown.size();
        const auto x_of = [&](std::size_t place) {
            return layout.offsets[std::clamp(place, first, last)] - layout.offsets[first];
        };
        if (x_of(from) < x_of(to))
            painter.box(band({x_of(from), top_of(row)}, x_of(to) - x_of(from)), {Ink::accent, 0.3});
        painter.glyphs(band({0, top_of(row)}, 0).min,
                       utf8_of(std::u32string_view(layout.shown).substr(first, last - first)), small_text);
    }
    painter.box(band(cursor, std::max(1.0, ui.px(1.2))), Ink::text);
    painter.pop_clip();
}

}  // namespace linelab
