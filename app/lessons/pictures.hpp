#pragma once

#include "lessons/shared/lesson.hpp"

// The small picture by which each lesson is known in the menu.
namespace linelab::pictures {

void playground(const Painter& painter, const Rect& box);
void line(const Painter& painter, const Rect& box);
void distance(const Painter& painter, const Rect& box);
void circle(const Painter& painter, const Rect& box);
void crossing(const Painter& painter, const Rect& box);
void sweep(const Painter& painter, const Rect& box);
void response(const Painter& painter, const Rect& box);
void mass(const Painter& painter, const Rect& box);
void incline(const Painter& painter, const Rect& box);
void impact(const Painter& painter, const Rect& box);
void energy(const Painter& painter, const Rect& box);
void pulleys(const Painter& painter, const Rect& box);
void momentum(const Painter& painter, const Rect& box);
void swing(const Painter& painter, const Rect& box);
void sandbox(const Painter& painter, const Rect& box);

}  // namespace linelab::pictures
