#pragma once

#include "questions/topic.hpp"

namespace linelab {

// What can be varied and told of any scene.

/// Gravity, the surfaces, each body and its start, and each part.
std::vector<Variable> scene_variables(const Document& document);

/// The bodies' shapes, and how they are pushed and meet.
std::string scene_facts(const Document& document);

/// Of all the walls and tracks at once. A µs that equals µk goes along with it.
Variable friction_variable(const Scene& scene);
Variable gravity_variable(const Scene& scene);

/// Whether a key is one that only a topic knows, and no file has.
bool is_topics_key(std::string_view key);

/// "a solid disc"
std::string_view shape_phrase(const Shape& shape);

}  // namespace linelab
