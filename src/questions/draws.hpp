#pragma once

#include <cstdint>

#include "questions/solutions.hpp"

namespace linelab {

/// The number of a pupil's version.
using Seed = std::uint32_t;

/// Short enough to copy from a screen.
Seed seed_by_chance();

struct Draw {
    Document document;
    std::vector<Solution> solutions;  ///< of its questions, if trying the draw has taken solving them
};

/// The document with a value drawn for each of its variations, the same for a seed on every platform. A draw in which
/// a question has no answer, or is about a body that never moves, is drawn again. The error is for the teacher.
Result<Draw> drawn(const Topic& topic, const Document& document, Seed seed);

}  // namespace linelab
