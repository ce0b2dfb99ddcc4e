#include "widgets/field.hpp"

#include "platform/imgui_glue.hpp"

namespace linelab {
namespace {

enum class Typed { nothing, letters, enough_to_save, all, in_vain };

/// Call only while the field has the keyboard.
Typed take_typing(Ui& ui, const Rect& box) {
    Typing& typing = *ui.typing;
    typing.seen = true;
    typing.box = box;
    const bool changed = !ui.popup_is_open && typing.editor.edit(ui, box);
    typing.editor.draw(ui, box);
    if (ui.popup_is_open) return Typed::nothing;
    if (std::erase(ui.keys, KeyPress{SDLK_ESCAPE}) > 0) return Typed::in_vain;
    const auto enters = [](const KeyPress& press) { return press == KeyPress{SDLK_RETURN} && !press.repeated; };
    const auto leaves = [](const KeyPress& press) {
        return press.key == SDLK_TAB || (is_file_key(press) && press.key != SDLK_s);
    };
    const bool clicked_away = ImGui::IsMouseClicked(ImGuiMouseButton_Left) && !box.contains(pointer_position());
    if (std::erase_if(ui.keys, enters) > 0 || std::ranges::any_of(ui.keys, leaves) || clicked_away || typing.must_end)
        return Typed::all;
    if (std::ranges::any_of(ui.keys, is_file_key)) return Typed::enough_to_save;
    return changed ? Typed::letters : Typed::nothing;
}

void stop_typing(Ui& ui) {
    ui.typing.reset();
    ui.wants_another_pass = true;
}

}  // namespace

void start_typing(Ui& ui, WidgetId field, std::string_view text, std::string_view label) {
    // A field that is still open takes its text in this pass, or has lost the keyboard to this click already.
    if (!ui.typing)
        ui.typing.emplace(Typing{
            .field = field, .editor = TextEditor(text), .original = std::string(text), .label = std::string(label)});
}

std::optional<std::string> typed_text(Ui& ui, WidgetId field, const Rect& box) {
    if (!ui.is_typing_in(field)) return std::nullopt;
    const Typed typed = take_typing(ui, box);
    std::string text = ui.typing->editor.text();
    if (typed == Typed::all || typed == Typed::in_vain) stop_typing(ui);
    if (typed != Typed::all && typed != Typed::enough_to_save) return std::nullopt;
    return text;
}

bool text_field(Ui& ui, const WidgetName& name, std::string& text) {
    Rect box = take_row(ui, ui.target(30));
    const Painter painter(ui);
    painter.text(box.point(0, 0.5), name.label, {}, anchor::left);
    box.cut_left(std::max(ui.px(70), text_size(ui, name.label, {}).x + ui.px(10)));
    const WidgetId id = widget_id(name.id);
    if (ui.is_typing_in(id)) {
        ui.offer_focus(id);
    } else {
        const Interaction state = interact(ui, name, box);
        describe(ui, {.value = text});
        painter.plate(box, Ink::card, state.hovered ? Ink::accent : Ink::border);
        painter.text(box.point(0, 0.5) + Vec2{ui.px(8), 0}, shortened(ui, text, small_text, box.width() - ui.px(16)),
                     small_text, anchor::left);
        if (state.pressed) start_typing(ui, id, text, name.label);
        if (!ui.is_typing_in(id)) return false;
    }
    const Typed typed = take_typing(ui, box);
    if (typed == Typed::nothing) return false;
    std::string now = typed == Typed::in_vain ? ui.typing->original : ui.typing->editor.text();
    if (typed == Typed::all || typed == Typed::in_vain) stop_typing(ui);
    return std::exchange(text, now) != now;
}

}  // namespace linelab
