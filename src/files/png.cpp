#include "files/png.hpp"

#include <algorithm>
#include <cstdlib>

#include <spng.h>

#include "text/message.hpp"

namespace linelab {
namespace {

constexpr int pixels_per_slice = 150'000;

auto encoding_failure(int code) {
    return failure(fmt::format("the picture could not be encoded: {cause}", "cause"_a = spng_strerror(code)));
}

}  // namespace

PngExport::PngExport(AtomicSave file, Picture picture)
    : file_(std::move(file)), picture_(std::move(picture)), encoder_(spng_ctx_new(SPNG_CTX_ENCODER), spng_ctx_free) {}

int PngExport::begin() {
    spng_ihdr header{.width = static_cast<std::uint32_t>(picture_.width),
                     .height = static_cast<std::uint32_t>(picture_.height),
                     .bit_depth = 8,
                     .color_type = SPNG_COLOR_TYPE_TRUECOLOR};
    spng_set_option(encoder_.get(), SPNG_ENCODE_TO_BUFFER, 1);
    // Flat colours compress as well unfiltered, in a fraction of the time.
    spng_set_option(encoder_.get(), SPNG_FILTER_CHOICE, SPNG_DISABLE_FILTERING);
    if (const int code = spng_set_ihdr(encoder_.get(), &header); code != 0) return code;
    return spng_encode_image(encoder_.get(), nullptr, 0, SPNG_FMT_PNG, SPNG_ENCODE_PROGRESSIVE | SPNG_ENCODE_FINALIZE);
}

Result<double> PngExport::advance() {
    const std::size_t row_bytes = 3 * static_cast<std::size_t>(picture_.width);
    const int last = std::min(picture_.height, rows_done_ + 1 + pixels_per_slice / std::max(1, picture_.width));
    int code = rows_done_ == 0 ? begin() : 0;
    for (; code == 0 && rows_done_ < last; ++rows_done_) {
        code = spng_encode_row(encoder_.get(), &picture_.bytes[static_cast<std::size_t>(rows_done_) * row_bytes],
                               row_bytes);
    }
    if (code == SPNG_EOI) return finish().map([] { return 1.0; });
    if (code != 0) return encoding_failure(code);
    return static_cast<double>(rows_done_) / picture_.height;
}

Result<> PngExport::finish() {
    std::size_t size = 0;
    int code = 0;
    const std::unique_ptr<void, void (*)(void*)> png(spng_get_png_buffer(encoder_.get(), &size, &code), std::free);
    if (!png) return encoding_failure(code);
    return file_.append({static_cast<const char*>(png.get()), size}).and_then([&] { return file_.commit(); });
}

Result<> save_png(const std::filesystem::path& path, Picture picture) {
    auto file = AtomicSave::open(path);
    if (!file) return failure(file.error());
    PngExport png(std::move(*file), std::move(picture));
    Result<double> progress = 0.0;
    while (progress && *progress < 1) progress = png.advance();
    return progress.map([](double) {});
}

}  // namespace linelab
