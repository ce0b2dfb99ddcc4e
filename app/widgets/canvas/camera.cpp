#include "widgets/canvas/camera.hpp"

namespace linelab {
namespace {

constexpr double narrowest = 0.02;  // m
constexpr double widest = 1e5;
constexpr double margin = 0.05;  // of the height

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

}  // namespace linelab
