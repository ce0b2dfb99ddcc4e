#include "files/disk.hpp"

#include <cerrno>
#include <cstdio>
#include <memory>
#include <random>

#include <fmt/core.h>

#ifdef _WIN32
#include <io.h>
#include <share.h>
#else
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>
#endif

namespace linelab {
namespace {

namespace fs = std::filesystem;

struct CloseFile {
    void operator()(std::FILE* file) const { std::fclose(file); }
};
using File = std::unique_ptr<std::FILE, CloseFile>;

void check(bool succeeded) {
    if (!succeeded) throw std::system_error(errno, std::generic_category());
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

File open_file(const fs::path& path, const char* mode) {
    File file(open_stream(path, mode));
    check(file != nullptr);
    return file;
}

void write_stream(std::FILE* file, const std::function<void(const Sink&)>& write) {
    write([file](std::string_view bytes) {
        check(bytes.empty() || std::fwrite(bytes.data(), 1, bytes.size(), file) == bytes.size());
    });
    check(std::fflush(file) == 0);
}

/// Where symbolic links lead, even to a file that is not there yet. A loop has already failed in fs::status().
fs::path behind_links(fs::path path) {
    while (fs::is_symlink(path)) path = path.parent_path() / fs::read_symlink(path);
    return path;
}

/// Writes beside the target and then renames, which either happens or does not.
void replace_file(const fs::path& target, fs::file_status old, const std::function<void(const Sink&)>& write) {
    // A rename would go through even if the file itself is read-only.
    if (fs::exists(old)) open_file(target, "r+b");
    const fs::path draft = target.parent_path() / fmt::format(".linelab-{:08x}.tmp", std::random_device{}());
    File file = open_file(draft, new_file_mode);
    std::error_code ignored;
    try {
        if (fs::exists(old)) {
            keep_owner(file.get(), target);
            fs::permissions(draft, old.permissions(), ignored);  // a USB stick has none
        }
        write_stream(file.get(), write);
        check(reaches_the_disk(file.get()));
        check(std::fclose(file.release()) == 0);
        fs::rename(draft, target);
    } catch (...) {
        file.reset();
        fs::remove(draft, ignored);
        throw;
    }
}

std::string cause_of(std::error_code code) {
    if (code == std::errc::no_such_file_or_directory) return "there is no such file or folder";
    if (code == std::errc::is_a_directory) return "it is a folder";
    if (code == std::errc::no_space_on_device) return "the disk is full";
    if (code == std::errc::read_only_file_system) return "the disk is read-only";
    return code.message();
}

void refuse_folder(fs::file_status status) {
    if (fs::is_directory(status)) throw std::system_error(std::make_error_code(std::errc::is_a_directory));
}

}  // namespace

std::string read_file(const fs::path& path, std::size_t max_bytes) try {
    refuse_folder(fs::status(path));
    const File file = open_file(path, "rb");
    std::string bytes;
    for (std::size_t size = 0; size < max_bytes;) {
        bytes.resize(std::min(max_bytes, 2 * size + 4096));
        size += std::fread(&bytes[size], 1, bytes.size() - size, file.get());
        check(std::ferror(file.get()) == 0);
        if (size < bytes.size()) return bytes.substr(0, size);
    }
    return bytes;
} catch (const std::system_error& error) {
    throw FileError(fmt::format("{}: cannot be opened: {}", utf8_of(path), cause_of(error.code())));
}

void save_file(const fs::path& path, std::string_view bytes) {
    save_file(path, [bytes](const Sink& sink) { sink(bytes); });
}

void save_file(const fs::path& path, const std::function<void(const Sink&)>& write) try {
    const fs::file_status old = fs::status(path);
    refuse_folder(old);
    if (fs::exists(old) && !fs::is_regular_file(old)) {
        write_stream(open_file(path, "wb").get(), write);  // a device or a pipe must not be replaced
    } else {
        replace_file(behind_links(path), old, write);
    }
} catch (const std::system_error& error) {
    const bool locked = error.code() == std::errc::permission_denied;
    throw FileError(fmt::format("{}: not saved: {}", utf8_of(path),
                                locked ? "the file or its folder is read-only, or in use" : cause_of(error.code())));
}

std::optional<FileLock> FileLock::take(const fs::path& path) {
    FileLock lock;
    lock.file_ = open_alone(path);
    return lock.file_ ? std::optional(lock) : std::nullopt;
}

}  // namespace linelab
