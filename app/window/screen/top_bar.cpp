#include <array>
#include <numeric>

#include "widgets/menu.hpp"
#include "window/actions.hpp"
#include "window/screen/screen.hpp"

namespace linelab {
namespace {

constexpr std::array<std::string_view, 4> menus{"File", "Edit", "View", "Tools"};

bool is_available(App& app, const Action& action) {
    return action.available == nullptr || action.available(app);
}

void show_menu(App& app, std::string_view name) {
    for (const Action& action : app.actions) {
        if (action.group != name) continue;
        const bool checked = action.checked != nullptr && action.checked(app);
        if (menu_item(app.ui, action.label, {action.keys_text, checked, is_available(app, action)})) action.run(app);
    }
    if (name == "File") show_recent_files(app);
}

/// Every action by its group, in as many columns as there is room for.
void show_keys(App& app) {
    Ui& ui = app.ui;
    const Painter painter(ui);
    const auto columns = static_cast<std::size_t>(std::clamp(row_width(ui) / ui.px(280), 1.0, 3.0));
    const double line = ui.px(23);
    const Rect top = take_row(ui, 0);
    const double width = top.width() / static_cast<double>(columns);
    std::vector<double> heights(columns);
    auto column = heights.begin();
    std::string_view group;
    const auto next_row = [&](double height) {
        const Vec2 corner{width * static_cast<double>(column - heights.begin()),
                          std::exchange(*column, *column + height)};
        return Rect::at(top.min + corner + Vec2{ui.px(12), 0}, {width - ui.px(24), height});
    };
    for (const Action& action : app.actions) {
        if (action.keys_text.empty()) continue;
        if (std::exchange(group, action.group) != action.group) {
            column = std::ranges::min_element(heights);
            painter.text(next_row(1.6 * line).point(0, 0.6), group, {Ink::accent, type_size::small, Face::bold},
                         anchor::left);
        }
        const Rect row = next_row(line);
        painter.text(row.point(0, 0.5), action.label, small_text, anchor::left);
        painter.text(row.point(1, 0.5), action.keys_text, muted_text, anchor::right);
    }
    take_row(ui, std::ranges::max(heights));
    if (button(ui, "Close") || ui.take_key({SDLK_QUESTION}) || ui.take_key({SDLK_F1})) close_popup();
}

/// Takes its room from the right of `row`.
void show_menus(App& app, Rect& row) {
    Ui& ui = app.ui;
    std::vector<std::string_view> names(menus.begin(), menus.end());
    const std::string_view present = ui.presenting ? "Stop presenting" : "Present";
    names.insert(names.end(), {present, "?"});
    const auto width_of = [&](std::string_view name) {
        return text_size(ui, name, small_text).x + ui.px(row.width() > ui.px(1300) ? 26 : 15);
    };
    std::vector<double> widths(names.size());
    std::ranges::transform(names, widths.begin(), width_of);
    Rect room = row.cut_right(std::accumulate(widths.begin(), widths.end(), 0.0));
    for (std::size_t i = 0; i < names.size(); ++i) {
        const Rect box = room.cut_left(widths[i]);
        const bool pressed = button(ui, names[i], box, {ButtonLook::quiet});
        if (names[i] == present) {
            ui.presenting = ui.presenting != pressed;
        } else if (names[i] == "?") {
            if (pressed || ui.take_key({SDLK_QUESTION}) || ui.take_key({SDLK_F1})) open_popup(ui, "Keys");
            if (const Popup popup{ui, "Keys", 1100}) show_keys(app);
        } else {
            if (pressed) open_popup(ui, names[i]);
            if (const Popup popup{ui, names[i], box, 330}) show_menu(app, names[i]);
        }
    }
}

/// False, with nothing drawn, if they do not fit.
bool show_tabs(App& app, Rect row, double type) {
    Ui& ui = app.ui;
    double spare = row.width();
    for (const Tab& tab : app.tabs) spare -= text_size(ui, tab.lesson.title, {.size = type}).x;
    const double padding = std::min(ui.px(30), std::floor(spare / static_cast<double>(app.tabs.size())));
    if (padding < ui.px(13)) return false;
    for (std::size_t i = 0; i < app.tabs.size(); ++i) {
        const std::string& title = app.tabs[i].lesson.title;
        const ButtonLook look = i == app.current_tab ? ButtonLook::primary : ButtonLook::flat;
        const Rect box = row.cut_left(text_size(ui, title, {.size = type}).x + padding);
        if (button(ui, title, box, {.look = look, .text_size = type, .takes_focus = false})) app.current_tab = i;
    }
    return true;
}

/// Takes its room from the left of `row`.
void show_lesson_list(App& app, Rect& row) {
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
    row.cut_left(ui.px(8));
    if (ui.presenting) show_set_ups(app, row);
}

void take_shortcuts(App& app) {
    for (const Action& action : app.actions) {
        for (const KeyPress& key : action.keys) {
            if (app.ui.take_key(key) && is_available(app, action)) action.run(app);
        }
    }
    for (std::size_t i = 0; i < std::min<std::size_t>(app.tabs.size(), 10); ++i) {
        if (app.ui.take_key({SDLK_0 + static_cast<SDL_Keycode>((i + 1) % 10)})) app.current_tab = i;
    }
}

}  // namespace linelab
