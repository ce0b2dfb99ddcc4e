#pragma once

#include "document/document.hpp"

namespace linelab {

/// Gives a document whatever it lacks of a lesson's defaults. Returns a sentence for each of its own values that the
/// lesson cannot use.
std::vector<std::string> fill_in(Document& document, const Document& defaults);

}  // namespace linelab
