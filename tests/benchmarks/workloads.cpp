#include "benchmarks/workloads.hpp"

#include <algorithm>

#include <boost/math/special_functions/jacobi_elliptic.hpp>

#include "physics/crowds.hpp"
#include "physics/scene/placement.hpp"

namespace linelab {
namespace {

constexpr double g = 9.81;
constexpr double slope = pi / 6;

Wall incline(double angle, Surface surface) {
    return {-400.0 * direction(angle), 10.0 * direction(angle), surface};
}

Workload sliding() {
    const Scene scene{.walls = {incline(slope, {0.15, 0.15})}, .bodies = {{.shape = Box{}, .start = OnWall{0, 400}}}};
    const double a = g * (std::sin(slope) - 0.15 * std::cos(slope));
    return {"slide", {scene}, [a](double t) { return -a * t * t / 2 * direction(slope); }};
}

Workload rolling() {
    const Scene scene{.walls = {incline(slope, {0.6, 0.6})}, .bodies = {{.shape = Round{}, .start = OnWall{0, 400}}}};
    return {"roll", {scene}, [](double t) { return -g * std::sin(slope) / 1.5 * t * t / 2 * direction(slope); }};
}

Workload bouncing() {
    constexpr double e = 0.8;
    const Scene scene{.walls = {incline(0, {0.5, 0.5, e})},
                      .bodies = {{.shape = Round{}, .start = FreeStart{{0, 2.25}}}}};
    return {"bounce", {scene}, [](double t) {
                double speed = std::sqrt(2 * g * 2);
                t += speed / g;  // as if it had left the floor before the start
                for (; t > 2 * speed / g && speed > 1e-12; speed *= e) t -= 2 * speed / g;
                return Vec2{0, std::max(0.0, speed * t - g * t * t / 2) - 2};
            }};
}

Workload tilted_drops() {
    Workload workload{"drop"};
    Dice dice(2027);
    for (int i = 0; i < 200; ++i) {
        const double mu = dice.between(0, 1);
        const Wall wall = incline(radians(dice.between(5, 45)), {mu, mu, dice.between(0, 0.6)});
        const Body box{.shape = Box{}, .start = FreeStart{{0, dice.between(1, 3)}, dice.between(-90, 90)}};
        workload.scenes.push_back({.walls = {wall}, .bodies = {box}});
    }
    return workload;
}

Workload rocking_blocks() {
    Workload workload{.name = "rock", .fine_steps = true};
    Dice dice(2028);
    for (int i = 0; i < 50; ++i) {
        const Box box{{dice.between(0.2, 0.8), 1.6}};
        const double tilt = std::atan(box.size.x / box.size.y) * dice.between(0.2, 0.9);
        const Body body{.shape = box, .start = FreeStart{rotated(box.size / 2.0, tilt), degrees(tilt)}};
        workload.scenes.push_back({.walls = {incline(0, {1, 1})}, .bodies = {body}});
    }
    return workload;
}

/// A point bob on a metre of rope, let go level. sin(θ / 2) = k sn(K − ω t), for k = sin 45°.
Workload pendulum() {
    const Scene scene{.bodies = {{.shape = Particle{}, .start = FreeStart{{1, 0}}}}, .ropes = {{{Place{}, Place{0}}}}};
    return {"pendulum", {scene}, [](double t) {
                const double k = std::sqrt(0.5);
                const double angle = 2 * std::asin(k * boost::math::jacobi_cd(k, std::sqrt(g) * t));
                return Vec2{std::sin(angle) - 1, -std::cos(angle)};
            }};
}

/// A weight that hangs from a spring, and swings half a metre up and down once a second.
Workload spring() {
    constexpr double stiffness = 4 * pi * pi;
    const Scene scene{.bodies = {{.shape = Particle{}, .start = FreeStart{{0, -2.5 - g / stiffness}}}},
                      .springs = {{Place{}, Place{0}, stiffness, 2}}};
    return {"spring", {scene}, [](double t) { return Vec2{0, 0.5 - 0.5 * std::cos(2 * pi * t)}; }};
}

Workload ladders() {
    Workload workload{.name = "ladder", .fine_steps = true};
    Dice dice(2029);
    for (int i = 0; i < 50; ++i) {
        const double mu = dice.between(0, 0.2);
        const double lean = dice.between(0.5, 1);
        const Box box{{0.1, 4}};
        const Vec2 centre = Vec2{-4 * std::sin(lean), 0} + rotated(Vec2{-0.05, 2}, -lean);
        const Wall wall{{0, 0}, {0, 10}, {mu, mu}};
        workload.scenes.push_back({.walls = {incline(0, {mu, mu}), wall},
                                   .bodies = {{.shape = box, .start = FreeStart{centre, -degrees(lean)}}}});
    }
    return workload;
}

/// The rooms of the property test that the peers can take: no polygons, and sizes and speeds fit for a game.
Workload rooms(const std::string& name, Room (*make_room)(std::uint64_t)) {
    Workload workload{.name = name, .fine_steps = true};
    for (std::uint64_t seed = 1'000'000; workload.scenes.size() < 200; ++seed) {
        Scene scene = make_room(seed).scene;
        const Body& body = scene.bodies[0];
        const auto& start = std::get<FreeStart>(body.start);
        if (std::holds_alternative<Polygon>(body.shape) || reach_of(body.shape) < 0.2 || scene.gravity > 30) continue;
        if (length(start.velocity) > 30 || std::abs(body.spin) > 30 || length(start.position) > 500) continue;
        for (Wall& wall : scene.walls) wall.surface.static_friction = wall.surface.friction;
        scene.duration = 10;
        workload.scenes.push_back(scene);
    }
    return workload;
}

Body weight_at(Vec2 place, double mass) {
    return {.shape = Particle{}, .mass = mass, .start = FreeStart{place}};
}

Workload atwood() {
    const Scene scene{.bodies = {weight_at({0, -100}, 2), weight_at({1, -100}, 3)},
                      .ropes = {{{Place{0}, {{}, {0, 0}}, {{}, {1, 0}}, Place{1}}}}};
    return {"atwood", {scene}, [](double t) { return Vec2{0, g / 5 * t * t / 2}; }};
}

/// The rope runs along the slope to a pulley 110 m on.
Workload towed() {
    const Wall ramp{{}, 200.0 * direction(slope), {0.2, 0.2}};
    const Vec2 pulley = rotated(Vec2{120, 0.25}, slope);
    const Scene scene{.walls = {ramp},
                      .bodies = {{.shape = Box{}, .start = OnWall{0, 10}}, weight_at(pulley - Vec2{0, 80}, 1)},
                      .ropes = {{{Place{0}, {{}, pulley}, Place{1}}}}};
    const double a = g * (1 - std::sin(slope) - 0.2 * std::cos(slope)) / 2;
    return {"towed", {scene}, [a](double t) { return a * t * t / 2 * direction(slope); }};
}

/// They meet after half a second, and the first leaves at 1.8 m/s.
Workload carts() {
    const auto cart = [](double x, double speed, double mass) {
        return Body{.shape = Box{},
                    .mass = mass,
                    .start = FreeStart{{x, 0.25}, 0, {speed, 0}},
                    .surface = {{}, {}, 0.6},
                    .lane = 1};
    };
    const Scene scene{.walls = {incline(0, {})}, .bodies = {cart(-50, 3, 1), cart(-47, -1, 3)}};
    return {"carts", {scene}, [](double t) { return Vec2{std::min(3 * t, 2.4 - 1.8 * t), 0}; }};
}

Workload stack() {
    Scene scene{.walls = {incline(0, {0.5, 0.5})}};
    for (const double y : {2.25, 1.75, 1.25, 0.75, 0.25})
        scene.bodies.push_back({.shape = Box{}, .start = FreeStart{{0, y}}, .surface = {0.5}, .lane = 1});
    return {"stack", {scene}, [](double) { return Vec2{}; }};
}

Workload cradle() {
    Scene scene{.gravity = 0};
    for (const double x : {3, 2, 1, 0, -2}) {
        const FreeStart start{{x, 0}, 0, {x < 0 ? 2 : 0, 0}};
        scene.bodies.push_back(
            {.shape = Round{RoundKind::disc, 0.5}, .start = start, .surface = {{}, {}, 1}, .lane = 1});
    }
    return {"cradle", {scene}, [](double t) { return Vec2{std::max(0.0, 2 * t - 1), 0}; }};
}

/// Two bobs on light rods of a metre, let go in line at 30° to 120°.
Workload double_pendulums() {
    Workload workload{"double_pendulum"};
    for (int angle = 30; angle <= 120; angle += 15) {
        const Vec2 rod = direction(radians(angle - 90.0));
        workload.scenes.push_back({.bodies = {weight_at(2.0 * rod, 1), weight_at(rod, 1)},
                                   .ropes = {{{Place{}, Place{1}}, {}, true}, {{Place{1}, Place{0}}, {}, true}}});
    }
    return workload;
}

Workload heaps() {
    Workload workload{"heap"};
    for (std::uint64_t seed = 1'000'000; workload.scenes.size() < 15; ++seed)
        workload.scenes.push_back(random_heap(seed));
    return workload;
}

/// Tilted boxes that tumble side by side in one lane, and the same boxes in a lane each.
Workload apart(const std::string& name, int lane) {
    Scene scene{.walls = {incline(0, {0.5, 0.5, 0.4})}};
    for (int i = 0; i < 16; ++i)
        scene.bodies.push_back({.shape = Box{}, .start = FreeStart{{-10.0 * i, 2}, 5.0 + 5 * i}, .lane = lane});
    return {name, {scene}};
}

}  // namespace

std::vector<Workload> workloads() {
    return {sliding(),
            rolling(),
            bouncing(),
            tilted_drops(),
            pendulum(),
            spring(),
            rocking_blocks(),
            ladders(),
            rooms("room", random_room),
            rooms("curved_room", many_walled_room),
            atwood(),
            towed(),
            carts(),
            stack(),
            cradle(),
            double_pendulums(),
            heaps(),
            apart("apart", 1),
            apart("own_lanes", own_lane)};
}

}  // namespace linelab
