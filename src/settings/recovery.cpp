#include "settings/recovery.hpp"

#include <algorithm>
#include <functional>
#include <random>
#include <thread>

#include "files/scene_file.hpp"
#include "text/message.hpp"

namespace linelab {
namespace {

namespace fs = std::filesystem;

constexpr const char* lock_name = "lock";

/// Beside a copy, and holds the path of the user's own file.
fs::path label_of(fs::path copy) {
    return copy.replace_extension(".path");
}

bool same_draft(const Draft& a, const Draft& b) {
    return a.file == b.file && same_slide(a.document, b.document);
}

/// Pinned runs that no file could hold give way to the work itself.
Result<std::string> text_of(Document document) {
    if (auto whole = checked_document_text(document)) return whole;
    document.tools.pinned.clear();
    return checked_document_text(document);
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
        if (auto document = read_document(copy)) {
            const std::string file = read_file(label_of(copy), 1 << 16).value_or("");
            found_.push_back({{std::move(*document), path_from_utf8(file)}, copy});
        } else {
            faults_ += document.error().message + "\n";
        }
    }
}

Recovery::~Recovery() {
    std::vector<fs::path> folders;
    folders.reserve(locked_.size());
    for (const auto& entry : locked_) folders.push_back(entry.first);
    locked_.clear();  // Windows deletes no open file
    for (const fs::path& folder : folders) {
        std::error_code stays;
        if (!may_hold_copies(folder)) fs::remove_all(folder, stays);
    }
}

// The old copies go last, so that a kill at any moment leaves every piece of work in some copy.
Result<bool> Recovery::keep(const std::vector<Draft>& drafts) {
    const auto is_wanted = [&](const auto& copy) {
        return std::ranges::any_of(drafts, [&](const Draft& draft) { return same_draft(draft, copy.second); });
    };
    const auto is_missing = [&](const Draft& draft) {
        return std::ranges::none_of(kept_, [&](const auto& copy) { return same_draft(draft, copy.second); });
    };
    if (const auto draft = std::ranges::find_if(drafts, is_missing); draft != drafts.end()) {
        const auto earlier = std::ranges::find_if(kept_, [&](const auto& copy) {
            return copy.second.document.lesson == draft->document.lesson && copy.second.file == draft->file &&
                   !is_wanted(copy);
        });
        const std::size_t unused = kept_.empty() ? 1 : kept_.rbegin()->first + 1;
        const Result<> written = write(earlier == kept_.end() ? unused : earlier->first, *draft);
        if (!written) return failure(written.error());
        if (std::ranges::any_of(drafts, is_missing)) return false;
    }
    for (const auto& copy : kept_) {
        if (!is_wanted(copy)) remove_copy(copy_of(copy.first));
    }
    std::erase_if(kept_, std::not_fn(is_wanted));
    return true;
}

fs::path Recovery::copy_of(std::size_t number) const {
    return folder_ / fmt::format("{}.toml", number);
}

Result<> Recovery::claim_folder() {
    if (!locked_.empty() && locked_.back().first == folder_) return {};
    if (auto made = make_folders(folder_); !made) return made;
    auto lock = FileLock::try_lock(folder_ / lock_name);
    if (!lock) return failure(fmt::format("{folder}: cannot be written to", "folder"_a = utf8_of(folder_)));
    locked_.emplace_back(folder_, std::move(*lock));
    return {};
}

Result<> Recovery::write(std::size_t number, const Draft& draft) {
    const fs::path copy = copy_of(number);
    const bool is_labelled = draft.file.empty() || kept_.contains(number);
    return claim_folder()
        .and_then([&] { return is_labelled ? Result<>{} : save_file(label_of(copy), utf8_of(draft.file)); })
        .and_then([&] { return text_of(draft.document); })
        .and_then([&](const std::string& text) { return save_file(copy, text); })
        .map([&] { kept_.insert_or_assign(number, draft); });
}

void Recovery::discard(std::size_t index) {
    remove_copy(found_.at(index).copy);
    found_.erase(found_.begin() + static_cast<std::ptrdiff_t>(index));
}

}  // namespace linelab
