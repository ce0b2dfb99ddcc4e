#include "lessons/lesson.hpp"

namespace linelab {

// Each is defined in the file of its name.
Lesson playground_lesson();

std::vector<Lesson> all_lessons() {
    return {
        // One lesson a line, in the order of the tabs.
        playground_lesson(),
    };
}

}  // namespace linelab
