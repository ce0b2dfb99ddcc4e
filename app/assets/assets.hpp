#pragma once

#include <span>
#include <string_view>

namespace linelab {

/// A file embedded at build time. Its name is like "fonts/DejaVuSans.ttf", "scenes/05-ladder.toml" or
/// "geometry/line.hpp".
struct Asset {
    std::string_view name;
    std::string_view bytes;
};

/// Every embedded file.
std::span<const Asset> assets();

/// Throws std::out_of_range for a name that was not embedded.
std::string_view asset(std::string_view name);

}  // namespace linelab
