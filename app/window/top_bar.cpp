#include <array>

#include "widgets/menu.hpp"
#include "window/screen.hpp"

namespace linelab {
namespace {

void show_edit_menu(App& app) {
    Session& session = app.tab().session;
    if (menu_item(app.ui, "Undo", {.keys = "Ctrl+Z", .enabled = session.can_undo()})) session.undo();
    if (menu_item(app.ui, "Redo", {.keys = "Ctrl+Y", .enabled = session.can_redo()})) session.redo();
    if (menu_item(app.ui, "Reset lesson", {.keys = "Ctrl+R"})) app.tab().reset();
}

void show_view_menu(App& app) {
    Ui& ui = app.ui;
    if (menu_item(ui, "Fit the view", {.keys = "F"})) app.tab().fit_view();
    if (menu_item(ui, "Dark theme", {.keys = "D", .checked = ui.theme == Theme::dark})) {
        ui.theme = ui.theme == Theme::dark ? Theme::light : Theme::dark;
    }
}

struct Menu {
    std::string_view name;
    void (*show)(App&);
};

constexpr std::array menus{
    Menu{"Edit", show_edit_menu},
    Menu{"View", show_view_menu},
};

/// Takes its room from the right of `row`.
void show_menus(App& app, Rect& row) {
    Ui& ui = app.ui;
    const auto width_of = [&](const Menu& menu) { return text_size(ui, menu.name, small_text).x + ui.px(20); };
    double total = 0;
    for (const Menu& menu : menus) total += width_of(menu);
    Rect room = row.cut_right(total);
    for (const Menu& menu : menus) {
        const Rect box = room.cut_left(width_of(menu));
        if (button(ui, menu.name, box, {ButtonLook::quiet})) open_popup(ui, menu.name);
        if (const Popup popup{ui, menu.name, box}) menu.show(app);
    }
}

/// False, with nothing drawn, if they do not fit.
bool show_tabs(App& app, Rect row, double type) {
    Ui& ui = app.ui;
    double spare = row.width();
    for (const Tab& tab : app.tabs) spare -= text_size(ui, tab.lesson.title, {.size = type}).x;
    const double padding = std::min(ui.px(30), std::floor(spare / static_cast<double>(app.tabs.size())));
    if (padding < ui.px(15)) return false;
    for (std::size_t i = 0; i < app.tabs.size(); ++i) {
        const std::string& title = app.tabs[i].lesson.title;
        const ButtonLook look = i == app.current_tab ? ButtonLook::primary : ButtonLook::flat;
        const Rect box = row.cut_left(text_size(ui, title, {.size = type}).x + padding);
        if (button(ui, title, box, {.look = look, .text_size = type, .takes_focus = false})) app.current_tab = i;
    }
    return true;
}

void show_lesson_list(App& app, Rect row) {
    Ui& ui = app.ui;
    const Rect box = row.cut_left(ui.px(170));
    if (button(ui, app.tab().lesson.title + " ▾", box, {ButtonLook::primary, type_size::body}))
        open_popup(ui, "Lessons");
    const Popup popup{ui, "Lessons", box, 220};
    for (std::size_t i = 0; popup && i < app.tabs.size(); ++i) {
        if (menu_item(ui, app.tabs[i].lesson.title, {.checked = i == app.current_tab})) app.current_tab = i;
    }
}

}  // namespace

void show_top_bar(App& app, Rect box) {
    Ui& ui = app.ui;
    const Region region(ui, "top bar", box, {});
    Painter(ui).box(box.cut_bottom(1), Ink::border);
    Rect row = box.grown(-ui.px(ui.presenting ? 5 : 8));
    row.cut_left(ui.px(6));
    show_menus(app, row);
    if (ui.presenting || !(show_tabs(app, row, type_size::body) || show_tabs(app, row, type_size::small))) {
        show_lesson_list(app, row);
    }
}

void take_shortcuts(App& app) {
    Ui& ui = app.ui;
    Tab& tab = app.tab();
    if (ui.take_key({SDLK_z, true})) tab.session.undo();
    if (ui.take_key({SDLK_y, true})) tab.session.redo();
    if (ui.take_key({SDLK_r, true})) tab.reset();
    const std::size_t next = tab.set_up ? *tab.set_up + 1 : 0;
    if (ui.take_key({SDLK_PAGEDOWN}) && next < tab.lesson.set_ups.size()) tab.load_set_up(next);
    if (ui.take_key({SDLK_f})) tab.fit_view();
    if (ui.take_key({SDLK_d})) ui.theme = ui.theme == Theme::dark ? Theme::light : Theme::dark;
}

}  // namespace linelab
