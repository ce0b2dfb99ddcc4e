#include "physics/apparatus.hpp"

#include <fmt/core.h>

#include "physics/laws.hpp"
#include "physics/refusal.hpp"
#include "physics/rooms.hpp"
#include "physics/scene/placement.hpp"
#include "physics/scene/rigging.hpp"
#include "physics/scene/track.hpp"

namespace linelab {
namespace {

struct Builder : Dice {
    Builder(std::uint64_t seed) : Dice(seed), on_grid(seed % 2 == 0) {}

    bool on_grid;
    Vec2 room{};
    Apparatus made{};
    Scene& scene = made.scene;

    double metres(double low, double high) {
        return on_grid ? whole(static_cast<int>(2 * low), static_cast<int>(2 * high)) / 2.0 : between(low, high);
    }
    double degrees(int least, int most) { return on_grid ? 45.0 * whole(least / 45, most / 45) : between(least, most); }
    Vec2 point() { return {metres(0, room.x), metres(0, room.y)}; }

    void add_outline(const std::vector<Vec2>& corners) {
        for (const Segment side : sides_of(corners)) {
            if (side.from != side.to) scene.walls.push_back({side.from, side.to});
        }
        made.enclosures.emplace_back(
            [corners](Vec2 p) { return (contains(corners, p) ? 1 : -1) * distance_to_outline(corners, p); });
    }

    /// A rectangle with round corners, which may be a circle.
    void add_ring(Vec2 low, Vec2 size, double radius) {
        const Vec2 straight = size - 2 * radius;
        Track ring{low + Vec2{radius, 0}};
        for (const double side : {straight.x, straight.y, straight.x, straight.y}) {
            if (side > 0) ring.pieces.push_back({side});
            ring.pieces.push_back({0, radius, 90});
        }
        scene.tracks.push_back(ring);
        made.enclosures.emplace_back([=](Vec2 p) {
            const Vec2 beyond = abs(p - low - size / 2.0) - straight / 2.0;
            return radius - length(max(beyond, Vec2{})) - std::min(std::max(beyond.x, beyond.y), 0.0);
        });
    }

    void add_terrain() {
        room = {metres(4, 8), metres(4, 8)};
        const double cut = metres(0.5, 1.5);
        if (chance(0.5)) {
            add_ring({}, room, cut);
        } else {
            add_outline({{cut, 0},
                         {room.x / 2, one_of({0, 0, 0.5})},
                         {room.x - cut, 0},
                         {room.x, cut},
                         room,
                         {0, room.y},
                         {0, cut}});
        }
        const Vec2 at = point();
        if (chance(0.2)) add_ring(at, Vec2{2 * cut}, cut);
        if (chance(0.2)) add_outline({at, at + Vec2{cut, -cut}, at + Vec2{2 * cut, 0}, at + Vec2{cut, metres(0, 1)}});
        if (chance(0.3)) scene.walls.push_back({at, at + metres(0.5, 3) * direction(radians(degrees(0, 360)))});
        for (int count = whole(0, 2); count > 0; --count) {
            Track track{point(), degrees(-90, 90)};
            for (int pieces = whole(1, 4); pieces > 0; --pieces) {
                const double turn = one_of({-1, 1}) * (chance(0.1) ? 360 : degrees(45, 180));
                track.pieces.push_back(chance(0.4) ? TrackPiece{metres(0.5, 2)} : TrackPiece{0, metres(0.5, 2), turn});
            }
            scene.tracks.push_back(track);
        }
        const Surface shared = chance(0.2) ? Surface{0, 0, one_of({0, 1})} : random_surface(*this);
        for (Wall& wall : scene.walls) wall.surface = chance(0.1) ? random_surface(*this) : shared;
        for (Track& track : scene.tracks) track.surface = chance(0.1) ? random_surface(*this) : shared;
    }

    Shape shape() {
        if (chance(0.35)) return Particle{};
        if (chance(0.25)) return Rod{metres(0.5, 2.5)};
        return on_grid ? grid_shape(*this) : free_shape(*this, spread(0.1, 1));
    }

