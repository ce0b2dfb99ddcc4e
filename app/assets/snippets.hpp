#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

// The code that a lesson shows and copies. Its C++ functions are those of src/geometry/ that run; the other languages,
// and the examples, are in assets/snippets/.
namespace linelab {

enum class Language { cpp, csharp, python, javascript, typescript };

/// A value in an example: a number, a record such as a Vec, or a list.
struct Literal {
    std::string name;  ///< of its variable or its field
    double number = 0;
    std::string type;  ///< of a record, or "list"; empty for a number
    std::vector<Literal> parts;
};

/// An example, such as "crossing" or "circle_segment", with a value for each of its inputs.
struct Snippet {
    std::string topic;
    std::vector<Literal> inputs;
};

/// A function or a type, with its comment.
struct Definition {
    std::string name;
    std::string text;
};

/// "closestpoint" for closest_point, closestPoint and ClosestPoint.
std::string name_in_any_language(std::string_view name);

/// The topic's functions, each before those that it calls, and then its example. Types and vector sums are left out.
std::vector<Definition> snippet_to_read(const Snippet& snippet, Language language);

/// One file that runs as it is: the example and all that it needs.
std::string snippet_to_run(const Snippet& snippet, Language language);

}  // namespace linelab
