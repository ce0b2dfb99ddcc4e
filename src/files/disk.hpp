#pragma once

#include <cstdio>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

namespace linelab {

/// A file could not be read, understood or saved. what() is for the user: one fault a line, each naming the file.
struct FileError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// Takes text or bytes piece by piece, and throws if it cannot.
using Sink = std::function<void(std::string_view)>;

// Strings are UTF-8 on every system; path's own conversions are not.
inline std::filesystem::path path_from_utf8(std::string_view text) {
    return std::u8string(text.begin(), text.end());
}

inline std::string utf8_of(const std::filesystem::path& path) {
    const std::u8string text = path.u8string();
    return {text.begin(), text.end()};
}

/// The file's bytes, but no more than `max_bytes` of them. Throws FileError.
std::string read_file(const std::filesystem::path& path, std::size_t max_bytes);

/// Replaces the file whole or not at all, keeping its permissions and any symbolic link to it. Throws FileError.
void save_file(const std::filesystem::path& path, std::string_view bytes);

/// The same for content that `write` hands over in pieces. If `write` throws, the old file stays.
void save_file(const std::filesystem::path& path, const std::function<void(const Sink&)>& write);

/// A claim on a file, which ends with this object or with the program, however that ends.
class FileLock {
public:
    /// Makes the file if need be. Nothing if someone else has it, or if it cannot be made.
    static std::optional<FileLock> take(const std::filesystem::path& path);

private:
    std::shared_ptr<std::FILE> file_;
};

}  // namespace linelab
