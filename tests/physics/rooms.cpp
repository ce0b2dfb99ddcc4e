#include "physics/rooms.hpp"

#include <algorithm>
#include <cstdlib>
#include <string>

#include "geometry/polygon.hpp"
#include "physics/depths.hpp"
#include "physics/dice.hpp"
#include "physics/scene/placement.hpp"

namespace linelab {
namespace {

/// A polygon whose corners go once round the origin, so that it cannot cross itself.
std::vector<Vec2> star(Dice& dice, int corners, double least_radius, double radius) {
    std::vector<Vec2> points;
    const double phase = dice.between(0, 2 * pi);
    for (int i = 0; i < corners; ++i) {
        const double angle = phase + 2 * pi * (i + dice.between(0, 0.45)) / corners;
        points.push_back(dice.between(least_radius, radius) * direction(angle));
    }
    return points;
}

Room grid_room(Dice& dice) {
    const int columns = dice.whole(4, 14);
    const int rows = dice.whole(4, 14);
    const double w = columns / 2.0;
    const double h = rows / 2.0;
    const double cut = dice.one_of({0, 0, 0.5, 1});
    Room room{.outline = {{cut, 0}, {w / 2, 0}, {w - cut, 0}, {w, cut}, {w, h}, {0, h}, {0, cut}}};
    const auto point = [&] { return Vec2{dice.whole(0, columns), dice.whole(0, rows)} / 2.0; };
    for (int count = dice.whole(0, 6); count > 0; --count) {
        const Vec2 from = point();
        const Vec2 step{dice.whole(-1, 1), dice.whole(-1, 1)};
        room.scene.walls.push_back({from, from + step * (dice.whole(1, 6) / 2.0)});
    }
    Body body{.shape = grid_shape(dice)};
    FreeStart start{point(), 45.0 * dice.whole(0, 7)};
    // Puts a corner, rather than the centre, on the grid.
    if (dice.chance(0.6)) start.position -= points_of(body.shape, {.angle = radians(start.angle_deg)})[0];
    const double speed = dice.one_of({0, 0, 1, 1, 2, 5, 20, 700});
    start.velocity = speed * Vec2{dice.whole(-1, 1), dice.whole(-1, 1)};
    body.start = start;
    body.spin = dice.one_of({0, 0, 0, 0, 0, 0, 1, -2, 10, -1000});
    room.scene.bodies.push_back(body);
    return room;
}

Room free_room(Dice& dice) {
    const double size = dice.spread(0.02, 100) / (dice.chance(0.1) ? 2 : 1);
    const double radius = std::max(size * dice.between(2, 10), 0.5);
    const Vec2 centre = dice.chance(0.2) ? Vec2{dice.between(-8000, 8000), dice.between(-8000, 8000)} : Vec2{};
    const auto point = [&] { return centre + Vec2{dice.between(-radius, radius), dice.between(-radius, radius)}; };
    Room room{.outline = star(dice, dice.whole(3, 10), radius / 2, radius)};
    for (Vec2& corner : room.outline) corner += centre;
    for (int count = dice.whole(0, 4); count > 0; --count) room.scene.walls.push_back({point(), point()});
    Body body{.shape = free_shape(dice, std::max(size, 0.02))};
    const double speed = dice.chance(0.2) ? 0 : dice.spread(0.01, 1000);
    body.start = FreeStart{point(), dice.between(-180, 180), speed * direction(dice.between(0, 2 * pi))};
    body.spin = dice.chance(0.3) ? 0 : dice.spread(0.01, 1000) * dice.one_of({-1, 1});
    room.scene.bodies.push_back(body);
    return room;
}

Room curved_room(Dice& dice) {
    const double size = dice.spread(0.1, 3);
    const Vec2 radii = size * Vec2{dice.between(1.5, 6), dice.between(1.5, 6)};
    const int pieces = static_cast<int>(dice.spread(20, 300));
    const int waves = dice.whole(2, 9);
    const double height = dice.one_of({0, 0, 0.03, 0.15});
    Room room;
    for (int i = 0; i < pieces; ++i) {
        const double angle = 2 * pi * i / pieces;
        room.outline.push_back((1 + height * std::sin(waves * angle)) * radii * direction(angle));
    }
    const auto point = [&] { return radii * Vec2{dice.between(-1, 1), dice.between(-1, 1)}; };
    for (int count = dice.whole(0, 1) * dice.whole(1, 30); count > 0; --count) {
        const Vec2 from = point();
        room.scene.walls.push_back({from, from + size * dice.spread(0.02, 0.5) * direction(dice.between(0, 2 * pi))});
    }
    const FreeStart start{point(), dice.between(-180, 180), dice.spread(0.1, 50) * direction(dice.between(0, 2 * pi))};
    room.scene.bodies.push_back({.shape = free_shape(dice, size), .start = start, .spin = dice.between(-20, 20)});
    return room;
}

void furnish(Dice& dice, Room& room) {
    Scene& scene = room.scene;
    for (std::size_t i = 0; i < room.outline.size(); ++i) {
        scene.walls.push_back({room.outline[i], room.outline[(i + 1) % room.outline.size()]});
    }
    std::erase_if(scene.walls, [](const Wall& wall) { return wall.from == wall.to; });
    const Surface shared = dice.chance(0.1) ? Surface{0, 0, 1} : random_surface(dice);
    const bool mixed = dice.chance(0.3);
    for (Wall& wall : scene.walls) wall.surface = mixed ? random_surface(dice) : shared;
    scene.gravity = dice.chance(0.7) ? 9.81 : dice.one_of({0, 1, 1}) * dice.spread(0.1, 1000);
    scene.duration = 5;
    Body& body = scene.bodies[0];
    body.mass = dice.spread(0.001, 1e6);
    if (dice.chance(0.25)) body.force = body.mass * 9.81 * Vec2{dice.whole(-2, 2), dice.whole(-2, 2)} / 2.0;
}

Room with_a_body_inside(std::uint64_t seed, Room (*draw_room)(Dice&)) {
    Dice dice(seed);
    while (true) {
        Room room = draw_room(dice);
        furnish(dice, room);
        const Body& body = room.scene.bodies[0];
        const State start = described_state(room.scene, body);
        const Vec2 inner_point = std::holds_alternative<Round>(body.shape) ? start.position : [&] {
            const auto points = points_of(body.shape, start);
            const Vec2 inward = perp(points[1] - points[0]) * 1e-3;
            return (points[0] + points[1]) / 2.0 + inward;
        }();
        if (contains(room.outline, inner_point) && !deepest_overlap(room.scene.walls, body.shape, start)) return room;
    }
}

}  // namespace

std::pair<std::uint64_t, std::uint64_t> batch_of_rooms(std::uint64_t usual_count) {
    const auto setting = [](const char* name, std::uint64_t otherwise) -> std::uint64_t {
        const char* text = std::getenv(name);
        return text != nullptr ? std::stoull(text) : otherwise;
    };
    return {setting("LINELAB_FIRST_ROOM", 0), setting("LINELAB_ROOMS", usual_count)};
}

Surface random_surface(Dice& dice) {
    const double friction =
        dice.chance(0.4) ? dice.one_of({0, 0.1, 0.5, 1, 2}) : dice.between(0, dice.one_of({0.6, 2}));
    const double holding = dice.chance(0.5) ? friction : dice.between(friction, 2);
    return {friction, holding, dice.chance(0.4) ? dice.one_of({0, 0, 0.5, 1}) : dice.between(0, 1)};
}

Shape grid_shape(Dice& dice) {
    const auto size = [&] { return dice.one_of({0.5, 1, 1, 2}); };
    switch (dice.whole(0, 9)) {
        case 0:
        case 1:
        case 2:
            return Round{static_cast<RoundKind>(dice.whole(0, 3)), size() / 2};
        case 3:
            return Polygon{{{0, 0}, {1.5, 0}, {0, 1.5}}};
        case 4:
            return Polygon{{{0, 0}, {1, 0}, {1, 0.5}, {0.5, 0.5}, {0.5, 1}, {0, 1}}};
        case 5:
            return Polygon{{{0, 0}, {0.5, 0}, {0.5, 0.5}, {1, 0.5}, {1, 0}, {1.5, 0}, {1.5, 1}, {0, 1}}};
        case 6:
            return Polygon{{{0.5, 0}, {1, 0.5}, {0.5, 1}, {0, 0.5}}};
        default:
            return Box{{size(), size()}};
    }
}

Shape free_shape(Dice& dice, double size) {
    const double kind = dice.between(0, 1);
    if (kind < 0.25) return Round{static_cast<RoundKind>(dice.whole(0, 3)), size};
    if (kind < 0.65) return Box{{size, std::max(0.01, size * dice.spread(0.02, 1))}};
    return Polygon{
        star(dice, dice.chance(0.05) ? 64 : dice.whole(3, 9), size * dice.one_of({0.1, 0.3, 0.5}), size / 2)};
}

Room random_room(std::uint64_t seed) {
    return with_a_body_inside(seed, seed % 2 == 0 ? grid_room : free_room);
}

Room many_walled_room(std::uint64_t seed) {
    return with_a_body_inside(seed, curved_room);
}

Scene nearly_aligned_room(std::uint64_t seed) {
    Dice dice(~seed);
    while (true) {
        Room room = grid_room(dice);
        furnish(dice, room);
        Scene& scene = room.scene;
        Body& body = scene.bodies[0];
        const double size = dice.spread(1e-12, 1e-4);
        const auto error = [&] { return size * Vec2{dice.between(-1, 1), dice.between(-1, 1)}; };
        for (Wall& wall : scene.walls) wall = {wall.from + error(), wall.to + error(), wall.surface};
        auto& start = std::get<FreeStart>(body.start);
        start = {start.position + error(), start.angle_deg + error().x, start.velocity + error()};
        if (dice.chance(0.5)) {
            const auto wall = static_cast<std::size_t>(dice.whole(0, static_cast<int>(scene.walls.size()) - 1));
            body.start = OnWall{wall, dice.whole(0, 4) / 2.0, dice.one_of({0, 1, -1, 5})};
        }
        if (start_state(scene, body)) return scene;
    }
}

}  // namespace linelab
