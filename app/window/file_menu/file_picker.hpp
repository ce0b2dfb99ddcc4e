#pragma once

#include "window/file_menu/dialogs.hpp"
#include "window/workspace/workspace.hpp"

namespace linelab {

/// Has the user name files, starting where they last were, and keeps the list of recent ones.
class FilePicker {
public:
    /// With no settings folder, the list stays empty.
    FilePicker(const Workspace& workspace, Dialogs& dialogs, std::optional<std::filesystem::path> settings_folder);

    /// A name without the extension is taken to have it, unless there is such a file.
    void choose_to_open(std::string title, const std::string& extension,
                        const std::function<void(const std::filesystem::path&)>& open);
    /// Asks before replacing a file. `write` returns false to have the user choose again. The name that it suggests
    /// is that of the file in front, and then the suffix.
    void choose_to_write(std::string title, const std::string& extension,
                         const std::function<bool(const std::filesystem::path&)>& write, std::string_view suffix = {});

    void remember(const std::filesystem::path& scene_file);
    [[nodiscard]] const std::vector<std::filesystem::path>& recent() const { return recent_; }

    std::filesystem::path last_folder;

private:
    [[nodiscard]] std::filesystem::path first_folder() const;

    const Workspace* workspace_;
    Dialogs* dialogs_;
    std::optional<std::filesystem::path> settings_folder_;
    std::vector<std::filesystem::path> recent_;
};

}  // namespace linelab
