#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace linelab {

/// One `key = value` or `[header]` of a TOML file, valid or not. A TOML parser stops at the first fault, so each
/// statement goes to it alone.
struct Statement {
    std::size_t line = 1;
    std::string text;  ///< with its comments and unusual spaces blanked out
    /// The text with every byte of its strings replaced by a quote, so that the punctuation that is left is syntax.
    std::string outline;
};

/// Lines end in \n. A statement whose bracket is never closed ends where the next one plainly begins.
std::vector<Statement> statements_of(std::string_view text);

/// Whether it nests brackets or dotted keys deeper than any scene does, which could exhaust a parser's stack.
bool nests_too_deep(std::string_view outline);

/// How many more brackets are opened than closed.
std::ptrdiff_t open_brackets(std::string_view outline);

}  // namespace linelab
