#pragma once

#include <memory>
#include <vector>

#include "files/disk.hpp"

struct spng_ctx;

namespace linelab {

/// Rows of red, green and blue bytes, from the top.
struct Picture {
    int width = 0;
    int height = 0;
    std::vector<unsigned char> bytes;
};

/// Writes a picture as PNG, a slice at a time.
class PngExport {
public:
    PngExport(AtomicSave file, Picture picture);

    /// Works for a few milliseconds. Returns how far it has got, which is 1 once the file is saved.
    Result<double> advance();

private:
    int begin();
    Result<> finish();

    AtomicSave file_;
    Picture picture_;
    std::unique_ptr<spng_ctx, void (*)(spng_ctx*)> encoder_;
    int rows_done_ = 0;
};

/// All at once.
Result<> save_png(const std::filesystem::path& path, Picture picture);

}  // namespace linelab
