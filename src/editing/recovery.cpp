#include "editing/recovery.hpp"

#include <algorithm>
#include <random>
#include <thread>

#include "files/folders.hpp"
#include "files/scene_file.hpp"

namespace linelab {
namespace {

namespace fs = std::filesystem;

constexpr const char* lock_name = "lock";

/// Beside each copy, and holds the path of the user's own file.
fs::path label_of(fs::path copy) {
    return copy.replace_extension(".path");
}

std::vector<fs::path> copies_in(const fs::path& folder) {
    std::vector<fs::path> copies;
    for (const FolderEntry& entry : or_throw(list_folder(folder, ".toml")))
        copies.push_back(folder / path_from_utf8(entry.name));
    return copies;
}

bool may_hold_copies(const fs::path& folder) {
    std::error_code unlisted;
    const auto is_copy = [](const fs::directory_entry& entry) { return entry.path().extension() == ".toml"; };
    return std::any_of(fs::directory_iterator(folder, unlisted), {}, is_copy) || unlisted;
}

void remove_copy(const fs::path& copy) {
    std::error_code offered_again;
    fs::remove(copy, offered_again);
    fs::remove(label_of(copy), offered_again);
}

}  // namespace

Recovery::Recovery(const fs::path& shared_folder, std::chrono::milliseconds patience)
    : folder_(shared_folder / std::to_string(std::random_device{}())) {
    const auto deadline = std::chrono::steady_clock::now() + patience;
    std::error_code none_yet;
    for (fs::directory_iterator next(shared_folder, none_yet), end; next != end; next.increment(none_yet)) {
        if (std::error_code gone; !next->is_directory(gone)) continue;
        auto lock = FileLock::try_lock(next->path() / lock_name);
        while (!lock && may_hold_copies(next->path()) && std::chrono::steady_clock::now() < deadline) {
            std::this_thread::sleep_for(std::chrono::milliseconds(5));
            lock = FileLock::try_lock(next->path() / lock_name);
        }
        if (lock) search(next->path(), std::move(*lock));
    }
}

void Recovery::search(const fs::path& folder, FileLock lock) {
    locked_.emplace_back(folder, std::move(lock));
    std::error_code unlisted;
    for (fs::directory_iterator next(folder, unlisted), end; next != end; next.increment(unlisted)) {
        const fs::path copy = next->path();
        if (copy.extension() != ".toml") continue;
        try {
            found_.push_back(
                {{or_throw(read_document(copy)), path_from_utf8(or_throw(read_file(label_of(copy), 1 << 16)))}, copy});
        } catch (const FileError& error) {
            faults_ += std::string(error.what()) + "\n";
        }
    }
}

Recovery::~Recovery() {
    if (writing_.valid()) writing_.wait();
    std::vector<fs::path> folders;
    folders.reserve(locked_.size());
    for (const auto& entry : locked_) folders.push_back(entry.first);
    locked_.clear();  // Windows deletes no open file
    for (const fs::path& folder : folders) {
        std::error_code stays;
        if (!may_hold_copies(folder)) fs::remove_all(folder, stays);
    }
}

void Recovery::keep(std::vector<Draft> drafts) {
    finish();
    const auto same = [](const Draft& a, const Draft& b) {
        return a.file == b.file && same_work(a.document, b.document);
    };
    if (std::ranges::equal(drafts, kept_, same)) return;
    kept_ = std::move(drafts);
    writing_ = std::async(std::launch::async, [this] { write(kept_); });
}

bool Recovery::is_writing() const {
    return writing_.valid() && writing_.wait_for(std::chrono::seconds(0)) != std::future_status::ready;
}

void Recovery::finish() {
    if (writing_.valid()) writing_.get();
}

void Recovery::write(const std::vector<Draft>& drafts) {
    if (locked_.empty() || locked_.back().first != folder_) {
        std::error_code reported_below;
        fs::create_directories(folder_, reported_below);
        auto lock = FileLock::try_lock(folder_ / lock_name);
        if (!lock) throw FileError(utf8_of(folder_.parent_path()) + ": cannot be written to");
        locked_.emplace_back(folder_, std::move(*lock));
    }
    std::vector<fs::path> stale = copies_in(folder_);
    for (const Draft& draft : drafts) {
        const fs::path copy = folder_ / path_from_utf8(draft.document.lesson + ".toml");
        or_throw(save_file(label_of(copy), utf8_of(draft.file)));
        or_throw(save_file(copy, document_text(draft.document)));
        std::erase(stale, copy);
    }
    std::ranges::for_each(stale, remove_copy);
}

void Recovery::discard(std::size_t index) {
    remove_copy(found_.at(index).copy);
    found_.erase(found_.begin() + static_cast<std::ptrdiff_t>(index));
}

}  // namespace linelab
