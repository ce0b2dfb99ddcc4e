#pragma once

#include "document/limits.hpp"
#include "files/scene_file.hpp"

namespace linelab {

// The keys of --set, for a document that is open already.

struct KeyedNumber {
    double value = 0;  ///< 0 for a key that the file leaves out
    Limit limit;
};

/// The error is a clause.
Result<KeyedNumber> number_at(const Document& document, std::string_view key);

/// In lower case, and with a body's number in place of its name.
std::string numbered_key(const Scene& scene, std::string_view key);

/// Changes its scene and its values as --set would change its file. If that fails, nothing has changed.
Result<> change_at(Document& document, const Setting& setting);

}  // namespace linelab
