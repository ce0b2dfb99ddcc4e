#pragma once

#include "files/scene_file.hpp"
#include "window/file_menu/file_picker.hpp"
#include "window/workspace/workspace.hpp"

namespace linelab {

/// Opening, saving, copying and pasting. Whatever could lose work asks first, and every failure is shown.
class SceneFiles {
public:
    SceneFiles(Workspace& workspace, Dialogs& dialogs, FilePicker& picker, Platform& platform)
        : workspace_(&workspace), dialogs_(&dialogs), picker_(&picker), platform_(&platform) {}

    /// Goes on at once if the place holds no work, and otherwise once all of that is saved or given up.
    void before_dropping(std::size_t place, const Callback& then, const std::vector<const Origin*>& given_up = {});
    /// The same for every place from `first` on.
    void before_dropping_all(const Callback& then, std::size_t first = 0);

    /// With slides open and a lesson in front, asks which is meant, and brings that to the front.
    void choose_slides_or_scene(const Callback& then);

    /// Opens it without asking, in the lesson named or else its own. What is `changed` stands in for its content.
    Result<> load(const std::filesystem::path& path, std::string_view lesson = {},
                  const std::optional<Document>& changed = {});
    void open(const std::filesystem::path& path);
    void choose_to_open();
    /// One of the files of slides that come with the program.
    void open_plan(std::string_view name);
    void save(const Callback& then = {});
    void save_as(const Callback& then = {});
    void copy();
    void paste();
    void show_remarks(const std::vector<std::string>& remarks);

private:
    Result<> write(const std::filesystem::path& path);

    Workspace* workspace_;
    Dialogs* dialogs_;
    FilePicker* picker_;
    Platform* platform_;
};

}  // namespace linelab
