#include <algorithm>
#include <chrono>
#include <functional>

#include <benchmark/benchmark.h>
#include <boost/math/special_functions/jacobi_elliptic.hpp>

#include "benchmarks/engines.hpp"
#include "physics/dice.hpp"
#include "physics/rooms.hpp"
#include "physics/scene/placement.hpp"

namespace linelab {
namespace {

constexpr double g = 9.81;
constexpr double slope = pi / 6;

/// Scenes of one kind. Without a formula, the error is measured from linelab's own answer.
struct Workload {
    std::string name;
    std::vector<Scene> scenes;
    std::function<Vec2(double)> exact_move;
    bool fine_steps = false;  ///< the peers also run at 1,020 Hz, the first multiple of 60 above 1 kHz
};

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

double median(std::vector<double> values) {
    std::ranges::sort(values);
    return values[values.size() / 2];
}

using Engine = std::function<void(const Scene&, std::vector<Vec2>&)>;

/// The median over the scenes of the largest distance from the true path in the first two seconds.
double error_of(const Workload& workload, const Engine& engine) {
    std::vector<double> errors;
    std::vector<Vec2> got;
    std::vector<Vec2> truth;
    for (const Scene& scene : workload.scenes) {
        engine(scene, got);
        run_linelab(scene, truth);
        const Vec2 start = described_state(scene, scene.bodies[0]).position;
        double worst = 0;
        for (std::size_t i = 0; i < std::size_t{2} * frames_per_second; ++i) {
            const double t = static_cast<double>(i + 1) / frames_per_second;
            worst = std::max(worst, distance(got[i], workload.exact_move ? start + workload.exact_move(t) : truth[i]));
        }
        errors.push_back(worst);
    }
    return median(errors);
}

/// Each scene's time is the least of its repeats, which leaves out what other programs took.
void measure(benchmark::State& state, const Workload& workload, const Engine& engine) {
    std::vector<double> microseconds(workload.scenes.size(), HUGE_VAL);
    std::vector<Vec2> frames;
    while (state.KeepRunningBatch(static_cast<benchmark::IterationCount>(workload.scenes.size()))) {
        for (std::size_t i = 0; i < workload.scenes.size(); ++i) {
            const auto before = std::chrono::steady_clock::now();
            engine(workload.scenes[i], frames);
            benchmark::DoNotOptimize(frames.data());
            const std::chrono::duration<double, std::micro> taken = std::chrono::steady_clock::now() - before;
            microseconds[i] = std::min(microseconds[i], taken.count());
        }
    }
    state.counters["median_us"] = median(microseconds);
    state.counters["worst_us"] = std::ranges::max(microseconds);
    state.counters["error_m"] = error_of(workload, engine);
}

void add(const Workload& workload, const std::string& engine_name, const Engine& engine) {
    benchmark::RegisterBenchmark((workload.name + "/" + engine_name).c_str(), measure, workload, engine)
        ->Unit(benchmark::kMicrosecond);
}

}  // namespace

void register_peer_benchmarks() {
    for (const Workload& workload :
         {sliding(), rolling(), bouncing(), tilted_drops(), pendulum(), spring(), rocking_blocks(), ladders(),
          rooms("room", random_room), rooms("curved_room", many_walled_room)}) {
        add(workload, "linelab", run_linelab);
        for (const int steps : {1, 17}) {
            if (steps > 1 && !workload.fine_steps) continue;
            for (const bool sleeping : {false, true}) {
                const PeerSettings peer{steps, sleeping};
                const std::string suffix =
                    "/" + std::to_string(steps * frames_per_second) + "Hz" + (sleeping ? "/sleep" : "");
                add(workload, "chipmunk" + suffix,
                    [peer](const Scene& s, std::vector<Vec2>& f) { run_chipmunk(s, peer, f); });
                add(workload, "box2d" + suffix,
                    [peer](const Scene& s, std::vector<Vec2>& f) { run_box2d(s, peer, f); });
            }
        }
    }
}

}  // namespace linelab
