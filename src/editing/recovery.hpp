#pragma once

#include <chrono>
#include <future>

#include "document/document.hpp"
#include "editing/file_error.hpp"
#include "files/disk.hpp"

namespace linelab {

/// Unsaved work, and the file that it belongs to, if any.
struct Draft {
    Document document;
    std::filesystem::path file;
};

/// Keeps copies of one window's unsaved work, in a folder of its own, and finds those that other windows left behind.
/// A window locks its folder, and the system frees the lock however the window ends.
class Recovery {
public:
    struct Found {
        Draft draft;
        std::filesystem::path copy;
    };

    /// A program that has just been killed keeps its lock a little longer, so it waits up to `patience` for locked
    /// copies.
    explicit Recovery(const std::filesystem::path& shared_folder,
                      std::chrono::milliseconds patience = std::chrono::milliseconds(250));
    /// Finishes writing. The copies stay, unless keep() was last given none.
    ~Recovery();
    Recovery(const Recovery&) = delete;
    Recovery& operator=(const Recovery&) = delete;

    /// Starts to make the copies on disk these, one for each lesson, on another thread. Does nothing if they are so
    /// already, but for the view. Throws FileError if the writing before failed.
    void keep(std::vector<Draft> drafts);
    [[nodiscard]] bool is_writing() const;
    /// Waits for the writing. Throws FileError if it failed.
    void finish();

    /// Left by windows that are gone. No other window finds them while this one lives.
    [[nodiscard]] const std::vector<Found>& found() const { return found_; }
    /// What is wrong with any copies that could not be read, which are left alone.
    [[nodiscard]] const std::string& faults() const { return faults_; }
    /// Deletes one of them.
    void discard(std::size_t index);

private:
    void search(const std::filesystem::path& folder, FileLock lock);
    void write(const std::vector<Draft>& drafts);

    std::filesystem::path folder_;
    std::vector<std::pair<std::filesystem::path, FileLock>> locked_;  ///< by folder
    std::vector<Found> found_;
    std::string faults_;
    std::vector<Draft> kept_;
    std::future<void> writing_;
};

}  // namespace linelab
