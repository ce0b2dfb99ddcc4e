#include "widgets/field.hpp"

#include "widgets/imgui_glue.hpp"

namespace linelab {
namespace {

/// Dear ImGui takes this many passes to hand a new editor the keyboard.
constexpr int passes_to_focus = 3;

/// Whoever presses Ctrl+S means to save what they have just typed too.
bool leaves_the_field(const KeyPress& press) {
    return press.key == SDLK_TAB || (press.ctrl && (press.key == SDLK_s || press.key == SDLK_o || press.key == SDLK_q));
}

/// True while the editor has the keyboard.
bool show_editor(Ui& ui, const Rect& box) {
    std::string& text = ui.typing.text;
    const ImVec2 cursor = ImGui::GetCursorScreenPos();
    ImGui::SetCursorScreenPos(im(box.min));
    ImGui::SetNextItemWidth(static_cast<float>(box.width()));
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, im({ui.px(8), (box.height() - ImGui::GetFontSize()) / 2}));
    ImGui::PushID(static_cast<int>(ui.typing.field));
    if (ui.typing.age == 0) {
        ImGui::SetWindowFocus();  // without it Dear ImGui 1.90.1 ignores the next line
        ImGui::SetKeyboardFocusHere();
    }
    text.resize(text.size() + 1024);  // room for what one frame can add
    ImGui::InputText("##editor", text.data(), text.size(), ImGuiInputTextFlags_AutoSelectAll);
    text.resize(text.find('\0'));
    const bool active = ImGui::IsItemActive();
    ImGui::PopID();
    ImGui::PopStyleVar();
    ImGui::SetCursorScreenPos(cursor);
    ImGui::Dummy({0, 0});  // a moved cursor must be followed by an item
    ImGui::SetCursorScreenPos(cursor);

    ui.fonts.want(text);
    const Painter painter(ui);
    painter.frame(box, {Ink::accent, 2}, 7);
    painter.record(text, box);
    return active;
}

}  // namespace

void start_typing(Ui& ui, WidgetId field, std::string text) {
    // A field that is still open takes its text in this pass, or has lost the keyboard to this click already.
    if (ui.typing.field != 0) return;
    ui.typing = {.field = field, .text = std::move(text), .seen = true};
}

void stop_typing(Ui& ui) {
    if (ui.typing.field != 0 && ImGui::GetInputTextState(ImGui::GetActiveID()) != nullptr) ImGui::ClearActiveID();
    ui.typing = {};
    ui.wants_another_pass = true;
}

std::optional<std::string> typed_text(Ui& ui, WidgetId field, const Rect& box) {
    if (ui.typing.field != field) return std::nullopt;
    ui.typing.seen = true;
    const bool active = show_editor(ui, box);
    const bool starting = !active && ui.typing.age < passes_to_focus;
    ui.typing.age = active ? passes_to_focus : ui.typing.age + 1;
    if (starting) ui.wants_another_pass = true;

    const bool dropped = std::erase(ui.keys, KeyPress{SDLK_ESCAPE}) > 0;
    const bool entered = std::erase(ui.keys, KeyPress{SDLK_RETURN}) > 0;
    const bool tabbed = std::ranges::any_of(ui.keys, leaves_the_field);
    const bool clicked_away = ImGui::IsMouseClicked(ImGuiMouseButton_Left) && !box.contains(pointer_position());
    if (!dropped && !entered && !tabbed && !clicked_away && (active || starting)) return std::nullopt;
    if (active) ImGui::ClearActiveID();
    std::string text = std::exchange(ui.typing, {}).text;
    if (dropped) return std::nullopt;
    return text;
}

bool text_field(Ui& ui, std::string_view name, const Rect& box, std::string& text) {
    const WidgetId id = widget_id(name);
    if (ui.typing.field == id) {
        ui.offer_focus(id);
    } else {
        const Touch state = touch(ui, name, box);
        const Painter painter(ui);
        painter.plate(box, Ink::card, state.hovered ? Ink::accent : Ink::border);
        painter.text(box.point(0, 0.5) + Vec2{ui.px(8), 0}, shortened(ui, text, small_text, box.width() - ui.px(16)),
                     small_text, anchor::left);
        if (state.pressed) start_typing(ui, id, text);
    }
    const auto typed = typed_text(ui, id, box);
    if (!typed || *typed == text) return false;
    text = *typed;
    return true;
}

bool text_field(Ui& ui, std::string_view label, std::string& text) {
    Rect row = take_row(ui, ui.px(30));
    Painter(ui).text(row.point(0, 0.5), label, {}, anchor::left);
    row.cut_left(std::max(ui.px(70), text_size(ui, label, {}).x + ui.px(10)));
    return text_field(ui, label, row, text);
}

}  // namespace linelab