    void add_body() {
        Body body{.shape = shape(), .mass = spread(0.001, 1e6)};
        const double speed = on_grid ? one_of({0, 0, 1, -1, 2, 5, 10}) : one_of({0, 1, 1, -1}) * spread(0.1, 30);
        body.start = FreeStart{point(), degrees(0, 360), speed * direction(radians(degrees(0, 360)))};
        if (!scene.tracks.empty() && chance(0.4)) {
            const auto index = static_cast<std::size_t>(whole(0, static_cast<int>(scene.tracks.size()) - 1));
            const std::vector<TrackEdge> edges = edges_of(scene.tracks[index]);
            const TrackEdge& edge = edges[static_cast<std::size_t>(whole(0, static_cast<int>(edges.size()) - 1))];
            body.start = OnTrack{index, edge.start + edge.length * one_of({0, 0, 1, between(0, 1)}), speed};
        } else if (!scene.walls.empty() && chance(0.4)) {
            const auto index = static_cast<std::size_t>(whole(0, static_cast<int>(scene.walls.size()) - 1));
            body.start = OnWall{
                index, distance(scene.walls[index].from, scene.walls[index].to) * one_of({0, 1, 0.5, between(0, 1)}),
                speed};
        }
        body.starts_rolling = chance(0.5);
        body.spin = one_of({0, 0, 0, 1, -5, 20});
        if (chance(0.1)) body.inertia = inertia_of(body) * spread(0.2, 5);
        if (chance(0.1)) body.drag = body.mass * spread(0.1, 20);
        if (chance(0.1)) body.quadratic_drag = body.mass * spread(0.01, 5);
        scene.bodies.push_back(body);
    }

    Place on_body() {
        const std::vector<Vec2> corners = corners_of(scene.bodies[0].shape);
        if (chance(0.4)) return {0};
        if (corners.empty()) return {0, reach_of(scene.bodies[0].shape) * direction(radians(degrees(0, 360)))};
        return {
            0, one_of({1, 1, 0.5}) * corners[static_cast<std::size_t>(whole(0, static_cast<int>(corners.size()) - 1))]};
    }

    void add_rope() {
        const bool winds = std::holds_alternative<Round>(scene.bodies[0].shape) && chance(0.4);
        Rope rope{
            {{{}, point()}, winds ? Place{0, {}, chance(0.5) ? Rim::clockwise : Rim::counterclockwise} : on_body()}};
        if (chance(0.15)) rope.path.push_back({{}, point()});
        if (chance(0.15)) rope.path.insert(rope.path.begin(), chance(0.5) ? on_body() : Place{{}, point()});
        rope.rigid = rope.path.size() == 2 && !winds && chance(0.2);
        if (!rope.rigid && chance(0.3)) rope.length = path_length(scene, rope, start_states(scene)) + metres(0, 2);
        rope.restitution = one_of({0, 0, 0.5, 1});
        scene.ropes.push_back(rope);
    }

    void add_spring() {
        const double mass = scene.bodies[0].mass;
        Spring spring{{{}, point()}, on_body(), mass * spread(1, 1000)};
        if (chance(0.4)) spring.length = metres(0, 4);
        if (chance(0.4)) spring.damping = mass * spread(0.1, 30);
        spring.acts = static_cast<Acts>(whole(0, 2));
        scene.springs.push_back(spring);
    }

    Expression formula(double size) {
        constexpr std::array forms{"1",
                                   "t / 2",
                                   "sin(3 * t)",
                                   "(2 - x) / 2",
                                   "-vy * abs(vy) / (9 + vy^2)",
                                   "max(0, 2 - t)",
                                   "sqrt(t)",
                                   "5 * exp(-((t - 2) / 0.05)^2)",
                                   "cos(y) / (1 + t)",
                                   "sign(t - 1.01)"};
        return Expression::parse(fmt::format("{} * ({})", size, forms.at(static_cast<std::size_t>(whole(0, 9)))))
            .value();
    }

