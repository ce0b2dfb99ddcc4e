#pragma once

#include <random>
#include <stdexcept>

#include "files/disk.hpp"

namespace linelab {

/// An empty folder that is removed again, with all that is in it.
class ScratchFolder {
public:
    ScratchFolder() { std::filesystem::create_directory(path_); }
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;
    ~ScratchFolder() {
        std::error_code ignored;
        std::filesystem::remove_all(path_, ignored);
    }

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }
    std::filesystem::path operator/(std::string_view name) const { return path_ / path_from_utf8(name); }
    [[nodiscard]] std::string read(std::string_view name) const {
        return read_file(*this / name, std::size_t{1} << 30).value();
    }
    void write(std::string_view name, std::string_view bytes) const {
        if (const Result<> saved = save_file(*this / name, bytes); !saved)
            throw std::runtime_error(saved.error().message);
    }

private:
    std::filesystem::path path_ =
        std::filesystem::temp_directory_path() / ("linelab-test-" + std::to_string(std::random_device{}()));
};

}  // namespace linelab
