#pragma once

#include "files/link.hpp"
#include "window/file_menu/scene_files.hpp"
#include "window/workspace/appearance.hpp"

namespace linelab {

/// A scene on its way to a class: in a web page, or in a link to one.
class Sharing {
public:
    Sharing(Workspace& workspace, Dialogs& dialogs, FilePicker& picker, SceneFiles& files, Platform& platform)
        : workspace_(&workspace), dialogs_(&dialogs), picker_(&picker), files_(&files), platform_(&platform) {}

    void export_page(bool figure_only);
    void copy_link();
    /// Opens what a link holds. The appearance must outlive any question that it asks.
    void follow(std::string_view link, Appearance& appearance);

private:
    [[nodiscard]] Result<Link> link_to_scene(bool figure_only) const;
    Result<> open(const Link& link, Appearance& appearance);

    Workspace* workspace_;
    Dialogs* dialogs_;
    FilePicker* picker_;
    SceneFiles* files_;
    Platform* platform_;
};

}  // namespace linelab
