#pragma once

#include "files/faults.hpp"
#include "files/typed_text.hpp"

namespace linelab {

/// Where and why the parser stopped.
struct SyntaxError {
    enum class Kind { encoding, nesting, other };

    Kind kind = Kind::other;
    std::size_t offset = 0;
    std::string description;  ///< in the parser's words
};

/// Adds one fault, with advice for the line that fails.
void report_syntax_fault(const TypedText& file, const SyntaxError& error, Faults& faults);

}  // namespace linelab
