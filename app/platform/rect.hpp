#pragma once

#include <algorithm>
#include <utility>

#include "geometry/vec.hpp"

namespace linelab {

/// An upright rectangle, on the screen or in the plane.
struct Rect {
    Vec2 min{};
    Vec2 max{};

    static Rect at(Vec2 corner, Vec2 size) { return {corner, corner + size}; }
    static Rect around(Vec2 centre, Vec2 size) { return {centre - size / 2.0, centre + size / 2.0}; }

    [[nodiscard]] Vec2 size() const { return max - min; }
    [[nodiscard]] double width() const { return max.x - min.x; }
    [[nodiscard]] double height() const { return max.y - min.y; }
    [[nodiscard]] Vec2 centre() const { return (min + max) / 2.0; }
    /// The point at a fraction of the width and of the height.
    [[nodiscard]] Vec2 point(double across, double along) const { return min + size() * Vec2{across, along}; }
    [[nodiscard]] Rect grown(double margin) const { return {min - margin, max + margin}; }
    [[nodiscard]] bool contains(Vec2 p) const { return p.x >= min.x && p.x <= max.x && p.y >= min.y && p.y <= max.y; }

    [[nodiscard]] Vec2 nearest_to(Vec2 p) const {
        return {std::max(min.x, std::min(p.x, max.x)), std::max(min.y, std::min(p.y, max.y))};
    }

    [[nodiscard]] Rect including(Vec2 p) const {
        return {{std::min(min.x, p.x), std::min(min.y, p.y)}, {std::max(max.x, p.x), std::max(max.y, p.y)}};
    }

    [[nodiscard]] double shared_area(const Rect& other) const {
        const Vec2 shared = nearest_to(other.max) - nearest_to(other.min);
        return shared.x * shared.y;
    }

    /// Each of these removes a strip from one side and returns it.
    Rect cut_left(double amount) { return {{std::exchange(min.x, min.x + amount), min.y}, {min.x, max.y}}; }
    Rect cut_top(double amount) { return {{min.x, std::exchange(min.y, min.y + amount)}, {max.x, min.y}}; }
    Rect cut_right(double amount) { return {{max.x -= amount, min.y}, {max.x + amount, max.y}}; }
    Rect cut_bottom(double amount) { return {{min.x, max.y -= amount}, {max.x, max.y + amount}}; }

    bool operator==(const Rect&) const = default;
};

}  // namespace linelab
