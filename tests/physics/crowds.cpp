#include "physics/crowds.hpp"

#include <algorithm>
#include <cstdlib>

#include "geometry/polygon.hpp"
#include "physics/depths.hpp"
#include "physics/refusal.hpp"
#include "physics/scene/placement.hpp"
#include "physics/scene/rigging.hpp"

namespace linelab {
namespace {

struct Builder : Dice {
    Builder(std::uint64_t seed) : Dice(seed), on_grid(seed % 2 == 0) {}

    bool on_grid;
    Vec2 size{};
    Room made{};
    Scene& scene = made.scene;

    double metres(double low, double high) {
        return on_grid ? whole(static_cast<int>(2 * low), static_cast<int>(2 * high)) / 2.0 : between(low, high);
    }
    Vec2 point() { return {metres(0, size.x), metres(0, size.y)}; }
    std::size_t some_body() { return static_cast<std::size_t>(whole(0, static_cast<int>(scene.bodies.size()) - 1)); }

    void add_room() {
        const double cut = chance(0.5) ? 0 : metres(0.5, 1);
        made.outline = {{cut, 0}, {size.x, 0}, size, {0, size.y}, {0, cut}};
        if (cut == 0) made.outline.pop_back();
        for (const Segment side : sides_of(made.outline)) scene.walls.push_back({side.from, side.to});
        if (const Vec2 from = point(); chance(0.3))
            scene.walls.push_back({from, from + Vec2{metres(0.5, 2), metres(-1, 1)}});
        const Surface shared = random_surface(*this);
        for (Wall& wall : scene.walls) wall.surface = chance(0.1) ? random_surface(*this) : shared;
        if (chance(0.1)) scene.tracks.push_back({{metres(1, size.x), 0}, 0, shared, {{0, metres(0.5, 2), 90}}});
    }

    Body body(double mass_ratio) {
        Body drawn{.mass = spread(1, mass_ratio), .lane = 1};
        drawn.shape = on_grid ? grid_shape(*this) : free_shape(*this, spread(0.3, 1));
        if (chance(0.1)) drawn.shape = Particle{};
        if (chance(0.07)) drawn.shape = Rod{metres(0.5, 2.5)};
        FreeStart start{point(), on_grid ? 45 * one_of({0, 0, 0, 0, 1, 2, 3, 4}) : between(-180, 180)};
        start.position.y *= one_of({0, 0.5, 1, 1});
        if (on_grid) start.position.y = std::round(2 * start.position.y) / 2;
        // Puts its lowest corner, or the box round a circle, on the grid.
        const std::vector<Vec2> points = points_of(drawn.shape, {.angle = radians(start.angle_deg)});
        start.position -=
            points.size() > 1 ? std::ranges::min(points, {}, [](Vec2 p) { return p.y; }) : Vec2{-reach_of(drawn.shape)};
        start.velocity = on_grid ? one_of({0, 0, 0, 1, 2, 5}) * Vec2{whole(-1, 1), whole(-1, 1)}
                                 : one_of({0, 1, 1}) * spread(0.1, 10) * direction(between(0, 2 * pi));
        drawn.start = start;
        drawn.spin = on_grid ? one_of({0, 0, 0, 0, 0, 1, -5}) : one_of({0, 1}) * between(-10, 10);
        if (chance(0.1)) drawn.force = drawn.mass * 9.81 * Vec2{one_of({-0.5, 0.5, 1}), 0};
        return drawn;
    }

    void add_bodies() {
        const auto count = static_cast<std::size_t>(whole(2, 6));
        const double mass_ratio = one_of({1, 1, 10, 10, 1e3, 1e6});
        for (int tries = 0; scene.bodies.size() < count && tries < 200; ++tries) {
            scene.bodies.push_back(body(mass_ratio));
            const State described = described_state(scene, scene.bodies.back());
            // What has no thickness may lie on the floor, but on any other wall it could be on the far side.
            const auto is_in_room = [&](double aside) {
                return contains(made.outline, described.position + Vec2{aside, 2e-6});
            };
            // A rod that is barely through the floor is moved clear, which may be to its underside.
            const bool is_under = start_state(scene, scene.bodies.back()).value_or(described).position.y < -2e-6;
            const bool is_inside = made.outline.empty() || (is_in_room(1e-6) && is_in_room(-1e-6) && !is_under);
            if (!is_inside || !refusals_of(scene).empty()) scene.bodies.pop_back();
        }
        const Surface shared = chance(0.15) ? Surface{0, 0, one_of({0, 1})} : random_surface(*this);
        for (std::size_t first = 0; first < scene.bodies.size(); ++first) {
            for (std::size_t second = 0; second < first; ++second) {
                const auto [kinetic, holding, restitution] = chance(0.1) ? random_surface(*this) : shared;
                scene.contacts.push_back({first, second, {kinetic, holding, restitution}, chance(0.02)});
            }
        }
    }

    Place place_on(std::size_t body) {
        const std::vector<Vec2> corners = corners_of(scene.bodies[body].shape);
        if (corners.empty() || chance(0.5)) return {body};
        return {body, corners[static_cast<std::size_t>(whole(0, static_cast<int>(corners.size()) - 1))]};
    }

