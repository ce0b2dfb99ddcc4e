#include "window/file_menu/autosave.hpp"

#include "text/message.hpp"
#include "text/text.hpp"
#include "widgets/menu.hpp"

namespace linelab {
namespace {

/// A held key or fast typing would otherwise have every frame wait for the disk.
constexpr double seconds_between_copies = 0.25;

std::string description_of(const Draft& draft) {
    const std::string name = draft.file.empty() ? excerpt(draft.document.scene.title) : utf8_of(draft.file.filename());
    if (!draft.document.slides.empty())
        return name.empty() ? "Slides" : fmt::format("The slides “{name}”", "name"_a = name);
    const std::string& lesson = draft.document.lesson;
    return name.empty() ? fmt::format("Changes in the {lesson} lesson", "lesson"_a = lesson)
                        : fmt::format("“{name}” in the {lesson} lesson", "name"_a = name, "lesson"_a = lesson);
}

}  // namespace

Autosave::Autosave(Workspace& workspace, Dialogs& dialogs, SceneFiles& files,
                   const std::optional<std::filesystem::path>& settings_folder)
    : workspace_(&workspace), dialogs_(&dialogs), files_(&files) {
    if (!settings_folder) return;
    const std::string& faults = recovery_.emplace(*settings_folder / "unsaved").faults();
    if (!faults.empty())
        dialogs.notify(
            fmt::format("Some unsaved work cannot be read. Mend or delete it:\n{faults}", "faults"_a = faults));
    offer_found_work();
}

std::optional<bool> Autosave::write_next() {
    std::vector<Draft> drafts;
    for (const Tab& tab : workspace_->tabs) {
        for (auto& [document, file] : tab.unsaved()) {
            document.tools.predict = workspace_->prediction.is_on();
            drafts.push_back({std::move(document), std::move(file)});
        }
    }
    if (const Slides& slides = workspace_->slides; slides.has_unsaved_changes())
        drafts.push_back({slides.whole_document(), slides.origin().file});
    const Result<bool> kept = recovery_->keep(drafts);
    stale_ = kept && !*kept;
    if (kept) return *kept;
    if (!std::exchange(has_failed_, true))
        dialogs_->notify(fmt::format("Save often: unsaved work would not outlive a crash. {cause}",
                                     "cause"_a = kept.error().message));
    return std::nullopt;
}

double Autosave::advance(double seconds, bool had_input) {
    stale_ = stale_ || had_input;
    rest_ = std::max(0.0, rest_ - seconds);
    if (!recovery_ || !stale_) return HUGE_VAL;
    if (rest_ > 0 || had_input) return rest_;
    write_next();
    rest_ = stale_ ? 0 : seconds_between_copies;
    return stale_ ? 0 : HUGE_VAL;
}

bool Autosave::keep_now() {
    std::optional<bool> kept = !recovery_;
    while (kept == false) kept = write_next();
    return kept.has_value();
}

void Autosave::remove_copies() {
    if (recovery_) recovery_->keep({}).value();  // nothing is written, so nothing fails
}

void Autosave::offer_found_work() {
    offer_is_new_ = true;
    dialogs_->set_standing(nullptr);
    if (has_found_work()) dialogs_->set_standing([this](Ui& ui) { show_offer(ui); });
}

void Autosave::restore(std::size_t index) {
    const Draft draft = recovery_->found().at(index).draft;
    files_->before_dropping(workspace_->place_for(draft.document), [this, draft, index] {
        workspace_->open(draft.document);
        workspace_->mark_unsaved(draft.file);
        workspace_->resume_editing();
        // The old copy goes only once this window has its own.
        if (!keep_now()) return dialogs_->set_standing(nullptr);
        recovery_->discard(index);
        offer_found_work();
    });
}

void Autosave::ask_to_discard() {
    const auto discard = [this] {
        while (has_found_work()) recovery_->discard(0);
        dialogs_->set_standing(nullptr);
    };
    dialogs_->ask({"Discard the unsaved work?", "It cannot be brought back.", {{"Cancel", {}}, {"Discard", discard}}});
}

void Autosave::show_offer(Ui& ui) {
    const auto& found = recovery_->found();
    dialog_title(ui, "Unsaved work was found");
    paragraph(ui, "linelab was stopped before this was saved.", small_text);
    std::optional<std::size_t> restored;
    for (std::size_t i = 0; i < found.size(); ++i) {
        const IdScope scope(i);
        Rect row = take_row(ui, ui.target(34));
        if (std::exchange(offer_is_new_, false)) ui.focus.widget = widget_id("restore");
        if (button(ui, {"restore", "Restore"}, row.cut_right(ui.px(104)), {ButtonLook::primary})) restored = i;
        const std::string text = shortened(ui, description_of(found[i].draft), {}, row.width() - ui.px(10));
        Painter(ui).text(row.point(0, 0.5), text, {}, anchor::left);
    }
    gap(ui);
    divider(ui);
    const auto pressed = choice(ui, "otherwise", {"Keep for later", "Discard…"});
    if (pressed == 0 || ui.take_key({SDLK_ESCAPE})) dialogs_->set_standing(nullptr);
    if (pressed == 1) ask_to_discard();
    if (restored) restore(*restored);
    offer_is_new_ = offer_is_new_ || pressed || restored;  // a question may take the focus meanwhile
}

}  // namespace linelab
