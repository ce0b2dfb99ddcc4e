#include "widgets/screen_keyboard.hpp"

#include <array>
#include <span>

#include "platform/imgui_glue.hpp"
#include "widgets/painter.hpp"

namespace linelab {
namespace {

constexpr std::array<std::string_view, 4> rows{"1234567890-+", "qwertyuiop*/", "asdfghjkl^()", "zxcvbnm=?_,."};
constexpr std::array<std::string_view, 7> last_row{"Cancel", "Capitals", "Space", "←", "Erase", "Enter", "Done"};

std::optional<SDL_Keycode> key_named(std::string_view label) {
    if (label == "Cancel") return SDLK_ESCAPE;
    if (label == "←") return SDLK_LEFT;
    if (label == "Erase") return SDLK_BACKSPACE;
    if (label == "Enter") return SDLK_RETURN;
    return std::nullopt;
}

}  // namespace

void ScreenKeyboard::show(Ui& ui, bool wanted) {
    keys_.clear();
    if (!wanted || !ui.typing) return;
    const Vec2 window = vec(ImGui::GetIO().DisplaySize);
    const double pitch = std::min(ui.target(52), window.x / 12.5);
    const Vec2 size = pitch * Vec2{12, 5};
    // Within an arm's reach of the field, and not over it.
    const Rect& field = ui.typing->box;
    const bool fits_below = field.max.y + ui.px(8) + size.y <= window.y;
    const Vec2 corner{field.centre().x - size.x / 2,
                      fits_below ? field.max.y + ui.px(8) : field.min.y - ui.px(8) - size.y};
    box_ = Rect::at(Rect{{}, window - size}.grown(-pitch / 4).nearest_to(corner), size);

    Rect rest = box_;
    for (const std::string_view characters : rows) {
        Rect row = rest.cut_top(pitch);
        for (const char character : characters) {
            const bool is_raised = capitals_ && character >= 'a' && character <= 'z';
            keys_.push_back({{is_raised ? static_cast<char>(character - 'a' + 'A') : character}, row.cut_left(pitch)});
        }
    }
    // Where Enter begins a new line, another key must end the typing.
    const auto labels = std::span(last_row).first(last_row.size() - (ui.typing->editor.wraps() ? 0 : 1));
    for (const std::string_view label : labels)
        keys_.push_back({std::string(label), rest.cut_left(size.x / static_cast<double>(labels.size()))});

    const Painter painter(ui, ImGui::GetForegroundDrawList());
    painter.plate(box_.grown(ui.px(3)), Ink::panel, Ink::axis, 10);
    for (const Key& key : keys_) {
        const bool stands_out = key.label == labels.back() || (capitals_ && key.label == "Capitals");
        painter.plate(key.box.grown(-ui.px(3)), stands_out ? Ink::accent : Ink::card);
        painter.text(key.box.centre(), key.label, {stands_out ? Ink::on_accent : Ink::text}, anchor::centre);
    }
}

bool ScreenKeyboard::press(Ui& ui, Vec2 point) {
    const auto key = std::ranges::find_if(keys_, [&](const Key& each) { return each.box.contains(point); });
    if (key == keys_.end()) return false;
    if (key->label == "Capitals") {
        capitals_ = !capitals_;
    } else if (key->label == "Done") {
        if (ui.typing) ui.typing->must_end = true;
    } else if (const auto code = key_named(key->label)) {
        ui.keys.push_back({*code});
    } else {
        ui.text += key->label == "Space" ? " " : key->label;
    }
    return true;
}

}  // namespace linelab
