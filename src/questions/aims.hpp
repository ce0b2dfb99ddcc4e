#pragma once

#include "questions/topic.hpp"
#include "questions/unknowns.hpp"

// What the window offers to find, and for which goals.
namespace linelab {

struct NamedGoal {
    std::string name;
    Goal goal;  ///< if it is to equal a value, that is the user's to give
};

using Goals = std::vector<NamedGoal>;

/// Stopping, starting to move, and clearing any loop.
Goals usual_goals(const Document& document, std::size_t body);

/// The topic's dials, but of other bodies only their masses.
std::vector<Variable> dials_for(const Topic& topic, const Document& document, std::size_t body);

/// The dial's value that meets the goal, from the document's start. Where something just begins to hold, it is rounded
/// to six digits, to the side on which it does. No one run may take more than `most_effort`.
Result<double> find_value(const Document& document, const Variable& dial, const Goal& goal, Effort most_effort);

}  // namespace linelab
