#pragma once

#include "files/folders.hpp"
#include "widgets/layout.hpp"

namespace linelab {

/// A folder's contents and a name, for opening or saving.
struct FileChooser {
    explicit FileChooser(const FileDialog& dialog);

    bool saves;
    std::string extension;
    TextEditor name;
    std::filesystem::path folder;
    std::vector<FolderEntry> entries;
    std::string trouble;  ///< why there are no entries
    std::optional<std::size_t> marked;
    bool scrolls_to_mark = true;
    bool cancelled = false;

    void enter(const std::filesystem::path& other);
};

/// The rows of a dialog. The name always has the keyboard, and ↑ and ↓ fill it from the list. Returns the file once
/// one is accepted; a folder is entered instead.
std::optional<std::filesystem::path> file_chooser(Ui& ui, FileChooser& chooser);

}  // namespace linelab
