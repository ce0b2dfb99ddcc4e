#pragma once

#include <chrono>
#include <map>

#include "document/document.hpp"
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
    /// The copies stay, unless there are none.
    ~Recovery();
    Recovery(const Recovery&) = delete;
    Recovery& operator=(const Recovery&) = delete;

    /// Takes one step towards having these copies on disk and no others: it writes at most one. Returns whether they
    /// are all there. A draft that differs only in its view is not written again.
    Result<bool> keep(const std::vector<Draft>& drafts);

    /// Left by windows that are gone. No other window finds them while this one lives.
    [[nodiscard]] const std::vector<Found>& found() const { return found_; }
    /// What is wrong with any copies that could not be read, which are left alone.
    [[nodiscard]] const std::string& faults() const { return faults_; }
    /// Deletes one of them.
    void discard(std::size_t index);

private:
    void search(const std::filesystem::path& folder, FileLock lock);
    Result<> claim_folder();
    Result<> write(std::size_t number, const Draft& draft);
    [[nodiscard]] std::filesystem::path copy_of(std::size_t number) const;

    std::filesystem::path folder_;
    std::vector<std::pair<std::filesystem::path, FileLock>> locked_;  ///< by folder
    std::vector<Found> found_;
    std::string faults_;
    std::map<std::size_t, Draft> kept_;  ///< by the number in the copy's name
};

}  // namespace linelab
