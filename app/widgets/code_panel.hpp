#pragma once

#include "widgets/ui.hpp"

namespace linelab {

/// A button that opens the code of a topic in snippets.hpp, with its cost and a Copy button.
void code_panel(Ui& ui, std::string_view topic, std::string_view cost);

}  // namespace linelab
