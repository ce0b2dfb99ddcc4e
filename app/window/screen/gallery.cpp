// A lesson's set-ups as small pictures, for when there are too many for a row of buttons.
#include "widgets/menu.hpp"
#include "window/screen/set_ups.hpp"
#include "window/screen/thumbnail.hpp"

namespace linelab {
namespace {

bool show_card(Ui& ui, const Tab& tab, std::size_t index, Rect box) {
    const IdScope scope(index);
    const SetUp& set_up = tab.lesson.set_ups[index];
    const ButtonLook look = tab.set_up() == index ? ButtonLook::selected : ButtonLook::plain;
    const bool pressed = blank_button(ui, {"card", set_up.name}, box, {look}).first;
    const Rect caption = box.cut_bottom(ui.px(30));
    Painter(ui).text(caption.centre(), shortened(ui, set_up.name, small_text, caption.width()), small_text,
                     anchor::centre);
    Document document;
    set_up.change(document);
    draw_thumbnail(ui, document.scene, box.grown(-ui.px(8)));
    return pressed;
}

}  // namespace

std::optional<std::size_t> show_gallery(Ui& ui, const Tab& tab) {
    const Popup popup{ui, "gallery", 1120};
    if (!popup) return std::nullopt;
    dialog_title(ui, "Gallery");
    const double spacing = ui.px(6);
    const double columns = std::max(1.0, std::floor(row_width(ui) / ui.px(178)));
    Rect row;
    std::optional<std::size_t> chosen;
    for (std::size_t i = 0; i < tab.lesson.set_ups.size(); ++i) {
        if (i % static_cast<std::size_t>(columns) == 0) row = take_row(ui, ui.px(136));
        const Rect box = row.cut_left(std::floor((row_width(ui) + spacing) / columns - spacing));
        row.cut_left(spacing);
        if (show_card(ui, tab, i, box)) chosen = i;
    }
    if (chosen) close_popup();
    return chosen;
}

}  // namespace linelab
