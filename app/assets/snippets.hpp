#pragma once

#include <string>
#include <string_view>

namespace linelab {

enum class Language { cpp, python, javascript };

// A topic is "line", "distance", "circle", "crossing" or "sweep". Its C++ is the file in src/geometry/ that runs; the
// other languages and the examples are in assets/snippets/.

/// The topic's own functions, to be read.
std::string snippet_to_read(std::string_view topic, Language language);

/// One file that runs as it is: the topic's functions, all that they call, and an example.
std::string snippet_to_run(std::string_view topic, Language language);

}  // namespace linelab
