#pragma once

#include "document/document.hpp"
#include "text/result.hpp"

namespace linelab {

/// What the teacher's column of questions keeps between frames.
struct AuthoringMemory {
    bool is_open = false;
    std::optional<std::size_t> unfolded;  ///< the question whose fields are in sight
    std::optional<Document> checked;      ///< of which the rest is true
    std::vector<Result<std::string>> answers;
    std::vector<std::string> results;  ///< the keys of the lesson's own
    std::string trouble;               ///< with drawing the varied numbers
};

}  // namespace linelab
