#include "questions/gates.hpp"

#include <glm/common.hpp>

#include "document/limits.hpp"
#include "physics/scene/track.hpp"
#include "questions/solutions.hpp"

namespace linelab {
namespace {

void carry_gate(const Scene& before, const Scene& after, Reading& reading) {
    auto* passing = std::get_if<Passing>(&reading.when);
    if (passing == nullptr) return;
    const Segment gate = passing->gate;
    const double half = distance(gate.from, gate.to) / 2;
    const Result<Sample> passed = sample_for(before, reading);
    if (!passed || distance(passed->state.position, point_at(gate, 0.5)) > half / 100) return;
    const Result<Sample> now =
        solution_of({}, {before}, Reading{"distance_m", reading.body, reading.when}).and_then([&](const Solution& way) {
            return sample_for(after, {"t_s", reading.body, Reaching{"distance_m", way.value.value()}});
        });
    if (now) *passing = gate_at(now->state, half);
}

}  // namespace

Passing gate_across(Vec2 middle, Vec2 way, double half) {
    // A path may leave the region that a file can hold.
    const Vec2 arm = perp(normalize(way)) * std::min(half, limits::coordinate.max);
    const Vec2 reach = Vec2{limits::coordinate.max} - glm::abs(arm);
    middle = glm::clamp(middle, -reach, reach);
    const auto end = [&](Vec2 exact) {
        return glm::clamp(glm::round(exact * 1e12) / 1e12, limits::coordinate.min, limits::coordinate.max);
    };
    return {{end(middle - arm), end(middle + arm)}};
}

Passing gate_at(const State& state, double half) {
    return gate_across(state.position, state.velocity == Vec2{} ? Vec2{1, 0} : state.velocity, half);
}

void carry_gates(const Scene& before, Document& document) {
    const Scene& after = document.scene;
    const auto same_shape = [](const Track& a, const Track& b) { return outline_of(a, 1) == outline_of(b, 1); };
    if (std::ranges::equal(before.walls, after.walls, {}, &Wall::segment, &Wall::segment) &&
        std::ranges::equal(before.tracks, after.tracks, same_shape))
        return;
    for (Reading& reading : document.readings) carry_gate(before, after, reading);
    for (Question& question : document.assignment.questions) {
        if (Reading* reading = reading_in(question.asks)) carry_gate(before, after, *reading);
    }
}

}  // namespace linelab
