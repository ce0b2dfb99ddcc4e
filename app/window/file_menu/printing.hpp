#pragma once

#include "window/file_menu/exports.hpp"

namespace linelab {

/// Worksheets and figures for paper.
class Printing {
public:
    Printing(Workspace& workspace, Dialogs& dialogs, FilePicker& picker, Exports& exports)
        : workspace_(&workspace), dialogs_(&dialogs), picker_(&picker), exports_(&exports) {}

    /// `scale` is the screen's.
    void export_figure(double scale, bool with_formulas);
    /// Asks how many versions, if any numbers are varied.
    void export_worksheet();

private:
    void ask_for_versions(Ui& ui);
    void write_worksheet(std::size_t versions);

    Workspace* workspace_;
    Dialogs* dialogs_;
    FilePicker* picker_;
    Exports* exports_;
    double versions_ = 2;
};

}  // namespace linelab
