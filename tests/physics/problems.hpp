#pragma once

#include <algorithm>

#include <gtest/gtest.h>

#include "physics/dice.hpp"
#include "physics/laws.hpp"
#include "physics/scene/placement.hpp"

/// Set-ups for problems from a mechanics course. Each is tried with many randomly drawn numbers.
namespace linelab {

inline constexpr double closed_form = 1e-9;
inline constexpr double integrated = 1e-6;

#define EXPECT_CLOSE(got, want, tolerance) EXPECT_NEAR(got, want, (tolerance) * std::max(1.0, std::abs(want)))

struct Draw : Dice {
    using Dice::Dice;

    double g = spread(1, 30);
    double mass = spread(0.01, 1000);

    [[nodiscard]] Scene scene(std::vector<Wall> walls, Body body, double duration = 10) const {
        body.mass = mass;
        return {.gravity = g, .duration = duration, .walls = std::move(walls), .bodies = {std::move(body)}};
    }

    /// Too flat to tip on any slope and surface that the problems use.
    Box flat_box() { return {Vec2{1, between(0.05, 0.25)} * spread(0.2, 3)}; }
    Round round() { return {static_cast<RoundKind>(whole(0, 3)), spread(0.05, 2)}; }
};

template <class Problem>
void for_many_numbers(Problem problem) {
    for (std::uint64_t seed = 0; seed < 40 && !testing::Test::HasFailure(); ++seed) {
        SCOPED_TRACE("seed " + std::to_string(seed));
        Draw draw(seed);
        problem(draw);
    }
}

/// Solves, and expects the exact contact logic to have been enough.
inline Run solved(const Scene& scene) {
    Run run = simulate(scene);
    EXPECT_EQ(run.status(), RunStatus::complete);
    EXPECT_EQ(run.fallback_steps(), 0U);
    return run;
}

inline std::vector<Run> all_solved(const Scene& scene) {
    std::vector<Run> runs = simulate_all(scene);
    for (const Run& run : runs) EXPECT_EQ(run.fallback_steps(), 0U);
    EXPECT_EQ(broken_law(scene, runs), "");
    return runs;
}

/// Of a scene with one body; not yet solved.
inline Run resumed(const Scene& scene, const InitialConditions& initial) {
    return std::move(Run::of_all(scene, std::array{initial})[0]);
}

inline Wall floor_of(Surface surface) {
    return {{-3000, 0}, {3000, 0}, surface};
}

/// Rises to the right through the origin, which is 3,000 m along it.
inline Wall incline_of(double slope, Surface surface) {
    return {-3000.0 * direction(slope), 3000.0 * direction(slope), surface};
}

inline OnWall at_the_origin(double speed = 0) {
    return {0, 3000, speed};
}

/// I / m r², from the tables.
inline double inertia_factor(const Round& round) {
    return std::array{1.0 / 2, 1.0, 2.0 / 5, 2.0 / 3}.at(static_cast<std::size_t>(round.kind));
}

inline Vec2 force_from(const Sample& sample, Source source) {
    Vec2 sum{};
    for (const ActingForce& row : sample.forces) sum += row.source == source ? row.force : Vec2{};
    return sum;
}

/// When something first becomes true, which must then stay so for a two-hundredth of the run.
template <class Condition>
double time_when(const Run& run, Condition holds) {
    double step = run.end_time() / 200;
    double time = 0;
    while (time < run.end_time() && !holds(time + step)) time += step;
    for (int halvings = 0; halvings < 50; ++halvings) {
        step /= 2;
        if (!holds(time + step)) time += step;
    }
    return time;
}

inline const Event& first_event(const Run& run, EventKind kind) {
    const auto found = std::ranges::find(run.events(), kind, &Event::kind);
    if (found == run.events().end()) throw std::runtime_error("no " + std::string(name_of(kind)));
    return *found;
}

}  // namespace linelab
