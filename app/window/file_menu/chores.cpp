// What is written in the background: exports, and the copies of unsaved work.
#include "editing/run_table.hpp"
#include "window/app.hpp"

namespace linelab {
namespace {

namespace fs = std::filesystem;

constexpr double seconds_between_looks = 0.1;

void finish_table(App& app) {
    if (!app.desk.table.valid()) return;
    if (!attempt(app, "The table was not saved", [&] { app.ui.message = app.desk.table.get(); })) {
        app.ui.message.clear();
        app.quitting = false;
    }
    app.ui.wake_in(0);
}

std::vector<Draft> drafts_of(const App& app) {
    std::vector<Draft> drafts;
    for (const Tab& tab : app.tabs) {
        if (tab.session.has_unsaved_changes()) drafts.push_back({tab.session.document, tab.session.origin().file});
    }
    return drafts;
}

/// False if it is known to have failed.
bool keep_copies(App& app, std::vector<Draft> drafts, bool waits) try {
    app.desk.recovery->keep(std::move(drafts));
    if (waits) app.desk.recovery->finish();
    return true;
} catch (const FileError& error) {
    if (!std::exchange(app.desk.recovery_failed, true)) {
        app.ui.message = std::string("Save often: unsaved work would not outlive a crash. ") + error.what();
    }
    app.ui.wake_in(0);
    return false;
}

}  // namespace

void export_table(App& app) {
    choose_file_to_write(app, "Export the run as a table", ".csv", [&app](const fs::path& path) {
        finish_table(app);
        const std::string name = quoted_name(path);
        app.desk.table =
            std::async(std::launch::async, [path, name, keyframes = app.tab().session.recording().keyframes()] {
                const std::string trouble = save_run_table(path, keyframes);
                return "Saved " + name + (trouble.empty() ? "." : ". " + trouble);
            });
        app.ui.message = "Writing " + name + "…";
        return true;
    });
}

void export_picture(App& app, PictureOf subject) {
    const std::string title = subject == PictureOf::graph ? "Export the graph" : "Export the canvas";
    choose_file_to_write(app, title, ".png", [&app, subject](const fs::path& path) {
        app.desk.picture = {subject, path};
        return true;
    });
}

void restore_found_work(App& app, std::size_t index) {
    const Draft draft = app.desk.recovery->found().at(index).draft;
    before_dropping(app, app.fit(draft.document).tab, [&app, draft, index] {
        app.open(draft.document);
        app.tab().session.mark_unsaved(draft.file);
        // The old copy goes only once this window has its own.
        if (keep_copies(app, drafts_of(app), true)) app.desk.recovery->discard(index);
        app.desk.offers_recovery = !app.desk.recovery_failed && !app.desk.recovery->found().empty();
    });
}

void do_file_chores(App& app) {
    Desk& desk = app.desk;
    if (desk.table.valid()) {
        const bool done = desk.table.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
        if ((done && !desk.question) || app.quitting) finish_table(app);
        if (!done) app.ui.wake_in(seconds_between_looks);
    }
    if (!desk.recovery) return;
    if (app.quitting) {
        keep_copies(app, {}, true);
    } else if (!desk.recovery->is_writing() && !app.pointer_is_down()) {
        keep_copies(app, drafts_of(app), false);
    }
    if (desk.recovery->is_writing()) app.ui.wake_in(seconds_between_looks);
}

void leave_without_asking(App& app) {
    if (app.desk.recovery) keep_copies(app, drafts_of(app), true);
    app.quitting = true;
}

}  // namespace linelab
