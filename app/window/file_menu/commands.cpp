// Opening, saving, pasting and quitting.
#include <imgui.h>

#include "document/limits.hpp"
#include "files/scene_file.hpp"
#include "text/text.hpp"
#include "window/app.hpp"

namespace linelab {
namespace {

namespace fs = std::filesystem;

constexpr const char* scene_extension = ".toml";

bool is_there(const fs::path& path) {
    std::error_code reported_on_use;
    return fs::exists(path, reported_on_use);
}

std::string scene_text_of(const fs::path& path) {
    return or_throw(read_file(path, limits::file_bytes + 1));
}

/// The same file may be reached from any working folder later.
fs::path lasting_path(const fs::path& path) {
    std::error_code unknown;
    const fs::path whole = fs::absolute(path, unknown);
    return unknown ? path : whole;
}

void remember(App& app, const fs::path& path) {
    app.desk.last_folder = path.parent_path();
    if (app.settings_folder()) app.desk.recent = add_recent_file(*app.settings_folder(), path);
}

void request_file(App& app, std::string title, FileChooser chooser, std::function<void(const fs::path&)> then) {
    fs::path folder = app.tab().session.origin().file.parent_path();
    if (!is_there(folder)) folder = app.desk.last_folder;
    if (!is_there(folder) && !app.desk.recent.empty()) folder = app.desk.recent.front().parent_path();
    chooser.enter(is_there(folder) ? folder : lasting_path(".").parent_path());
    app.desk.file_request = FileRequest{std::move(title), std::move(chooser), std::move(then)};
}

bool write_scene(App& app, const fs::path& path) {
    Session& session = app.tab().session;
    session.apply_edits();
    if (!attempt(app, "The scene was not saved", [&] { or_throw(save_document(path, session.document)); }))
        return false;
    session.mark_saved(path, document_text(session.document));
    remember(app, path);
    app.ui.message =
        "Saved " + quoted_name(path) + (session.has_later_edits() ? ", without the edits later on the timeline." : ".");
    return true;
}

/// Why saving to the tab's own file would lose something; nothing if it would not.
std::optional<std::string> risk_of_saving(const Origin& origin) try {
    if (scene_text_of(origin.file) != origin.text)
        return "It may have been changed elsewhere since it was opened here.";
    if (has_own_comments(origin.text)) return "It has comments that were typed by hand, and saving does not keep them.";
    return std::nullopt;
} catch (const FileError&) {
    return std::nullopt;  // it is gone, or the saving will say what is wrong
}

void quit_from(App& app, std::size_t tab) {
    if (tab < app.tabs.size()) return before_dropping(app, tab, [&app, tab] { quit_from(app, tab + 1); });
    app.quitting = true;
}

}  // namespace

std::string quoted_name(const fs::path& path) {
    return "“" + utf8_of(path.filename()) + "”";
}

bool attempt(App& app, const std::string& title, const Sequel& work) {
    try {
        work();
        return true;
    } catch (const FileError& error) {
        app.desk.question = Question{title, error.what()};
        return false;
    }
}

bool holds_work(const Tab& tab) {
    return tab.session.has_unsaved_changes() && (tab.lesson.is_free_form || tab.session.origin().is_the_users);
}

std::string document_name(const Tab& tab) {
    const fs::path& file = tab.session.origin().file;
    if (!file.empty()) return utf8_of(file.filename());
    return tab.session.document.scene.title.empty() ? tab.lesson.title : excerpt(tab.session.document.scene.title);
}

void before_dropping(App& app, std::size_t tab, const Sequel& then) {
    if (!holds_work(app.tabs[tab])) return then();
    app.current_tab = tab;
    app.desk.question = Question{"Save your changes to “" + document_name(app.tab()) + "”?",
                                 "They are not in a file yet.",
                                 {{"Save", [&app, then] { save(app, then); }}, {"Don't save", then}, {"Cancel", {}}}};
}

void choose_file_to_write(App& app, std::string title, const std::string& extension,
                          const std::function<bool(const fs::path&)>& write) {
    const Tab& tab = app.tab();
    const fs::path& file = tab.session.origin().file;
    std::string name = file.empty() ? file_name_from(tab.session.document.scene.title) : utf8_of(file.stem());
    if (name.empty()) name = lower_case(tab.lesson.title);
    const auto chosen = [&app, extension, write](const fs::path& typed) {
        const fs::path path = with_extension(typed, extension);
        const Sequel go_on = [&app, write, path] {
            auto request = std::exchange(app.desk.file_request, {});
            if (!write(path)) app.desk.file_request = std::move(request);
            app.desk.last_folder = path.parent_path();
        };
        if (!is_there(path)) return go_on();
        app.desk.question = Question{"Replace " + quoted_name(path) + "?",
                                     "There is a file of this name already, and what it holds would be lost.",
                                     {{"Cancel", {}}, {"Replace", go_on}}};
    };
    request_file(app, std::move(title), {.verb = "Save", .extension = extension, .name = name + extension}, chosen);
}

std::vector<std::string> load_file(App& app, const fs::path& path, std::string_view lesson) {
    std::string text = scene_text_of(path);
    Document document = or_throw(parse_document(text, utf8_of(path)));
    if (!lesson.empty()) document.lesson = lower_case(lesson);
    std::vector<std::string> remarks = app.open(document);
    app.tab().session.mark_saved(lasting_path(path), std::move(text));
    remember(app, lasting_path(path));
    return remarks;
}

void show_remarks(App& app, const std::vector<std::string>& remarks) {
    if (remarks.empty()) return;
    Question notice{"Opened, but not quite as written"};
    for (const std::string& remark : remarks) notice.text += remark + "\n";
    app.desk.question = std::move(notice);
}

// It is read twice, since the work that is saved in between may go to this very file.
void open_file(App& app, const fs::path& path) {
    const std::string failure = quoted_name(path) + " was not opened";
    attempt(app, failure, [&] {
        const std::size_t tab = app.fit(or_throw(parse_document(scene_text_of(path), utf8_of(path.filename())))).tab;
        app.desk.file_request.reset();
        before_dropping(app, tab, [&app, path, failure] {
            attempt(app, failure, [&] { show_remarks(app, load_file(app, path)); });
        });
    });
}

void choose_file_to_open(App& app) {
    request_file(app, "Open a scene", {.verb = "Open", .extension = scene_extension}, [&app](const fs::path& path) {
        open_file(app, is_there(path) ? path : with_extension(path, scene_extension));
    });
}

void save(App& app, const Sequel& then) {
    const Origin& origin = app.tab().session.origin();
    if (origin.file.empty()) return save_as(app, then);
    const Question::Reply elsewhere{"Save as…", [&app, then] { save_as(app, then); }};
    const Sequel go_on = [&app, then, elsewhere, path = origin.file] {
        if (!write_scene(app, path)) {
            app.desk.question->replies = {elsewhere, {"Cancel", {}}};
        } else if (then) {
            then();
        }
    };
    const auto risk = risk_of_saving(origin);
    if (!risk) return go_on();
    app.desk.question =
        Question{"Replace " + quoted_name(origin.file) + "?", *risk, {elsewhere, {"Replace", go_on}, {"Cancel", {}}}};
}

void save_as(App& app, const Sequel& then) {
    choose_file_to_write(app, "Save the scene", scene_extension, [&app, then](const fs::path& path) {
        const bool saved = write_scene(app, path);
        if (saved && then) then();
        return saved;
    });
}

void copy_scene(App& app) {
    ImGui::SetClipboardText(document_text(app.tab().session.document).c_str());
    app.ui.message = "The scene is on the clipboard, as text.";
}

void paste_scene(App& app) {
    attempt(app, "Nothing was pasted", [&] {
        const char* const text = ImGui::GetClipboardText();
        const Document document = or_throw(parse_document(text == nullptr ? "" : text, "clipboard"));
        if (document == Document{}) throw FileError("The clipboard holds no scene. Copy the text of one first.");
        before_dropping(app, app.fit(document).tab, [&app, document] {
            show_remarks(app, app.open(document));
            app.tab().session.mark_unsaved({});
        });
    });
}

void quit(App& app) {
    app.desk.file_request.reset();
    app.desk.question.reset();
    quit_from(app, 0);
}

}  // namespace linelab
