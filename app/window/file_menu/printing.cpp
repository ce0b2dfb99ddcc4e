#include "window/file_menu/printing.hpp"

#include "files/disk.hpp"
#include "widgets/menu.hpp"
#include "window/print/worksheet.hpp"

namespace linelab {
namespace {

/// All the slides, or else the one scene.
Document to_print(const Workspace& workspace) {
    return workspace.is_slide_in_front() ? workspace.whole_document() : workspace.scene_in_front();
}

bool is_varied(const Document& document) {
    return !document.assignment.variations.empty() || std::ranges::any_of(document.slides, is_varied);
}

}  // namespace

void Printing::export_figure(double scale, bool with_formulas) {
    exports_->export_text("Export the figure", ".svg", [this, scale, with_formulas] {
        return Printer().figure_in_front(*workspace_, scale, with_formulas);
    });
}

void Printing::export_worksheet() {
    if (const auto& visit = workspace_->visit(); visit && visit->is_in_lab())
        return dialogs_->notify("A worksheet's key would give this lab away. Edit the slides or the questions first.");
    is_varied(to_print(*workspace_)) ? dialogs_->set_standing([this](Ui& ui) { ask_for_versions(ui); })
                                     : write_worksheet(1);
}

void Printing::ask_for_versions(Ui& ui) {
    dialog_title(ui, "Export a worksheet");
    paragraph(ui, "Each version has its own numbers. The key to all of them comes last.", small_text);
    number_field(ui, {"versions", "Versions"}, versions_,
                 {.range = {1, Worksheet::most_versions}, .step = 1, .decimals = 0});
    const auto pressed = dialog_buttons(ui, {"Export…", "Cancel"});
    if (pressed || ui.take_key({SDLK_ESCAPE})) dialogs_->set_standing(nullptr);
    if (pressed == 0) write_worksheet(static_cast<std::size_t>(versions_));
}

void Printing::write_worksheet(std::size_t versions) {
    picker_->choose_to_write(
        "Export a worksheet", ".html",
        [this, versions](const std::filesystem::path& path) {
            const auto sheets = std::make_shared<Worksheet>(*workspace_, to_print(*workspace_), 1, versions);
            exports_->add({path, "The worksheet was not saved", [sheets, path] {
                               return sheets->advance().and_then([&](double progress) {
                                   return (progress < 1 ? Result<>{} : save_file(path, sheets->html())).map([&] {
                                       return progress;
                                   });
                               });
                           }});
            return true;
        },
        "-worksheet");
}

}  // namespace linelab
