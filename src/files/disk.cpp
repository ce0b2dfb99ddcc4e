#include "files/disk.hpp"

#include <cerrno>
#include <cstdio>
#include <memory>
#include <random>

#ifdef _WIN32
#include <io.h>
#include <share.h>
#else
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>
#endif

#include "text/message.hpp"

namespace linelab {
namespace {

namespace fs = std::filesystem;

struct CloseFile {
    void operator()(std::FILE* file) const { std::fclose(file); }
};
using File = std::unique_ptr<std::FILE, CloseFile>;

std::error_code last_error() {
    return {errno, std::generic_category()};
}

#ifdef _WIN32
constexpr const char* new_file_mode = "wb";  // msvcrt.dll has no "x"

std::FILE* open_stream(const fs::path& path, const char* mode) {
    return _wfopen(path.c_str(), fs::path(mode).c_str());
}

bool reaches_the_disk(std::FILE* file) {
    return _commit(_fileno(file)) == 0;
}

void keep_owner(std::FILE* /*file*/, const fs::path& /*old*/) {}

File open_alone(const fs::path& path) {
    return File(_wfsopen(path.c_str(), L"ab", _SH_DENYRW));
}
#else
constexpr const char* new_file_mode = "wbx";

std::FILE* open_stream(const fs::path& path, const char* mode) {
    return std::fopen(path.c_str(), mode);
}

/// Some network file systems cannot promise it.
bool reaches_the_disk(std::FILE* file) {
    return fsync(fileno(file)) == 0 || errno == EINVAL || errno == ENOTSUP;
}

/// As far as this user may: the group matters in a folder that colleagues share.
void keep_owner(std::FILE* file, const fs::path& old) {
    struct stat facts{};
    if (stat(old.c_str(), &facts) != 0 || fchown(fileno(file), facts.st_uid, facts.st_gid) == 0) return;
    [[maybe_unused]] const int refused = fchown(fileno(file), static_cast<uid_t>(-1), facts.st_gid);
}

File open_alone(const fs::path& path) {
    File file(open_stream(path, "ab"));
    return file && flock(fileno(file.get()), LOCK_EX | LOCK_NB) == 0 ? std::move(file) : nullptr;
}
#endif

/// Where symbolic links lead, even to a file that is not there yet. A loop has already failed in fs::status().
fs::path behind_links(fs::path path) {
    std::error_code no_link;
    for (fs::path next = fs::read_symlink(path, no_link); !no_link; next = fs::read_symlink(path, no_link)) {
        path = path.parent_path() / next;
    }
    return path;
}

auto not_opened(const fs::path& path, std::error_code code) {
    return failure(
        fmt::format("{file}: cannot be opened: {cause}", "file"_a = utf8_of(path), "cause"_a = cause_of(code)));
}

auto not_saved(const fs::path& path, std::error_code code) {
    const bool locked = code == std::errc::permission_denied;
    return failure(fmt::format("{file}: not saved: {cause}", "file"_a = utf8_of(path),
                               "cause"_a = locked ? "the file or its folder is read-only, or in use" : cause_of(code)));
}

}  // namespace

Result<std::string> read_file(const fs::path& path, std::size_t max_bytes) {
    if (std::error_code reported_by_open; fs::is_directory(path, reported_by_open)) {
        return not_opened(path, std::make_error_code(std::errc::is_a_directory));
    }
    const File file(open_stream(path, "rb"));
    if (!file) return not_opened(path, last_error());
    std::string bytes;
    for (std::size_t size = 0; size < max_bytes;) {
        bytes.resize(std::min(max_bytes, 2 * size + 4096));
        size += std::fread(&bytes[size], 1, bytes.size() - size, file.get());
        if (std::ferror(file.get()) != 0) return not_opened(path, last_error());
        if (size < bytes.size()) return bytes.substr(0, size);
    }
    return bytes;
}

struct AtomicSave::State {
    fs::path path;       ///< as the user knows it
    fs::path target;     ///< behind any links
    fs::path temporary;  ///< empty for a device or a pipe, which must not be replaced, and after the rename
    File file;
    std::error_code error;

    ~State() {
        file.reset();
        if (std::error_code stays; !temporary.empty()) fs::remove(temporary, stays);
    }

    std::error_code open_temporary(fs::file_status old) {
        target = behind_links(path);
        // A rename would go through even if the file itself is read-only.
        if (fs::exists(old) && !File(open_stream(target, "r+b"))) return last_error();
        const fs::path beside = target.parent_path() / fmt::format(".linelab-{:08x}.tmp", std::random_device{}());
        file.reset(open_stream(beside, new_file_mode));
        if (!file) return last_error();
        temporary = beside;
        if (std::error_code none_on_a_usb_stick; fs::exists(old)) {
            keep_owner(file.get(), target);
            fs::permissions(temporary, old.permissions(), none_on_a_usb_stick);
        }
        return {};
    }

    std::error_code open() {
        std::error_code code;
        const fs::file_status old = fs::status(path, code);
        if (!fs::status_known(old)) return code;
        if (fs::is_directory(old)) return std::make_error_code(std::errc::is_a_directory);
        if (!fs::exists(old) || fs::is_regular_file(old)) return open_temporary(old);
        file.reset(open_stream(path, "wb"));
        return file ? std::error_code{} : last_error();
    }

    std::error_code finish() {
        if (std::fflush(file.get()) != 0) return last_error();
        if (temporary.empty()) return {};
        if (!reaches_the_disk(file.get()) || std::fclose(file.release()) != 0) return last_error();
        std::error_code code;
        fs::rename(temporary, target, code);
        if (!code) temporary.clear();
        return code;
    }
};

AtomicSave::AtomicSave(std::unique_ptr<State> state) : state_(std::move(state)) {}
AtomicSave::AtomicSave(AtomicSave&& other) noexcept = default;
AtomicSave& AtomicSave::operator=(AtomicSave&& other) noexcept = default;
AtomicSave::~AtomicSave() = default;

Result<AtomicSave> AtomicSave::open(const fs::path& path) {
    auto state = std::make_unique<State>();
    state->path = path;
    if (const std::error_code code = state->open()) return not_saved(path, code);
    return AtomicSave(std::move(state));
}

Result<> AtomicSave::append(std::string_view bytes) {
    if (!state_->error && !bytes.empty() &&
        std::fwrite(bytes.data(), 1, bytes.size(), state_->file.get()) != bytes.size()) {
        state_->error = last_error();
    }
    if (state_->error) return not_saved(state_->path, state_->error);
    return {};
}

Result<> AtomicSave::commit() {
    if (!state_->error) state_->error = state_->finish();
    if (state_->error) return not_saved(state_->path, state_->error);
    return {};
}

Result<> save_file(const fs::path& path, std::string_view bytes) {
    Result<AtomicSave> save = AtomicSave::open(path);
    if (!save) return failure(save.error());
    if (Result<> written = save->append(bytes); !written) return written;
    return save->commit();
}

std::optional<FileLock> FileLock::try_lock(const fs::path& path) {
    FileLock lock;
    lock.file_ = open_alone(path);
    return lock.file_ ? std::optional(lock) : std::nullopt;
}

}  // namespace linelab
