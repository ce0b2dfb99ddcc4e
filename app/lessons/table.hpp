#pragma once

#include "lessons/shared/lesson.hpp"

namespace linelab {

/// In the order of the tabs.
std::vector<Lesson> all_lessons();

}  // namespace linelab
