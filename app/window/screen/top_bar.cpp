#include "window/screen/top_bar.hpp"

#include <array>

#include "files/paths.hpp"
#include "widgets/menu.hpp"

namespace linelab {
namespace {

constexpr std::array<WidgetName, 8> name_by_group{{{"file", "File"},
                                                   {"edit", "Edit"},
                                                   {"view", "View"},
                                                   {"tools", "Tools"},
                                                   {"time", "Time"},
                                                   {"controls", "Points and sliders"},
                                                   {"lessons", "Lessons"},
                                                   {"sandbox", "Sandbox"}}};

const WidgetName& name_of(Group group) {
    return name_by_group.at(static_cast<std::size_t>(group));
}

void show_recent_files(Ui& ui, const Menus& menus) {
    const std::vector<std::filesystem::path> recent = *menus.recent_files;  // opening one changes the list
    if (!recent.empty()) divider(ui);
    for (std::size_t i = 0; i < recent.size(); ++i) {
        const IdScope scope(i);
        const std::string folder = shortened(ui, utf8_of(parent_folder(recent[i]).filename()), muted_text, ui.px(100));
        if (menu_item(ui, {"recent", utf8_of(recent[i].filename())}, {.keys = folder})) menus.open_file(recent[i]);
    }
}

void show_menu(Ui& ui, const Menus& menus, Group group, const Rect& box) {
    const WidgetName& name = name_of(group);
    if (button(ui, name, box, {ButtonLook::quiet})) open_popup(ui, name.id);
    const Popup popup{ui, name.id, box, 330};
    for (std::size_t i = 0; popup && i < menus.actions.size(); ++i) {
        const Action& action = menus.actions[i];
        if (action.group != group) continue;
        const IdScope scope(i);
        const MenuItem item{action.keys_text, action.checked && action.checked(), action.is_available()};
        if (menu_item(ui, {"action", action.label}, item)) action.run();
    }
    if (popup && group == Group::file) show_recent_files(ui, menus);
}

/// Every action by its group, in as many columns as there is room for.
void show_keys(Ui& ui, std::span<const Action> actions) {
    const Painter painter(ui);
    const auto columns = static_cast<std::size_t>(std::clamp(row_width(ui) / ui.px(280), 1.0, 3.0));
    const double line = ui.px(23);
    const Rect top = take_row(ui, 0);
    const double width = top.width() / static_cast<double>(columns);
    std::vector<double> heights(columns);
    auto column = heights.begin();
    std::optional<Group> group;
    const auto next_row = [&](double height) {
        const Vec2 corner{width * static_cast<double>(column - heights.begin()),
                          std::exchange(*column, *column + height)};
        return Rect::at(top.min + corner + Vec2{ui.px(12), 0}, {width - ui.px(24), height});
    };
    for (const Action& action : actions) {
        if (action.keys_text.empty()) continue;
        if (std::exchange(group, action.group) != action.group) {
            column = std::ranges::min_element(heights);
            painter.text(next_row(1.6 * line).point(0, 0.6), name_of(action.group).label,
                         {Ink::accent, type_size::small, Face::bold}, anchor::left);
        }
        const Rect row = next_row(line);
        painter.text(row.point(0, 0.5), action.label, small_text, anchor::left);
        painter.text(row.point(1, 0.5), action.keys_text, muted_text, anchor::right);
    }
    take_row(ui, std::ranges::max(heights));
    if (button(ui, {"close", "Close"}) || ui.take_key({SDLK_QUESTION}) || ui.take_key({SDLK_F1})) close_popup();
}

/// Takes its room from the right of `row`.
void show_menus(Ui& ui, const Menus& menus, bool& presenting, Rect& row) {
    constexpr std::array groups{Group::file, Group::edit, Group::view, Group::tools};
    const WidgetName present{"present", presenting ? "Stop presenting" : "Present"};
    const WidgetName help{"keys", "?"};
    const double padding = ui.px(row.width() > ui.px(1300) ? 26 : 15);
    const auto width_of = [&](const WidgetName& name) {
        return std::max(text_size(ui, name.label, small_text).x + padding, ui.least_target);
    };
    double width = width_of(present) + width_of(help);
    for (const Group group : groups) width += width_of(name_of(group));
    Rect room = row.cut_right(width);
    for (const Group group : groups) show_menu(ui, menus, group, room.cut_left(width_of(name_of(group))));
    if (button(ui, present, room.cut_left(width_of(present)), {ButtonLook::quiet})) presenting = !presenting;
    if (button(ui, help, room, {ButtonLook::quiet}) || ui.take_key({SDLK_QUESTION}) || ui.take_key({SDLK_F1}))
        open_popup(ui, help.id);
    if (const Popup popup{ui, help.id, 1100}) show_keys(ui, menus.actions);
}

/// False, with nothing drawn, if they do not fit.
bool show_tabs(Ui& ui, Workspace& workspace, Rect row, double type) {
    const IdScope scope("tabs");
    double spare = row.width();
    for (const Tab& tab : workspace.tabs) spare -= text_size(ui, tab.lesson.title, {.size = type}).x;
    const double padding = std::min(ui.px(30), std::floor(spare / static_cast<double>(workspace.tabs.size())));
    if (padding < ui.px(13)) return false;
    for (std::size_t i = 0; i < workspace.tabs.size(); ++i) {
        const Lesson& lesson = workspace.tabs[i].lesson;
        const ButtonLook look = i == workspace.current() ? ButtonLook::primary : ButtonLook::flat;
        const Rect box = row.cut_left(text_size(ui, lesson.title, {.size = type}).x + padding);
        if (button(ui, {lesson.id, lesson.title}, box, {.look = look, .text_size = type, .takes_focus = false}))
            workspace.select(i);
        describe(ui, {.on = i == workspace.current()});
    }
    return true;
}

/// Takes its room from the left of `row`.
void show_lesson_list(Ui& ui, Workspace& workspace, Rect& row) {
    const Rect box = row.cut_left(ui.px(170));
    if (button(ui, {"lesson", workspace.tab().lesson.title + " ▾"}, box, {ButtonLook::primary, type_size::body}))
        open_popup(ui, "lessons");
    const Popup popup{ui, "lessons", box, 220};
    for (std::size_t i = 0; popup && i < workspace.tabs.size(); ++i) {
        const Lesson& lesson = workspace.tabs[i].lesson;
        if (menu_item(ui, {lesson.id, lesson.title}, {.checked = i == workspace.current()})) workspace.select(i);
    }
}

}  // namespace

void show_top_bar(Ui& ui, Workspace& workspace, const Menus& menus, bool& presenting, Rect box) {
    const Region region(ui, "top bar", box, {});
    Painter(ui).box(box.cut_bottom(1), Ink::border);
    Rect row = box.grown(-ui.px(ui.presenting ? 5 : 8));
    row.cut_left(ui.px(6));
    show_menus(ui, menus, presenting, row);
    if (ui.presenting ||
        !(show_tabs(ui, workspace, row, type_size::body) || show_tabs(ui, workspace, row, type_size::small)))
        show_lesson_list(ui, workspace, row);
    row.cut_left(ui.px(8));
    if (ui.presenting) show_set_ups(ui, workspace.tab(), menus.set_ups, row);
}

void take_shortcuts(Ui& ui, Workspace& workspace, std::span<const Action> actions, bool figure_only) {
    for (const Action& action : actions) {
        if (figure_only && action.group != Group::time && action.group != Group::view) continue;
        for (const KeyPress& key : action.keys) {
            if (ui.take_key(key, action.repeats) && action.is_available()) action.run();
        }
    }
    for (std::size_t i = 0, digit = 1; !figure_only && i < workspace.tabs.size() && digit <= 10; ++i) {
        if (!workspace.tabs[i].lesson.has_digit_key) continue;
        if (ui.take_key({SDLK_0 + static_cast<SDL_Keycode>(digit++ % 10)})) workspace.select(i);
    }
}

}  // namespace linelab
