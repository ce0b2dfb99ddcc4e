#pragma once

#include "widgets/listing.hpp"

namespace linelab {

/// A row of the code panel.
struct CodeLine {
    std::string text;
    std::size_t comment = 0;  ///< where it starts, or else the text's length
    std::string value;
};

/// The listing, broken to a width in characters, with each live value on the line that works it out. Without
/// `with_numbers` it has neither those nor its example.
std::vector<CodeLine> code_lines(const Listing& listing, Language language, std::size_t columns, bool with_numbers);

}  // namespace linelab
