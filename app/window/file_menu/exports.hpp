#pragma once

#include <deque>

#include "files/csv.hpp"
#include "window/file_menu/file_picker.hpp"
#include "window/workspace/appearance.hpp"

namespace linelab {

/// Tables and pictures, which are written a slice in each frame.
class Exports {
public:
    Exports(const Workspace& workspace, Dialogs& dialogs, FilePicker& picker, Platform& platform)
        : workspace_(&workspace), dialogs_(&dialogs), picker_(&picker), platform_(&platform) {}

    struct Job {
        std::filesystem::path path;
        std::string failure_title;
        std::function<Result<double>()> advance;  ///< returns its progress, up to 1
        std::function<std::string()> remark;      ///< may be empty
    };

    void add(Job job) { jobs_.push_back(std::move(job)); }

    /// These ask for a file first.
    void export_table(CsvDialect dialect);  ///< of the run, or of a lab's trials
    void export_text(std::string title, const std::string& extension, const std::function<std::string()>& text);
    void export_picture(PictureOf subject);

    /// The picture that is to be drawn between frames, and handed to write_picture().
    [[nodiscard]] std::optional<PictureOf> wanted_picture() const;
    void write_picture(Result<Picture> picture);

    void advance();
    /// Writes all that is left at once. False if any of it failed.
    bool finish();

private:
    /// False if it failed.
    bool advance_first();

    const Workspace* workspace_;
    Dialogs* dialogs_;
    FilePicker* picker_;
    Platform* platform_;
    std::optional<std::pair<PictureOf, std::filesystem::path>> wanted_;
    std::deque<Job> jobs_;
    std::string progress_;  ///< as last shown
};

}  // namespace linelab
