#include "window/file_menu/exports.hpp"

#include "editing/table_export.hpp"
#include "text/message.hpp"
#include "text/text.hpp"

namespace linelab {
namespace {

namespace fs = std::filesystem;

constexpr const char* table_not_saved = "The table was not saved";
constexpr const char* picture_not_saved = "The picture was not saved";

}  // namespace

void Exports::export_text(std::string title, const std::string& extension, const std::function<std::string()>& text) {
    picker_->choose_to_write(std::move(title), extension, [this, text](const fs::path& path) {
        add({path, "The file was not saved",
             [path, bytes = text()] { return save_file(path, bytes).map([] { return 1.0; }); }});
        return true;
    });
}

void Exports::export_table(CsvDialect dialect) {
    if (const std::shared_ptr<Visit> visit = workspace_->visit(); workspace_->is_posing())
        return export_text("Export the trials", ".csv",
                           [visit, dialect] { return trials_csv(visit->lab.rows, visit->lab.setting, dialect); });
    picker_->choose_to_write(
        "Export the run as a table", ".csv",
        [this, keyframes = workspace_->tab().session.recording().keyframes(), dialect](const fs::path& path) {
            Result<AtomicSave> file = AtomicSave::open(path);
            if (!file) {
                dialogs_->report(table_not_saved, file.error());
                return false;
            }
            const auto table = std::make_shared<TableExport>(std::move(*file), keyframes, dialect);
            jobs_.push_back({path, table_not_saved, [table] { return table->advance(); },
                             [table] { return table->why_ended_early(); }});
            return true;
        });
}

void Exports::export_picture(PictureOf subject) {
    const char* const title = subject == PictureOf::graph ? "Export the graph" : "Export the canvas";
    picker_->choose_to_write(title, ".png", [this, subject](const fs::path& path) {
        wanted_ = {subject, path};
        return true;
    });
}

std::optional<PictureOf> Exports::wanted_picture() const {
    return wanted_ ? std::optional(wanted_->first) : std::nullopt;
}

void Exports::write_picture(Result<Picture> picture) {
    const fs::path path = std::exchange(wanted_, {}).value().second;
    Result<AtomicSave> file = picture.and_then([&](const Picture&) { return AtomicSave::open(path); });
    if (!file) return dialogs_->report(picture_not_saved, file.error());
    const auto png = std::make_shared<PngExport>(std::move(*file), std::move(*picture));
    jobs_.push_back({path, picture_not_saved, [png] { return png->advance(); }});
}

bool Exports::advance_first() {
    const Job& job = jobs_.front();
    const std::string name = quoted_name(job.path);
    const Result<double> progress = job.advance();
    if (progress && *progress < 1) {
        // Any other message is newer than the progress, and goes first.
        const bool is_in_sight = dialogs_->notice().empty() || dialogs_->notice() == progress_;
        progress_ =
            fmt::format("Writing {file}… {percent}%", "file"_a = name, "percent"_a = static_cast<int>(100 * *progress));
        dialogs_->notify(is_in_sight ? progress_ : dialogs_->notice());
        return true;
    }
    const std::string saved = fmt::format("Saved {file}.", "file"_a = name) + " " + (job.remark ? job.remark() : "");
    dialogs_->notify(progress ? std::string(trimmed(saved)) : "");
    if (!progress) dialogs_->report(job.failure_title, progress.error());
    if (progress) platform_->hand_over(job.path);
    jobs_.pop_front();
    return progress.has_value();
}

// It waits for a question's answer, since its own failure would take that question's place.
void Exports::advance() {
    if (!jobs_.empty() && !dialogs_->question()) advance_first();
}

bool Exports::finish() {
    while (!jobs_.empty()) {
        if (!advance_first()) return false;
    }
    return true;
}

}  // namespace linelab
