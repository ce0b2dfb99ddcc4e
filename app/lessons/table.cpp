#include "lessons/table.hpp"

#include "lessons/pictures.hpp"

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
Lesson energy_lesson();
Lesson pulleys_lesson();
Lesson momentum_lesson();
Lesson swing_lesson();
Lesson sandbox_lesson();

std::vector<Lesson> all_lessons() {
    std::vector<Lesson> lessons;
    const auto add = [&](const char* group, Lesson lesson, void (*picture)(const Painter&, const Rect&)) {
        lesson.group = group;
        lesson.picture = picture;
        lessons.push_back(std::move(lesson));
    };
    add("", playground_lesson(), pictures::playground);
    add("Geometry", line_lesson(), pictures::line);
    add("Geometry", distance_lesson(), pictures::distance);
    add("Geometry", circle_lesson(), pictures::circle);
    add("Geometry", crossing_lesson(), pictures::crossing);
    add("Geometry", sweep_lesson(), pictures::sweep);
    add("Geometry", response_lesson(), pictures::response);
    add("Geometry", mass_lesson(), pictures::mass);
    add("Mechanics", incline_lesson(), pictures::incline);
    add("Mechanics", impact_lesson(), pictures::impact);
    add("Mechanics", energy_lesson(), pictures::energy);
    add("Mechanics", pulleys_lesson(), pictures::pulleys);
    add("Mechanics", momentum_lesson(), pictures::momentum);
    add("Mechanics", swing_lesson(), pictures::swing);
    add("", sandbox_lesson(), pictures::sandbox);
    return lessons;
}

}  // namespace linelab
