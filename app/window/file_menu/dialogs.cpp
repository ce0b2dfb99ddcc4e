// Draws what the Desk is waiting for.
#include "text/text.hpp"
#include "widgets/menu.hpp"
#include "window/app.hpp"

namespace linelab {
namespace {

/// A long list of faults scrolls, so that the buttons stay in sight.
void show_text(Ui& ui, std::string_view text, double most_height) {
    text = trimmed(text);
    if (text_size(ui, text, small_text, row_width(ui)).y <= most_height) return paragraph(ui, text, small_text);
    const ScrollBox box(ui, "text", most_height);
    paragraph(ui, text, small_text);
}

void show_question(App& app, double window_height) {
    Ui& ui = app.ui;
    Question& question = *app.desk.question;
    dialog_title(ui, question.title);
    show_text(ui, question.text, window_height * 0.55);
    std::vector<std::string_view> labels;
    labels.reserve(question.replies.size());
    for (const Question::Reply& reply : question.replies) labels.emplace_back(reply.label);
    if (std::exchange(question.is_new, false)) ui.focus.widget = widget_id(labels[0]);
    const auto pressed = dialog_buttons(ui, labels);
    if (!pressed && !ui.take_key({SDLK_ESCAPE})) return;
    const Sequel then = pressed ? question.replies[*pressed].then : Sequel{};
    app.desk.question.reset();
    if (then) then();
}

void show_chooser(App& app) {
    FileRequest& request = *app.desk.file_request;
    dialog_title(app.ui, request.title);
    if (const auto path = file_chooser(app.ui, request.chooser)) {
        const auto then = request.then;  // it may close the request
        then(*path);
    } else if (request.chooser.cancelled) {
        app.desk.file_request.reset();
    }
}

std::string description_of(const Draft& draft) {
    const std::string& title = draft.document.scene.title;
    const std::string name = draft.file.empty() ? excerpt(title) : utf8_of(draft.file.filename());
    return (name.empty() ? "Changes" : "“" + name + "”") + " in the " + draft.document.lesson + " lesson";
}

void ask_to_discard(App& app) {
    const auto discard = [&desk = app.desk] {
        while (!desk.recovery->found().empty()) desk.recovery->discard(0);
        desk.offers_recovery = false;
    };
    app.desk.question =
        Question{"Discard the unsaved work?", "It cannot be brought back.", {{"Cancel", {}}, {"Discard", discard}}};
}

void show_found_work(App& app) {
    Ui& ui = app.ui;
    const auto& found = app.desk.recovery->found();
    dialog_title(ui, "Unsaved work was found");
    paragraph(ui, "linelab was stopped before this was saved.", small_text);
    std::optional<std::size_t> restored;
    for (std::size_t i = 0; i < found.size(); ++i) {
        const NameScope scope(i);
        Rect row = take_row(ui, ui.px(34));
        if (i == 0 && (!ui.focus.shown || ui.focus.widget == 0)) ui.focus.widget = widget_id("Restore");
        if (button(ui, "Restore", row.cut_right(ui.px(104)), {ButtonLook::primary})) restored = i;
        const std::string text = shortened(ui, description_of(found[i].draft), {}, row.width() - ui.px(10));
        Painter(ui).text(row.point(0, 0.5), text, {}, anchor::left);
    }
    gap(ui);
    divider(ui);
    const auto pressed = choice(ui, {"Keep for later", "Discard…"});
    if (pressed == 0 || ui.take_key({SDLK_ESCAPE})) app.desk.offers_recovery = false;
    if (pressed == 1) ask_to_discard(app);
    if (restored) restore_found_work(app, *restored);
}

}  // namespace

void show_file_dialogs(App& app, Vec2 window) {
    Desk& desk = app.desk;
    if (std::exchange(desk.close_requested, false)) quit(app);
    if (!desk.dropped.empty() && !desk.has_dialog()) {
        open_file(app, desk.dropped.front());
        desk.dropped.pop_front();
        app.ui.wants_another_pass = true;
    }
    if (desk.has_dialog()) app.tab().session.pause();
    const Popup dialog{app.ui, "File dialog", 620, Modal{desk.has_dialog()}};
    if (!dialog || !desk.has_dialog()) return;
    const bool had_keys = !app.ui.keys.empty();
    if (desk.question) {
        show_question(app, window.y);
    } else if (desk.file_request) {
        show_chooser(app);
    } else {
        show_found_work(app);
    }
    if (had_keys || !desk.has_dialog()) app.ui.wants_another_pass = true;
}

void show_recent_files(App& app) {
    if (app.desk.recent.empty()) return;
    divider(app.ui);
    const std::vector<std::filesystem::path> recent = app.desk.recent;
    for (std::size_t i = 0; i < recent.size(); ++i) {
        const NameScope scope(i);
        const std::string folder =
            shortened(app.ui, utf8_of(recent[i].parent_path().filename()), muted_text, app.ui.px(100));
        if (menu_item(app.ui, utf8_of(recent[i].filename()), {.keys = folder})) open_file(app, recent[i]);
    }
}

}  // namespace linelab
