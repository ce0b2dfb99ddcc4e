#include "widgets/file_chooser.hpp"

#include "platform/imgui_glue.hpp"
#include "text/message.hpp"
#include "text/text.hpp"
#include "widgets/controls.hpp"
#include "widgets/menu.hpp"

namespace linelab {
namespace {

namespace fs = std::filesystem;

constexpr double line_height = 28;

/// The end of a path says the most, so its start gives way.
std::string path_within(Ui& ui, const fs::path& path, double width) {
    std::string text = utf8_of(path);
    for (std::size_t cut = 0; text_size(ui, text, small_text).x > width;) {
        cut = text.find_first_of("/\\", cut == 0 ? 1 : std::string_view("…/").size());
        if (cut == std::string::npos) break;
        text.replace(0, cut, "…");
    }
    return shortened(ui, text, small_text, width);
}

void show_folder(Ui& ui, FileChooser& chooser) {
    Rect row = take_row(ui, ui.target(30));
    const ButtonStyle up{.enabled = parent_folder(chooser.folder) != chooser.folder, .takes_focus = false};
    if (button(ui, {"up", "↑ Up"}, row.cut_left(ui.px(64)), up)) chooser.enter(parent_folder(chooser.folder));
    row.cut_left(ui.px(5));
    if (button(ui, {"home", "Home"}, row.cut_left(ui.px(68)), {.takes_focus = false}))
        chooser.enter(ui.platform.home_folder());
    row.cut_left(ui.px(12));
    Painter(ui).text(row.point(0, 0.5), path_within(ui, chooser.folder, row.width()), small_text, anchor::left);
}

bool show_entry(Ui& ui, const FolderEntry& entry, Rect row, bool marked) {
    const ButtonStyle style{.look = marked ? ButtonLook::selected : ButtonLook::flat, .takes_focus = false};
    const bool pressed = blank_button(ui, {"entry", entry.name}, row, style).first;
    const Painter painter(ui);
    const Vec2 middle = row.cut_left(ui.px(34)).centre();
    if (entry.is_folder) {
        painter.box(Rect::around(middle, {ui.px(18), ui.px(12)}), Ink::body, 2);
        painter.box(Rect::at(middle - Vec2{ui.px(9), ui.px(8)}, {ui.px(8), ui.px(5)}), Ink::body, 2);
    } else {
        painter.frame(Rect::around(middle, {ui.px(12), ui.px(16)}), {Ink::muted, 1.2}, 2);
    }
    painter.text(row.point(0, 0.5), shortened(ui, entry.name, small_text, row.width()), small_text, anchor::left);
    return pressed;
}

/// Returns the entry that was clicked. Only those in sight are drawn, since a folder may hold thousands.
std::optional<std::size_t> show_entries(Ui& ui, FileChooser& chooser) {
    const double line = ui.px(line_height);
    const ScrollBox box(ui, "entries", std::min(10 * line, ImGui::GetIO().DisplaySize.y - ui.px(250)));
    if (chooser.entries.empty()) {
        paragraph(ui, chooser.trouble.empty()
                          ? fmt::format("No folders or {extension} files here.", "extension"_a = chooser.extension)
                          : chooser.trouble);
    }
    const Rect all = take_row(ui, line * static_cast<double>(chooser.entries.size()));
    const Rect sight = Painter(ui).clip();
    const auto row_of = [&](std::size_t i) {
        return Rect::at(all.min + Vec2{0, line * static_cast<double>(i)}, {all.width(), line});
    };
    if (std::exchange(chooser.scrolls_to_mark, false)) scroll_into_sight(ui, row_of(chooser.marked.value_or(0)));
    std::optional<std::size_t> pressed;
    for (std::size_t i = 0; i < chooser.entries.size(); ++i) {
        if (row_of(i).shared_area(sight) == 0) continue;
        const IdScope scope(i);
        if (show_entry(ui, chooser.entries[i], row_of(i), chooser.marked == i)) pressed = i;
    }
    return pressed;
}

void mark(FileChooser& chooser, std::size_t entry) {
    chooser.marked = entry;
    chooser.name = TextEditor(chooser.entries[entry].name);
    chooser.scrolls_to_mark = true;
}

void take_arrows(Ui& ui, FileChooser& chooser) {
    const bool down = ui.take_key({SDLK_DOWN}, Repeats::yes);
    const bool up = ui.take_key({SDLK_UP}, Repeats::yes);
    const std::size_t count = chooser.entries.size();
    if (count == 0 || down == up) return;
    mark(chooser, (chooser.marked.value_or(down ? count - 1 : 0) + (down ? 1 : count - 1)) % count);
}

void show_name(Ui& ui, FileChooser& chooser) {
    Rect row = take_row(ui, ui.target(32));
    Painter(ui).text(row.cut_left(ui.px(69)).point(0, 0.5), "Name", small_text, anchor::left);
    chooser.name.edit(ui, row);
    chooser.name.draw(ui, row);
}

}  // namespace

FileChooser::FileChooser(const FileDialog& dialog)
    : saves(dialog.saves), extension(dialog.extension), name(dialog.name) {
    enter(dialog.folder);
}

void FileChooser::enter(const fs::path& other) {
    if (marked && entries[*marked].is_folder) name = TextEditor();
    folder = other;
    marked.reset();
    scrolls_to_mark = true;
    const auto listed = list_folder(folder, extension);
    entries = listed.value_or(std::vector<FolderEntry>{});
    trouble = listed ? "" : listed.error().message;
}

std::optional<fs::path> file_chooser(Ui& ui, FileChooser& chooser) {
    bool accepted = ui.take_key({SDLK_RETURN});
    chooser.cancelled = ui.take_key({SDLK_ESCAPE});
    take_arrows(ui, chooser);
    show_folder(ui, chooser);
    if (const auto pressed = show_entries(ui, chooser)) {
        const FolderEntry entry = chooser.entries[*pressed];
        accepted = !entry.is_folder && chooser.marked == pressed;
        entry.is_folder ? chooser.enter(chooser.folder / path_from_utf8(entry.name)) : mark(chooser, *pressed);
    }
    show_name(ui, chooser);
    const auto pressed = dialog_buttons(ui, {chooser.saves ? "Save" : "Open", "Cancel"}, false);
    chooser.cancelled = chooser.cancelled || pressed == 1;
    if (!(accepted || pressed == 0) || trimmed(chooser.name.text()).empty()) return std::nullopt;

    fs::path path = typed_path(chooser.name.text(), chooser.folder, ui.platform.home_folder());
    std::error_code left_to_the_caller;
    if (!fs::is_directory(path, left_to_the_caller)) return path;
    chooser.enter(path);
    chooser.name = TextEditor();
    return std::nullopt;
}

}  // namespace linelab
