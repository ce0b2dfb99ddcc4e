#pragma once

#include "widgets/ui.hpp"

namespace linelab {

/// For a screen reader. It is made of what was drawn, so an answer that is hidden on the screen is hidden here.
Mirror mirror_of(const Ui& ui, const ScreenRecord& record);

}  // namespace linelab
