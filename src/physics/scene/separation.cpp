#include "physics/scene/separation.hpp"

#include <algorithm>
#include <numeric>

#include "physics/math/tolerances.hpp"
#include "physics/scene/placement.hpp"

namespace linelab {
namespace {

/// The shifts of two bodies must differ by `least` along `normal`. The ground is one more body, which never moves.
struct Demand {
    std::size_t body = 0;
    std::size_t other = 0;
    Vec2 normal{};
    double least = 0;
    double push = 0;
};

std::vector<std::size_t> ranked(const Scene& scene, std::span<const State> states) {
    std::vector<std::size_t> order(states.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, [&](std::size_t body) { return rank_of(scene, body, states[body]); });
    return order;
}

/// A hinge holds its place on the body, and what has no thickness could be pushed through the wall that it lies on.
double mobility_of(const Scene& scene, std::size_t body, const State& state) {
    constexpr double reluctant = 1e-12;
    const auto holds = [&](const Hinge& hinge) { return hinge.body == body || hinge.other == body; };
    const bool is_flat_on_a_wall = deepest_overlap(scene, Round{.radius = tolerance::nearby}, state).has_value();
    return is_flat_on_a_wall || std::ranges::any_of(scene.hinges, holds) ? reluctant : 1;
}

/// Hildreth's method for the least shifts that meet every demand. False if they contradict each other.
bool meet(std::span<Demand> demands, std::span<const double> mobility, std::span<Vec2> shifts) {
    constexpr int most_sweeps = 10'000;
    for (int sweep = 0; sweep < most_sweeps; ++sweep) {
        double largest = 0;
        for (auto& [body, other, normal, least, push] : demands) {
            const double give = mobility[body] + mobility[other];
            const double more = std::max(-push, (least - dot(shifts[body] - shifts[other], normal)) / give);
            push += more;
            shifts[body] += more * mobility[body] * normal;
            shifts[other] -= more * mobility[other] * normal;
            largest = std::max(largest, std::abs(more) * give);
        }
        if (largest < tolerance::touch / 10'000) return true;
    }
    return false;
}

}  // namespace

bool can_touch(const Scene& scene, std::size_t first, std::size_t second) {
    const int lane = scene.bodies[first].lane;
    const auto joins = [&](const Hinge& hinge) {
        return (hinge.body == first && hinge.other == second) || (hinge.body == second && hinge.other == first);
    };
    return first != second && lane != own_lane && lane == scene.bodies[second].lane &&
           std::ranges::none_of(scene.hinges, joins);
}

std::vector<Outline> outlines_that_touch(const Scene& scene, std::span<const State> states, std::size_t body) {
    std::vector<Outline> outlines;
    for (std::size_t other = 0; other < states.size(); ++other) {
        if (can_touch(scene, body, other)) outlines.push_back(outline_of(scene.bodies[other].shape, states[other]));
    }
    return outlines;
}

std::vector<PairOverlap> overlapping_pairs(const Scene& scene, std::span<const State> states) {
    std::vector<PairOverlap> pairs;
    std::vector<std::optional<Outline>> outlines;
    const auto outline = [&](std::size_t body) -> const Outline& {
        outlines.resize(states.size());
        return outlines[body] ? *outlines[body]
                              : outlines[body].emplace(outline_of(scene.bodies[body].shape, states[body]));
    };
    const std::vector<std::size_t> order = ranked(scene, states);
    for (std::size_t i = 1; i < order.size(); ++i) {
        const std::size_t upper = order[i];
        for (const std::size_t lower : std::span(order).first(i)) {
            if (!can_touch(scene, lower, upper)) continue;
            auto overlap = overlap_between(outline(upper), outline(lower));
            if (!overlap) continue;
            if (upper < lower) overlap->way_out *= -1;
            pairs.push_back({std::min(lower, upper), std::max(lower, upper), *overlap});
        }
    }
    return pairs;
}

// Parting one pair may press the next, so the demands are gathered round by round.
bool part_gently(const Scene& scene, std::vector<State>& start, std::span<const Approach> approaches) {
    if (overlapping_pairs(scene, start).empty()) return true;
    constexpr int most_rounds = 48;
    constexpr double farthest = 50 * allowed_overlap;
    const std::size_t ground = start.size();
    std::vector<double> mobility(ground + 1);
    for (std::size_t i = 0; i < ground; ++i) mobility[i] = mobility_of(scene, i, start[i]);
    std::vector<Vec2> shifts(ground + 1, Vec2{});
    std::vector<State> states = start;
    std::vector<Demand> demands;
    const auto demand = [&](std::size_t body, std::size_t other, const Overlap& overlap) {
        demands.push_back(
            {body, other, overlap.way_out, overlap.depth + dot(shifts[body] - shifts[other], overlap.way_out)});
    };
    for (int round = 0; round < most_rounds; ++round) {
        const std::size_t known = demands.size();
        for (const PairOverlap& pair : overlapping_pairs(scene, states)) demand(pair.second, pair.first, pair.overlap);
        for (const std::size_t i : ranked(scene, start)) {
            if (shifts[i] == Vec2{}) continue;
            const auto overlap = deepest_overlap(scene, scene.bodies[i].shape, states[i], approaches[i]);
            if (overlap) demand(i, ground, *overlap);
        }
        if (demands.size() == known) {
            start = std::move(states);
            return true;
        }
        if (!meet(demands, mobility, shifts)) break;
        if (std::ranges::any_of(shifts, [&](Vec2 shift) { return !within(shift, farthest); })) break;
        for (std::size_t i = 0; i < ground; ++i) states[i].position = start[i].position + shifts[i];
    }
    return false;
}

std::optional<PairOverlap> separate(const Scene& scene, std::vector<State>& states) {
    const std::vector<PairOverlap> pairs = overlapping_pairs(scene, states);
    if (pairs.empty()) return {};
    const auto lift_of = [&](std::size_t body) {
        return distance(states[body].position, described_state(scene, scene.bodies[body]).position);
    };
    for (const PairOverlap& pair : pairs) {
        // Either may have been lifted out of a wall already, and so further into the other.
        const double typed = pair.overlap.depth - lift_of(pair.first) - lift_of(pair.second);
        if (typed > allowed_overlap + tolerance::touch) return pair;
    }
    std::vector<Approach> approaches;
    approaches.reserve(states.size());
    for (const Body& body : scene.bodies) approaches.push_back(start_approach(scene, body));
    if (part_gently(scene, states, approaches)) return {};
    return std::ranges::max(pairs, {}, [](const PairOverlap& pair) { return pair.overlap.depth; });
}

}  // namespace linelab
