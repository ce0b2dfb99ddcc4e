#include "lessons/pictures.hpp"

#include "widgets/motion/scene_drawing.hpp"

namespace linelab::pictures {
namespace {

constexpr Stroke solid{Ink::text, 2.4};
constexpr Stroke guide{Ink::muted, 1.4, Dash::dashed};
constexpr Stroke rope{Ink::push, 2};

/// Draws in a box that is 10 across and 6 up.
struct Sketch {
    const Painter& painter;
    const Rect& box;

    [[nodiscard]] double unit() const { return std::min(box.width() / 10, box.height() / 6); }
    [[nodiscard]] Vec2 at(Vec2 point) const { return box.centre() + (point - Vec2{5, 3}) * Vec2{1, -1} * unit(); }
    [[nodiscard]] std::vector<Vec2> at(std::vector<Vec2> points) const {
        for (Vec2& point : points) point = at(point);
        return points;
    }

    void path(std::vector<Vec2> points, const Stroke& stroke = solid) const {
        painter.path(at(std::move(points)), stroke);
    }
    void arrow(Vec2 from, Vec2 to, Ink ink) const { painter.arrow(at(from), at(to), {ink, 2}); }
    void dot(Vec2 point, Ink ink) const { painter.disc(at(point), 0.28 * unit(), ink); }
    void shape(std::vector<Vec2> corners, Colour fill = Ink::body) const {
        corners = at(std::move(corners));
        painter.fill(corners, fill);
        painter.outline(corners, {{Ink::text, fill.opacity}, 1.4});
    }
    void block(Vec2 centre, Vec2 size, double tilt_deg = 0, Colour fill = Ink::body) const {
        shape(outline_at(Box{size}, {centre, radians(tilt_deg)}), fill);
    }
    void ball(Vec2 centre, double radius, Colour fill = Ink::body) const {
        shape(outline_at(Round{.radius = radius}, {centre}), fill);
    }
};

}  // namespace

void playground(const Painter& painter, const Rect& box) {
    const Sketch sketch{painter, box};
    sketch.path({{0.5, 3.5}, {9.5, 0.5}});
    for (const Vec2 point : {Vec2{2, 3}, Vec2{8, 1}}) sketch.dot(point, Ink::line);
    sketch.block({4.6, 4.4}, {2, 1.3}, 25);
}

void line(const Painter& painter, const Rect& box) {
    const Sketch sketch{painter, box};
    sketch.path({{0.5, 0.5}, {9.5, 5}}, {Ink::line, 2.4});
    for (const Vec2 point : {Vec2{2.5, 1.5}, Vec2{7.5, 4}}) sketch.dot(point, Ink::line);
    sketch.arrow({5, 2.75}, {3.7, 5.35}, Ink::positive);
}

void distance(const Painter& painter, const Rect& box) {
    const Sketch sketch{painter, box};
    sketch.path({{0.5, 0.5}, {9.5, 3.5}}, {Ink::line, 2.4});
    sketch.path({{5, 2}, {4, 5}}, {Ink::distance, 2, Dash::dashed});
    sketch.dot({4, 5}, Ink::distance);
}

void circle(const Painter& painter, const Rect& box) {
    const Sketch sketch{painter, box};
    sketch.ball({4.6, 3.3}, 2.2, {Ink::second, 0.3});
    sketch.path({{0.5, 0.5}, {9.5, 3.5}}, {Ink::line, 2.4});
    sketch.dot({4.6, 3.3}, Ink::second);
}

void crossing(const Painter& painter, const Rect& box) {
    const Sketch sketch{painter, box};
    sketch.path({{1, 1}, {9, 5}}, {Ink::line, 2.4});
    sketch.path({{3, 5.5}, {7, 0.5}}, {Ink::second, 2.4});
    sketch.dot({5, 3}, Ink::negative);
}

void sweep(const Painter& painter, const Rect& box) {
    const Sketch sketch{painter, box};
    sketch.path({{5, 0.4}, {5, 5.6}});
    for (const double y : {2.2, 3.8}) sketch.path({{2.6, y}, {7.4, y}}, guide);
    sketch.block({1.7, 3}, {1.8, 1.6});
    sketch.block({8.3, 3}, {1.8, 1.6}, 0, {Ink::body, 0.4});
}

void response(const Painter& painter, const Rect& box) {
    const Sketch sketch{painter, box};
    sketch.path({{0.5, 0.6}, {9.5, 0.6}});
    sketch.path({{2, 4.6}, {5, 1.5}}, guide);
    sketch.ball({2, 4.6}, 0.9, {Ink::body, 0.4});
    sketch.ball({5, 1.5}, 0.9);
    sketch.arrow({5, 1.5}, {8.4, 5}, Ink::velocity);
}

void mass(const Painter& painter, const Rect& box) {
    const Sketch sketch{painter, box};
    sketch.shape({{1.5, 1}, {7, 0.5}, {9, 3.5}, {5, 5.5}, {2, 4}});
    for (const Vec2 corner : {Vec2{9, 3.5}, Vec2{5, 5.5}}) sketch.path({{1.5, 1}, corner}, {Ink::muted, 1});
    sketch.dot({5, 2.8}, Ink::text);
}

void incline(const Painter& painter, const Rect& box) {
    const Sketch sketch{painter, box};
    sketch.shape({{0.5, 0.4}, {9.5, 0.4}, {0.5, 4.4}}, {Ink::ground, 0.3});
    sketch.block({4.3, 3.4}, {1.9, 1.2}, -24);
    sketch.arrow({4.3, 3.4}, {4.3, 0.7}, Ink::weight);
    sketch.arrow({4.3, 3.4}, {5.35, 5.8}, Ink::normal);
}

void impact(const Painter& painter, const Rect& box) {
    const Sketch sketch{painter, box};
    sketch.path({{0.5, 0.6}, {9.5, 0.6}});
    sketch.block({5.5, 2.45}, {3.6, 2.2}, 30);
    sketch.arrow({4.5, 0.6}, {3.6, 5.4}, Ink::impulse);
}

void energy(const Painter& painter, const Rect& box) {
    const Sketch sketch{painter, box};
    std::vector<Vec2> track = arc_points({4, 3}, 2.4, radians(205.0), radians(270.0));
    track.insert(track.begin(), {0.2, 5.5});
    std::ranges::copy(arc_points({6, 2.2}, 1.6, -pi / 2, 1.5 * pi), std::back_inserter(track));
    track.emplace_back(9.8, 0.6);
    sketch.path(track);
    sketch.path({{1, 5}, {9.8, 5}}, {Ink::weight, 1.4, Dash::dashed});
    sketch.ball({1, 5}, 0.5);
}

void pulleys(const Painter& painter, const Rect& box) {
    const Sketch sketch{painter, box};
    sketch.path({{3.9, 2.8}, {3.9, 4.7}}, rope);
    sketch.path({{6.1, 1.6}, {6.1, 4.7}}, rope);
    sketch.ball({5, 4.7}, 1.1, {Ink::ground, 0.6});
    sketch.dot({5, 4.7}, Ink::text);
    sketch.block({3.9, 2.4}, {1, 1});
    sketch.block({6.1, 1}, {1.5, 1.5}, 0, {Ink::line, 0.6});
}

void momentum(const Painter& painter, const Rect& box) {
    const Sketch sketch{painter, box};
    sketch.path({{0.5, 1}, {9.5, 1}});
    sketch.block({2.4, 1.9}, {2.8, 1.8});
    sketch.block({7.8, 1.7}, {2, 1.4}, 0, {Ink::line, 0.6});
    sketch.arrow({1.2, 4}, {5, 4}, Ink::velocity);
    sketch.arrow({8.8, 4}, {6.8, 4}, Ink::velocity);
}

void swing(const Painter& painter, const Rect& box) {
    const Sketch sketch{painter, box};
    sketch.path({{3.5, 5.6}, {6.5, 5.6}});
    sketch.path(arc_points({5, 5.6}, 4.6, radians(230.0), radians(310.0)), guide);
    sketch.path({{5, 5.6}, {7.95, 2.1}}, rope);
    sketch.ball({7.95, 2.1}, 0.7);
}

void sandbox(const Painter& painter, const Rect& box) {
    const Sketch sketch{painter, box};
    sketch.path({{0.5, 4}, {4, 0.6}, {9.5, 0.6}});
    sketch.ball({2.2, 3.5}, 0.8, {Ink::line, 0.6});
    sketch.block({7, 1.4}, {2.6, 1.6});
    sketch.block({7.2, 2.9}, {1.4, 1.4}, 0, {Ink::positive, 0.6});
}

}  // namespace linelab::pictures
