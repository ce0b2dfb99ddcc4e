// The "try this" buttons, and the strip above the canvas that holds them and the document's notes.
#include "widgets/menu.hpp"
#include "window/screen/screen.hpp"

namespace linelab {
namespace {

constexpr double strip_padding = 8;
constexpr double chip_height = 30;
constexpr double chip_spacing = 5;

double chip_width(Ui& ui, std::string_view name) {
    return text_size(ui, name, small_text).x + ui.px(20);
}

/// Takes its room from the left of `row`.
Rect next_chip(Ui& ui, std::string_view name, Rect& row) {
    const Rect box = row.cut_left(std::clamp(row.width(), 0.0, chip_width(ui, name)));
    row.cut_left(ui.px(chip_spacing));
    return box;
}

ButtonStyle chip_style(bool selected) {
    return {.look = selected ? ButtonLook::selected : ButtonLook::plain, .takes_focus = false};
}

/// How many get a button of their own, leaving room for a menu of the rest, which may bear any of their names.
std::size_t count_with_buttons(Ui& ui, std::span<const SetUp> set_ups, double room) {
    double all = 0;
    double menu = chip_width(ui, "More ▾");
    for (const SetUp& set_up : set_ups) {
        all += chip_width(ui, set_up.name) + ui.px(chip_spacing);
        menu = std::max(menu, chip_width(ui, set_up.name + " ▾"));
    }
    std::size_t count = set_ups.size();
    if (all <= room) return count;
    while (count > 0 && all + menu > room) all -= chip_width(ui, set_ups[--count].name) + ui.px(chip_spacing);
    return count;
}

/// The set-ups from `first` on.
void show_set_up_menu(App& app, std::size_t first, Rect row) {
    Ui& ui = app.ui;
    const Tab& tab = app.tab();
    const std::vector<SetUp>& set_ups = tab.lesson.set_ups;
    const bool holds_chosen = tab.set_up && *tab.set_up >= first;
    const std::string label = (holds_chosen ? set_ups[*tab.set_up].name : first == 0 ? "Try this" : "More") + " ▾";
    const Rect box = next_chip(ui, label, row);
    if (button(ui, label, box, chip_style(holds_chosen))) open_popup(ui, "Set-ups");
    const Popup popup{ui, "Set-ups", box, 260};
    for (std::size_t i = first; popup && i < set_ups.size(); ++i) {
        if (menu_item(ui, set_ups[i].name, {.checked = tab.set_up == i})) app.try_set_up(i);
    }
}

void show_gallery_buttons(App& app, Rect row) {
    Ui& ui = app.ui;
    const auto pressed = [&](std::string_view name) { return button(ui, name, next_chip(ui, name, row)); };
    if (pressed("Gallery of examples…")) open_popup(ui, "Gallery");
    if (!ui.presenting && pressed("Empty scene")) before_dropping(app, app.current_tab, [&app] { app.open({}); });
    show_gallery(app);
}

/// While the class predicts, notes end at their last question, since what follows is its answer.
std::string caption_of(const Ui& ui, const Scene& scene) {
    const std::string whole = scene.answer.empty() ? scene.notes : scene.notes + " " + scene.answer;
    const std::size_t question = ui.hides(Answer::verdict) ? whole.rfind('?') : std::string::npos;
    const std::string notes = question == std::string::npos ? whole : whole.substr(0, question + 1);
    return scene.title + (scene.title.empty() || notes.empty() ? "" : " — ") + notes;
}

}  // namespace

void show_set_ups(App& app, Rect row) {
    Ui& ui = app.ui;
    const Tab& tab = app.tab();
    if (tab.lesson.is_free_form) return show_gallery_buttons(app, row);
    const std::vector<SetUp>& set_ups = tab.lesson.set_ups;
    const std::size_t count = ui.presenting ? 0 : count_with_buttons(ui, set_ups, row.width());
    for (std::size_t i = 0; i < count; ++i) {
        const std::string& name = set_ups[i].name;
        if (button(ui, name, next_chip(ui, name, row), chip_style(tab.set_up == i))) app.try_set_up(i);
    }
    if (count < set_ups.size()) show_set_up_menu(app, count, row);
}

void show_strip(App& app, Rect& stage) {
    Ui& ui = app.ui;
    const bool has_buttons = !ui.presenting && !app.tab().lesson.set_ups.empty();
    const std::string caption = caption_of(ui, app.tab().session.document.scene);
    if (!has_buttons && caption.empty()) return;

    const double width = stage.width() - ui.px(28);
    const double padding = ui.px(strip_padding);
    const TextStyle style = ui.presenting ? TextStyle{} : small_text;
    const double buttons_height = has_buttons ? ui.px(chip_height) + padding : 0;
    const double caption_height = caption.empty() ? 0 : text_size(ui, caption, style, width).y + padding;
    const double height = padding + buttons_height + caption_height;
    const Rect box = stage.cut_top(std::min(height, std::round(stage.height() * 0.3)) + 1);
    const Region region(ui, "set-ups", box, {.scrolls = height > box.height()});
    const Vec2 corner = take_row(ui, height).min + Vec2{ui.px(16), padding};
    const Painter painter(ui);
    painter.box(Rect(box).cut_bottom(1), Ink::border);
    painter.text(corner + Vec2{0, buttons_height}, caption, style, anchor::top_left, width);
    if (!has_buttons) return;
    Rect row = Rect::at(corner, {width, ui.px(chip_height)});
    row.cut_left(painter.text(row.point(0, 0.5), "Try", muted_text, anchor::left).width() + ui.px(10));
    show_set_ups(app, row);
}

}  // namespace linelab
