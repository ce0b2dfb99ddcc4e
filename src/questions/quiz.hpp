#pragma once

#include "questions/marking.hpp"

namespace linelab {

struct Score {
    std::size_t asked = 0;
    std::size_t right = 0;
    std::size_t right_at_once = 0;

    Score& operator+=(const Score& other);
    /// "3 of 4 right, 2 at the first try"
    [[nodiscard]] std::string text() const;
};

/// How a pupil has got on with one problem.
struct Attempt {
    std::string typed;
    std::optional<Marking> marking;  ///< the last
    std::size_t tries = 0;
    bool is_right = false;
    bool is_shown = false;  ///< its answer has been, so no later try counts

    void take(Marking result);
    [[nodiscard]] bool is_settled() const { return is_right || is_shown; }
    /// A problem that has not been touched has not been asked.
    [[nodiscard]] Score score() const;
};

/// One pupil's version of a document's problems.
struct Quiz {
    Document document;  ///< with the values that were drawn
    std::vector<Problem> problems;
    std::vector<Attempt> attempts;  ///< one for each
    std::size_t current = 0;

    [[nodiscard]] const Problem& problem() const { return problems[current]; }
    [[nodiscard]] Attempt& attempt() { return attempts[current]; }
    [[nodiscard]] Score score() const;
    /// Whether the lesson's own screen would still give an answer away.
    [[nodiscard]] bool has_open_problem() const;
};

}  // namespace linelab
