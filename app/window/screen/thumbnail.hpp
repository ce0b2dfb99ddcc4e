#pragma once

#include "questions/topic.hpp"
#include "widgets/ui.hpp"

namespace linelab {

/// A scene at its start, and a lesson's sketch, with no words.
void draw_thumbnail(Ui& ui, const Scene& scene, const Rect& box, const Sketch& sketch = {});

}  // namespace linelab
