#include "assets/assets.hpp"

#include <stdexcept>
#include <string>

namespace linelab {

std::string_view asset(std::string_view name) {
    for (const Asset& candidate : assets()) {
        if (candidate.name == name) return candidate.bytes;
    }
    throw std::out_of_range("no embedded file " + std::string(name));
}

}  // namespace linelab
