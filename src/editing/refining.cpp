#include "editing/refining.hpp"

#include <algorithm>

#include <glm/vec3.hpp>

namespace linelab {
namespace {

struct Knot {
    double time = 0;
    glm::dvec3 place{};  ///< x, y and the angle
    glm::dvec3 rate{};
};

/// By the velocities at both ends, so that a step of one whole period is not taken for rest.
bool strays(const Knot& a, const Knot& b, double bend) {
    constexpr double unseen = 2e-4;  // m or rad
    const double step = b.time - a.time;
    const glm::dvec3 chord = b.place - a.place;
    const double stray = glm::length(a.rate - b.rate) * step / 8 + glm::length(chord - (a.rate + b.rate) * (step / 2));
    return stray > unseen + bend * glm::length(chord);
}

void keep_around(std::vector<Knot>& knots, double time, std::ptrdiff_t count) {
    if (std::ssize(knots) <= count) return;
    const std::ptrdiff_t at = std::ranges::lower_bound(knots, time, {}, &Knot::time) - knots.begin();
    const auto first = knots.begin() + std::clamp<std::ptrdiff_t>(at - count / 2, 0, std::ssize(knots) - count);
    knots = {first, first + count};
}

}  // namespace

std::vector<double> refined_times(const std::vector<double>& times, const std::function<State(double)>& state_at,
                                  const Refinement& refinement) {
    constexpr int most_passes = 16;
    const auto knot_at = [&](double time) {
        const State state = state_at(time);
        return Knot{time, {state.position, state.angle}, {state.velocity, state.spin}};
    };
    std::vector<Knot> knots(times.size());
    std::ranges::transform(times, knots.begin(), knot_at);
    for (int pass = 0; pass < most_passes; ++pass) {
        if (refinement.focus) keep_around(knots, *refinement.focus, static_cast<std::ptrdiff_t>(refinement.most));
        if (knots.size() > refinement.most) break;
        std::vector<Knot> finer;
        finer.reserve(2 * knots.size());
        for (const Knot& knot : knots) {
            if (!finer.empty() && strays(finer.back(), knot, refinement.bend))
                finer.push_back(knot_at((finer.back().time + knot.time) / 2));
            finer.push_back(knot);
        }
        if (finer.size() == knots.size()) break;
        knots = std::move(finer);
    }
    std::vector<double> refined(knots.size());
    std::ranges::transform(knots, refined.begin(), &Knot::time);
    return refined;
}

}  // namespace linelab
