#pragma once

#include "document/limits.hpp"
#include "questions/unknowns.hpp"

// What the window offers to find, and for which goals.
namespace linelab {

/// A setting of a document.
struct Dial {
    std::string name;
    std::string symbol;
    Limit limit;
    double least = 0;  ///< of the range that is searched, unless the user gives another
    double most = 1;
    std::function<void(Document&, double)> set;
};

struct NamedGoal {
    std::string name;
    Goal goal;  ///< if it is to equal a value, that is the user's to give
};

struct Aims {
    std::vector<Dial> dials;
    std::vector<NamedGoal> goals;
};

/// Friction and bounce of all the surfaces at once, the body's mass, and gravity.
Aims usual_aims(const Document& document, std::size_t body);
/// Those, and the settings of each part of a scene.
Aims aims_of_parts(const Document& document, std::size_t body);

/// The dial's value that meets the goal, from the document's start. Where something just begins to hold, it is rounded
/// to six digits, to the side on which it does. No one run may take more than `most_effort`.
Result<double> find_value(const Document& document, const Dial& dial, const Goal& goal, Effort most_effort);

}  // namespace linelab