    void add_force() {
        const double weight = scene.bodies[0].mass * 9.81;
        const double reach = reach_of(scene.bodies[0].shape);
        AppliedForce force{.at = on_body().at, .turns = chance(0.2), .from = one_of({0, 0, 1})};
        if (chance(0.3)) force.until = 3;
        const int kind = whole(0, reach > 0 ? 3 : 2);
        if (kind == 0) force.x = formula(weight * metres(0.5, 1));
        if (kind == 1) force.y = formula(weight * metres(0.5, 1.5));
        if (kind == 2) force.size = weight * metres(0.5, 1);
        if (kind == 2) force.angle_deg = formula(degrees(-180, 180));
        if (kind == 3) force.torque = formula(weight * reach * one_of({-0.25, 0.5}));
        scene.forces.push_back(force);
    }

    void add_parts() {
        for (int count = static_cast<int>(one_of({0, 0, 0, 1, 1, 2, 3})); count > 0; --count) add_rope();
        for (int count = static_cast<int>(one_of({0, 0, 0, 1, 2})); count > 0; --count) add_spring();
        for (int count = static_cast<int>(one_of({0, 0, 0, 1, 2})); count > 0; --count) add_force();
        for (int count = chance(0.15) ? static_cast<int>(one_of({1, 1, 1, 2})) : 0; count > 0; --count) {
            scene.hinges.push_back({position_of(on_body(), start_states(scene))});
        }
    }
};

/// Whether an arc touches a wall or another track along a tangent.
bool has_cusp(const Scene& scene) {
    constexpr double close = 1e-6;
    std::vector<Edge> earlier;
    earlier.reserve(scene.walls.size());
    for (const Wall& wall : scene.walls) earlier.push_back(edge_between(wall.from, wall.to));
    const auto touches = [](const Edge& arc, const Edge& other) {
        return arc.is_arc() && std::ranges::any_of(std::array{1, -1}, [&](int sense) {
                   const Vec2 point = arc.centre + sense * arc.radius * perp(other.heading_at(arc.centre));
                   return within(arc.offset_of(point), close) && within(other.offset_of(point), close);
               });
    };
    for (const Track& track : scene.tracks) {
        const std::vector<TrackEdge> edges = edges_of(track);
        for (const Edge& edge : edges) {
            if (std::ranges::any_of(earlier,
                                    [&](const Edge& other) { return touches(edge, other) || touches(other, edge); }))
                return true;
        }
        earlier.insert(earlier.end(), edges.begin(), edges.end());
    }
    return false;
}

}  // namespace

Apparatus random_apparatus(std::uint64_t seed) {
    Builder builder(seed);
    while (true) {
        builder.made = {{.gravity = builder.one_of({9.81, 9.81, 9.81, 0, 1.6}), .duration = 5}};
        builder.add_terrain();
        builder.add_body();
        const Scene& scene = builder.scene;
        const State start = described_state(scene, scene.bodies[0]);
        if (builder.made.enclosures[0](start.position) < -1e-9 || !start_state(scene, scene.bodies[0])) continue;
        builder.add_parts();
        if (refusals_of(scene).empty()) return builder.made;
    }
}

std::string crossing_of(const Apparatus& apparatus, const Run& run) {
    constexpr double promised = 1e-6;
    const Shape& shape = apparatus.scene.bodies[0].shape;
    const auto* round = std::get_if<Round>(&shape);
    // What has no thickness and runs into a cusp may come out on either side of it.
    if (round == nullptr && corners_of(shape).size() <= 2 && has_cusp(apparatus.scene)) return {};
    // A body that starts on an outline is on the side that it first leaves it for.
    std::vector<double> sides(apparatus.enclosures.size());
    for (const double time : times_to_check(run)) {
        for (const Vec2 point : points_of(shape, run.state_at(time))) {
            for (std::size_t i = 0; i < sides.size(); ++i) {
                const double inside = apparatus.enclosures[i](point);
                if (sides[i] == 0 && std::abs(inside) > promised) sides[i] = std::copysign(1.0, inside);
                if (sides[i] * inside >= (round != nullptr ? round->radius : 0) - promised) continue;
                return fmt::format("at t = {}: is through outline {} by {}", time, i + 1, inside);
            }
        }
    }
    return {};
}

}  // namespace linelab
