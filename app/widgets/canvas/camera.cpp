#include "widgets/canvas/camera.hpp"

namespace linelab {
namespace {

constexpr double narrowest = 0.02;  // m
constexpr double widest = 1e5;
constexpr double margin = 0.05;  // of the height
/// A view widens this much to keep a moving body in sight.
constexpr double most_widening = 2.5;

}  // namespace

void Camera::fit(const Rect& bounds) {
    const Vec2 room = box.size() - 2 * margin * std::min(box.width(), box.height());
    const double metres_per_point = std::max(bounds.width() / room.x, bounds.height() / room.y);
    view = {bounds.centre(), std::clamp(metres_per_point * box.width(), narrowest, widest)};
}

void Camera::zoom_about(Vec2 screen_point, double factor) {
    const Vec2 held = to_world(screen_point);
    view.width = std::clamp(view.width / factor, narrowest, widest);
    view.centre += held - to_world(screen_point);
}

void Camera::pan_to_show(Vec2 point) {
    const Rect shown = visible();
    view.centre += point - shown.grown(-margin * std::min(shown.width(), shown.height())).nearest_to(point);
}

void Camera::fit_following(const Rect& bounds, std::span<const Followed> points) {
    fit(bounds);
    const double limit = most_widening * view.width;
    const Rect shown = visible().grown(-margin * std::min(visible().width(), visible().height()));
    // As the view widens, an arrow covers more of the plane, so this closes in on the width that holds it.
    for (int round = 0; round < 8; ++round) {
        // Only what sticks out widens the view, so that it starts to give way without a jump.
        Rect widened = bounds;
        for (const Followed& followed : points) {
            const Vec2 point = followed.at(zoom());
            const Vec2 excess = point - shown.nearest_to(point);
            widened = widened.including(bounds.min + excess).including(bounds.max + excess);
        }
        if (widened == bounds) return;
        fit(widened);
        view.width = std::min(view.width, limit);
    }
    for (const Followed& followed : points) pan_to_show(followed.at(zoom()));
}

}  // namespace linelab