    void add_connector() {
        const std::size_t one = some_body();
        const std::size_t other = some_body();
        const Place far = one == other ? Place{{}, point()} : place_on(other);
        const double kind = between(0, 1);
        if (kind < 0.5) {
            Rope rope{{place_on(one), far}};
            if (chance(0.4))
                rope.path.insert(rope.path.begin() + 1, chance(0.7) ? Place{{}, point()} : place_on(some_body()));
            Place& middle = rope.path[1];
            if (middle.body && std::holds_alternative<Round>(scene.bodies[*middle.body].shape) && chance(0.5))
                middle.rim = chance(0.5) ? Rim::clockwise : Rim::counterclockwise;
            rope.rigid = rope.path.size() == 2 && middle.rim == Rim::none && chance(0.2);
            if (!rope.rigid && chance(0.3)) rope.length = path_length(scene, rope, start_states(scene)) + metres(0, 1);
            rope.restitution = one_of({0, 0, 0, 0.5, 1});
            scene.ropes.push_back(rope);
        } else if (kind < 0.75) {
            const double mass = std::min(scene.bodies[one].mass, scene.bodies[other].mass);
            scene.springs.push_back({place_on(one), far, mass * spread(1, 300), metres(0.5, 3),
                                     mass * one_of({0, 0, 1}), static_cast<Acts>(whole(0, 2))});
        } else {
            scene.hinges.push_back({position_of(place_on(one), start_states(scene)), one, far.body});
        }
    }
};

/// Calls visit(place) for every place of a rope or spring.
template <class Visit>
void for_each_place(Scene& scene, Visit visit) {
    for (Rope& rope : scene.ropes) std::ranges::for_each(rope.path, visit);
    for (Spring& spring : scene.springs) {
        visit(spring.from);
        visit(spring.to);
    }
}

}  // namespace

Room random_crowd(std::uint64_t seed) {
    Builder builder(seed);
    while (true) {
        const bool has_room = builder.chance(0.9);
        builder.made = {{.gravity = has_room ? builder.one_of({9.81, 9.81, 9.81, 0, 1.6}) : 0, .duration = 3}};
        builder.size = {builder.metres(2, 5), builder.metres(2, 4)};
        if (has_room) builder.add_room();
        builder.add_bodies();
        if (builder.scene.bodies.size() < 2) continue;
        for (int count = seed / 2 % 2 == 0 ? 0 : builder.whole(1, 3); count > 0; --count) builder.add_connector();
        if (refusals_of(builder.scene).empty()) return builder.made;
    }
}

Scene random_heap(std::uint64_t seed) {
    Dice dice(seed);
    const double friction = dice.between(0.2, 0.8);
    const Surface surface{friction, friction, dice.one_of({0, 0, 0.1, 0.3})};
    const int columns = dice.whole(2, 4);
    const double half_width = 0.42 * columns + dice.between(0, 0.5);
    Scene scene{.walls = {{{-half_width, 0}, {half_width, 0}, surface},
                          {{-half_width, 0}, {-half_width, 10}, surface},
                          {{half_width, 0}, {half_width, 10}, surface}}};
    for (int i = 0; i < 16; ++i) {
        const Box box{{dice.between(0.3, 0.55), dice.between(0.25, 0.5)}};
        const auto [row, column] = std::div(i, columns);
        const Vec2 centre{0.82 * (column - (columns - 1) / 2.0) + dice.between(-0.03, 0.03), 0.6 + 0.82 * row};
        scene.bodies.push_back({.shape = box,
                                .mass = 5 * box.size.x * box.size.y,
                                .start = FreeStart{centre, dice.between(-90, 90)},
                                .surface = {friction, friction, surface.restitution},
                                .lane = 1});
    }
    return scene;
}

Scene mirrored(Scene scene) {
    const auto flip = [](Vec2& point) { point.x = -point.x; };
    for (Wall& wall : scene.walls)
        std::ranges::for_each(std::array{&wall.from, &wall.to}, [&](Vec2* end) { flip(*end); });
    for (Track& track : scene.tracks) {
        flip(track.from);
        track.heading_deg = 180 - track.heading_deg;
        for (TrackPiece& piece : track.pieces) piece.turn_deg = -piece.turn_deg;
    }
    for (Body& body : scene.bodies) {
        auto& [position, angle, velocity] = std::get<FreeStart>(body.start);
        for (Vec2* vector : {&position, &velocity, &body.force}) flip(*vector);
        angle = -angle;
        body.spin = -body.spin;
        if (auto* polygon = std::get_if<Polygon>(&body.shape)) std::ranges::for_each(polygon->points, flip);
    }
    for (Hinge& hinge : scene.hinges) flip(hinge.at);
    for_each_place(scene, [&](Place& place) {
        flip(place.at);
        if (place.rim != Rim::none) place.rim = place.rim == Rim::clockwise ? Rim::counterclockwise : Rim::clockwise;
    });
    return scene;
}

Scene reversed(Scene scene) {
    const auto renumber = [last = scene.bodies.size() - 1](std::size_t& body) { body = last - body; };
    std::ranges::reverse(scene.bodies);
    for (BodyContact& contact : scene.contacts) {
        renumber(contact.first);
        renumber(contact.second);
    }
    for (Hinge& hinge : scene.hinges) {
        renumber(hinge.body);
        if (hinge.other) renumber(*hinge.other);
    }
    for_each_place(scene, [&](Place& place) {
        if (place.body) renumber(*place.body);
    });
    return scene;
}

}  // namespace linelab
