#include "physics/sample.hpp"

#include <array>

namespace linelab {

std::string_view name_of(Motion motion) {
    constexpr std::array names{"flying", "resting", "sliding", "rolling", "pivoting"};
    return names.at(static_cast<std::size_t>(motion));
}

std::string_view name_of(EventKind kind) {
    constexpr std::array names{"impact", "slip", "stick", "lift-off", "rest", "contact"};
    return names.at(static_cast<std::size_t>(kind));
}

}  // namespace linelab
