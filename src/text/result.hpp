#pragma once

#include <string>

#include <tl/expected.hpp>

namespace linelab {

/// Why something failed, for the user: one fault a line, each naming its file.
struct Error {
    std::string message;

    bool operator==(const Error&) const = default;
};

/// A value, or the reason that there is none.
template <typename T = void>
using Result = tl::expected<T, Error>;

/// Converts to any Result.
inline tl::unexpected<Error> failure(std::string message) {
    return tl::unexpected(Error{std::move(message)});
}

inline tl::unexpected<Error> failure(Error error) {
    return tl::unexpected(std::move(error));
}

}  // namespace linelab
