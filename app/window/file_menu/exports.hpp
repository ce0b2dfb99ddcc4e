#pragma once

#include <deque>

#include "files/csv.hpp"
#include "window/file_menu/file_picker.hpp"
#include "window/workspace/appearance.hpp"

namespace linelab {

/// Tables and pictures, which are written a slice in each frame.
class Exports {
public:
    Exports(Dialogs& dialogs, FilePicker& picker, Platform& platform)
        : dialogs_(&dialogs), picker_(&picker), platform_(&platform) {}

    /// These ask for a file first. The tab must last until then.
    void export_table(const Tab& tab, CsvDialect dialect);
    void export_picture(const Tab& tab, PictureOf subject);

    /// The picture that is to be drawn between frames, and handed to write_picture().
    [[nodiscard]] std::optional<PictureOf> wanted_picture() const;
    void write_picture(Result<Picture> picture);

    void advance();
    /// Writes all that is left at once. False if any of it failed.
    bool finish();

private:
    struct Job {
        std::filesystem::path path;
        std::string failure_title;
        std::function<Result<double>()> advance;  ///< returns its progress, up to 1
        std::function<std::string()> remark;      ///< may be empty
    };

    /// False if it failed.
    bool advance_first();

    Dialogs* dialogs_;
    FilePicker* picker_;
    Platform* platform_;
    std::optional<std::pair<PictureOf, std::filesystem::path>> wanted_;
    std::deque<Job> jobs_;
    std::string progress_;  ///< as last shown
};

}  // namespace linelab
