#pragma once

#include <cstdio>
#include <memory>
#include <optional>

#include "files/paths.hpp"
#include "text/result.hpp"

namespace linelab {

/// The file's bytes, but no more than `max_bytes` of them.
[[nodiscard]] Result<std::string> read_file(const std::filesystem::path& path, std::size_t max_bytes);

/// Replaces a file whole or not at all, keeping its permissions and any symbolic link to it. The pieces go to a
/// temporary file beside it, so dropping this object before commit() leaves the old file.
class AtomicSave {
public:
    [[nodiscard]] static Result<AtomicSave> open(const std::filesystem::path& path);

    AtomicSave(AtomicSave&& other) noexcept;
    AtomicSave& operator=(AtomicSave&& other) noexcept;
    ~AtomicSave();

    /// After one failure, every later call gives the same error.
    [[nodiscard]] Result<> append(std::string_view bytes);
    /// The last call.
    [[nodiscard]] Result<> commit();

private:
    struct State;
    explicit AtomicSave(std::unique_ptr<State> state);

    std::unique_ptr<State> state_;
};

/// An AtomicSave in one go.
[[nodiscard]] Result<> save_file(const std::filesystem::path& path, std::string_view bytes);

/// A claim on a file, which ends with this object or with the program, however that ends.
class FileLock {
public:
    /// Makes the file if need be. Nothing if someone else has it, or if it cannot be made.
    static std::optional<FileLock> try_lock(const std::filesystem::path& path);

private:
    std::shared_ptr<std::FILE> file_;
};

}  // namespace linelab
