#include "window/file_menu/file_picker.hpp"

#include "settings/preferences.hpp"
#include "text/message.hpp"

namespace linelab {
namespace {

namespace fs = std::filesystem;

bool is_there(const fs::path& path) {
    std::error_code reported_on_use;
    return fs::exists(path, reported_on_use);
}

}  // namespace

FilePicker::FilePicker(const Workspace& workspace, Dialogs& dialogs, std::optional<fs::path> settings_folder)
    : workspace_(&workspace), dialogs_(&dialogs), settings_folder_(std::move(settings_folder)) {
    if (settings_folder_) recent_ = read_recent_files(*settings_folder_);
}

void FilePicker::remember(const fs::path& scene_file) {
    last_folder = parent_folder(scene_file);
    if (settings_folder_) recent_ = add_recent_file(*settings_folder_, scene_file);
}

fs::path FilePicker::first_folder() const {
    const fs::path& own = workspace_->origin().file;
    for (const fs::path& folder : {own.empty() ? own : parent_folder(own), last_folder,
                                   recent_.empty() ? fs::path() : parent_folder(recent_.front())}) {
        if (is_there(folder)) return folder;
    }
    return parent_folder(absolute_path("."));
}

void FilePicker::choose_to_open(std::string title, const std::string& extension,
                                const std::function<void(const fs::path&)>& open) {
    dialogs_->request_file(
        {std::move(title), false, extension, first_folder()},
        [extension, open](const fs::path& path) { open(is_there(path) ? path : with_extension(path, extension)); });
}

void FilePicker::choose_to_write(std::string title, const std::string& extension,
                                 const std::function<bool(const fs::path&)>& write, std::string_view suffix) {
    const fs::path& file = workspace_->origin().file;
    std::string name = file.empty() ? file_name_from(workspace_->title()) : utf8_of(file.stem());
    if (name.empty()) name = workspace_->is_slide_in_front() ? "slides" : workspace_->tab().lesson.id;
    name += suffix;
    const auto chosen = [this, extension, write](const fs::path& typed) {
        const fs::path path = with_extension(typed, extension);
        const Callback go_on = [this, write, path] {
            last_folder = parent_folder(path);
            dialogs_->end_file_request([&] { return write(path); });
        };
        if (!is_there(path)) return go_on();
        dialogs_->ask({fmt::format("Replace {file}?", "file"_a = quoted_name(path)),
                       "There is a file of this name already, and what it holds would be lost.",
                       {{"Cancel", {}}, {"Replace", go_on}}});
    };
    dialogs_->request_file({std::move(title), true, extension, first_folder(), name + extension}, chosen);
}

}  // namespace linelab
