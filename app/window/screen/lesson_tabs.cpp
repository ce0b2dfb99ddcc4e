#include "window/screen/lesson_tabs.hpp"

#include "widgets/menu.hpp"

namespace linelab {
namespace {

constexpr Vec2 card_size{117, 100};
constexpr double card_spacing = 6;

/// The tabs from `first` up to `end`.
struct TabGroup {
    std::size_t first = 0;
    std::size_t end = 0;
};

std::vector<TabGroup> groups_of(const Workspace& workspace) {
    std::vector<TabGroup> groups;
    for (std::size_t i = 0; i < workspace.tabs.size(); ++i) {
        const std::string& group = workspace.tabs[i].lesson.group;
        if (i == 0 || group.empty() || group != workspace.tabs[i - 1].lesson.group) groups.push_back({i});
        groups.back().end = i + 1;
    }
    return groups;
}

void show_card(Ui& ui, Workspace& workspace, std::size_t tab, Rect box) {
    const Lesson& lesson = workspace.tabs[tab].lesson;
    const ButtonLook look = tab == workspace.current() ? ButtonLook::selected : ButtonLook::plain;
    if (blank_button(ui, {lesson.id, lesson.title}, box, {look}).first) {
        workspace.select(tab);
        close_popup();
        ui.wants_another_pass = true;
    }
    const Painter painter(ui);
    painter.text(box.cut_bottom(ui.px(30)).centre(), lesson.title, small_text, anchor::centre);
    if (const auto digit = workspace.digit_of(tab))
        painter.text(box.point(1, 0) + Vec2{-ui.px(7), ui.px(3)}, std::to_string(*digit), muted_text, {1, 0});
    if (lesson.picture != nullptr) lesson.picture(painter, box.grown(-ui.px(7)));
}

/// Several groups are each under their name, with the lessons that have none first.
void show_cards(Ui& ui, Workspace& workspace, std::span<const TabGroup> groups) {
    Rect row;
    const auto add = [&](const TabGroup& group) {
        for (std::size_t tab = group.first; tab < group.end; ++tab) {
            if (row.width() < ui.px(0.8 * card_size.x)) row = take_row(ui, ui.px(card_size.y));
            show_card(ui, workspace, tab, row.cut_left(std::min(row.width(), ui.px(card_size.x))));
            row.cut_left(ui.px(card_spacing));
        }
    };
    const auto name_of = [&](const TabGroup& group) { return workspace.tabs[group.first].lesson.group; };
    for (const TabGroup& group : groups) {
        if (name_of(group).empty()) add(group);
    }
    for (const TabGroup& group : groups) {
        if (name_of(group).empty()) continue;
        if (groups.size() > 1) heading(ui, name_of(group));
        row = {};
        add(group);
    }
}

/// A button that opens the pictures of these groups, `columns` abreast.
void show_menu(Ui& ui, Workspace& workspace, std::span<const TabGroup> groups, const Rect& box, bool pressed,
               int columns) {
    if (pressed) open_popup(ui, "lessons");
    const double width = columns * (card_size.x + card_spacing) + 12;
    if (const Popup popup{ui, "lessons", box, width}) show_cards(ui, workspace, groups);
}

bool is_in_front(const Workspace& workspace, const TabGroup& group) {
    return workspace.current() >= group.first && workspace.current() < group.end;
}

std::string label_of(const Workspace& workspace, const TabGroup& group) {
    const Lesson& first = workspace.tabs[group.first].lesson;
    if (first.group.empty()) return first.title;
    return first.group + (is_in_front(workspace, group) ? ": " + workspace.tab().lesson.title : "") + " ▾";
}

/// False, with nothing drawn, if they do not fit.
bool show_tabs(Ui& ui, Workspace& workspace, std::span<const TabGroup> groups, Rect row, double type) {
    std::vector<std::string> labels(groups.size());
    std::ranges::transform(groups, labels.begin(), [&](const TabGroup& group) { return label_of(workspace, group); });
    double spare = row.width();
    for (const std::string& label : labels) spare -= text_size(ui, label, {.size = type}).x;
    const double padding = std::min(ui.px(30), std::floor(spare / static_cast<double>(groups.size())));
    if (padding < ui.px(13)) return false;
    for (std::size_t i = 0; i < groups.size(); ++i) {
        const IdScope scope(i);
        const Lesson& first = workspace.tabs[groups[i].first].lesson;
        const Rect box = row.cut_left(text_size(ui, labels[i], {.size = type}).x + padding);
        const ButtonLook look = is_in_front(workspace, groups[i]) ? ButtonLook::primary : ButtonLook::flat;
        const bool is_alone = first.group.empty();
        const auto [pressed, colour] = blank_button(ui, {"tab", is_alone ? first.title : first.group}, box,
                                                    {.look = look, .takes_focus = !is_alone});
        describe(ui, {.on = is_in_front(workspace, groups[i])});
        Painter(ui).text(box.centre(), labels[i], {colour, type}, anchor::centre);
        if (is_alone && pressed) workspace.select(groups[i].first);
        const int columns = static_cast<int>(groups[i].end - groups[i].first + 1) / 2;
        if (!is_alone) show_menu(ui, workspace, groups.subspan(i, 1), box, pressed, columns);
    }
    return true;
}

}  // namespace

void show_lesson_tabs(Ui& ui, Workspace& workspace, Rect& row) {
    const IdScope scope("tabs");
    const std::vector<TabGroup> groups = groups_of(workspace);
    if (!ui.presenting && (show_tabs(ui, workspace, groups, row, type_size::body) ||
                           show_tabs(ui, workspace, groups, row, type_size::small)))
        return;
    const Rect box = row.cut_left(ui.px(144));
    const bool pressed =
        button(ui, {"lesson", workspace.tab().lesson.title + " ▾"}, box, {ButtonLook::primary, type_size::body});
    show_menu(ui, workspace, groups, box, pressed, 7);
}

}  // namespace linelab
