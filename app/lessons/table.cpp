#include "lessons/table.hpp"

namespace linelab {

// Each is defined in the file or the folder of its name.
Lesson playground_lesson();
Lesson line_lesson();
Lesson distance_lesson();
Lesson circle_lesson();
Lesson crossing_lesson();
Lesson sweep_lesson();
Lesson response_lesson();
Lesson mass_lesson();
Lesson incline_lesson();
Lesson impact_lesson();
Lesson sandbox_lesson();

std::vector<Lesson> all_lessons() {
    return {
        playground_lesson(), line_lesson(), distance_lesson(), circle_lesson(), crossing_lesson(), sweep_lesson(),
        response_lesson(),   mass_lesson(), incline_lesson(),  impact_lesson(), sandbox_lesson(),
    };
}

}  // namespace linelab
