#pragma once

#include <stdexcept>

#include "text/result.hpp"

namespace linelab {

struct FileError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

template <typename T>
T or_throw(Result<T> result) {
    if (!result) throw FileError(result.error().message);
    if constexpr (!std::is_void_v<T>) return std::move(*result);
}

}  // namespace linelab
