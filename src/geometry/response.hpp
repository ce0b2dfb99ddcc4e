#pragma once

#include <optional>
#include <vector>

#include "geometry/segment.hpp"

// What a game does after a hit. These need roots, so they run on doubles alone.
namespace linelab::game {

/// An upright box, or with no `half` a circle, or with neither a point.
struct Mover {
    Vec2 position{};
    Vec2 velocity{};
    Vec2 half{};
    double radius = 0;

    bool operator==(const Mover&) const = default;
};

struct Contact {
    Vec2 normal{};   ///< of length 1, away from the wall
    double gap = 0;  ///< negative inside it
    double time = 0;
};

using Walls = std::vector<Segment>;

// The gap that is kept to every wall, in metres.
constexpr double skin_width = 0.001;

// The direction in which body and wall are furthest apart.
inline Contact separation(Mover body, Segment wall) {
    Vec2 p = body.position;
    Vec2 along = wall.to - wall.from;
    Vec2 away = p - closest_point(wall, p);
    Contact best{{0, 1}, -HUGE_VAL, 0};
    for (Vec2 axis : {Vec2{-along.y, along.x}, Vec2{1, 0}, Vec2{0, 1}, away}) {
        if (dot(axis, axis) == 0) continue;
        Vec2 n = 1 / std::sqrt(dot(axis, axis)) * axis;
        if (dot(p - point_at(wall, 0.5), n) < 0) n = -1.0 * n;
        double reach = body.radius + dot(body.half, Vec2{std::abs(n.x), std::abs(n.y)});
        double gap = std::min(dot(p - wall.from, n), dot(p - wall.to, n)) - reach;
        if (gap > best.gap + 1e-12) best = {n, gap, 0};
    }
    return best;
}

// Advances by the gap, so no speed can jump the wall.
// A wall that it leaves, or runs along, is no hit.
inline std::optional<Contact> sweep(Mover body, Vec2 move, Segment wall, double margin) {
    Vec2 start = body.position;
    for (double t = 0; t <= 1;) {
        body.position = start + t * move;
        auto [n, gap, unused] = separation(body, wall);
        double closing = -dot(move, n);
        if (closing < 1e-9) break;
        if (gap < margin + 1e-9) return Contact{n, gap, t};
        t += (gap - margin) / closing;
    }
    return std::nullopt;
}

// The earliest hit. It stops a skin short, and so clears
// the seams in a floor.
inline std::optional<Contact> first_contact(Mover body, Vec2 move, const Walls& walls, double skin) {
    std::optional<Contact> first;
    for (Segment wall : walls) {
        auto hit = sweep(body, move, wall, skin / 2);
        if (hit && (!first || hit->time < first->time)) first = hit;
    }
    if (!first) return std::nullopt;
    double early = (skin - first->gap) / -dot(move, first->normal);
    first->time = std::max(0.0, first->time - std::max(0.0, early));
    return first;
}

// Out of each wall that is too near, by the shortest way.
inline Vec2 push_out(Mover body, const Walls& walls, double skin) {
    for (Segment wall : walls) {
        auto [n, gap, unused] = separation(body, wall);
        if (gap < skin) body.position = body.position + (skin - gap) * n;
    }
    return body.position;
}

// Without the part that goes into the wall.
inline Vec2 slide(Vec2 v, Vec2 n) {
    return v - dot(v, n) * n;
}

/// With that part turned round, and e times as large.
inline Vec2 bounce(Vec2 v, Vec2 n, double e) {
    return v - (1 + e) * dot(v, n) * n;
}

// One frame, of dt seconds.
inline Mover move_and_slide(Mover body, double dt, const Walls& walls) {
    Vec2 wanted = body.velocity;
    body.position = push_out(body, walls, skin_width);
    for (int hits = 0; hits < 4; ++hits) {
        Vec2 move = dt * body.velocity;
        auto hit = first_contact(body, move, walls, skin_width);
        double t = hit ? hit->time : 1;
        body.position = body.position + t * move;
        if (!hit) break;
        Vec2 v = slide(body.velocity, hit->normal);
        // Going against the steering would jitter in a corner.
        body.velocity = dot(v, wanted) > 0 ? v : Vec2{0, 0};
        dt *= 1 - t;
    }
    return body;
}

}  // namespace linelab::game
