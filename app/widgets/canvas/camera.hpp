#pragma once

#include <span>

#include "document/document.hpp"
#include "platform/rect.hpp"

namespace linelab {

/// A point that a view keeps in sight.
struct Followed {
    Vec2 anchor{};
    Vec2 offset{};  ///< in screen points but the plane's directions, for what keeps its size whatever the zoom

    [[nodiscard]] Vec2 at(double zoom) const { return anchor + offset / zoom; }
};

/// Maps the plane, in metres, to a box on the screen, with the same scale both ways.
struct Camera {
    Rect box;
    View view;
    bool y_down = false;

    /// Screen points per metre.
    [[nodiscard]] double zoom() const { return box.width() / view.width; }
    /// A direction in the plane as it points on the screen, and back.
    [[nodiscard]] Vec2 flipped(Vec2 way) const { return {way.x, y_down ? way.y : -way.y}; }
    [[nodiscard]] Vec2 to_screen(Vec2 point) const { return box.centre() + flipped(point - view.centre) * zoom(); }
    [[nodiscard]] Vec2 to_world(Vec2 point) const { return view.centre + flipped(point - box.centre()) / zoom(); }
    [[nodiscard]] Rect visible() const { return Rect::around(view.centre, box.size() / zoom()); }

    /// Shows all of `bounds`, with a margin.
    void fit(const Rect& bounds);
    /// Magnifies by `factor`, keeping what is under a screen point in place.
    void zoom_about(Vec2 screen_point, double factor);
    /// Moves no further than it takes to have the point well inside.
    void pan_to_show(Vec2 point);
    /// Shows `bounds`, widened to take in the points, and past a limit travels with them. The last counts most.
    void fit_following(const Rect& bounds, std::span<const Followed> points);
};

}  // namespace linelab
