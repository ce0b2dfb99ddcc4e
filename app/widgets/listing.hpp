#pragma once

#include <optional>

#include "assets/snippets.hpp"

namespace linelab {

/// What a variable holds for the figure as it stands.
struct LiveValue {
    std::string_view function;  ///< as C++ spells it
    std::string_view variable;  ///< empty for what the function returns
    std::string text;           ///< empty while the variable is not reached
};

/// The code that a lesson has for its figure.
struct Listing {
    Snippet snippet;
    std::string_view remark;  ///< such as its cost
    std::vector<LiveValue> values;
};

struct CodeDock {
    bool is_open = false;
    Language language = Language::cpp;
    std::optional<Listing> listing;  ///< while it is open, and the lesson has given one in this pass
};

}  // namespace linelab
