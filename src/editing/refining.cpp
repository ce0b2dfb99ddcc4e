#include "editing/refining.hpp"

#include <algorithm>

#include <glm/vec3.hpp>

namespace linelab {
namespace {

/// By the velocities at both ends, so that a step of one whole period is not taken for rest.
bool strays(const Knot& a, const Knot& b, double bend) {
    constexpr double unseen = 2e-4;  // m or rad
    const double step = b.time - a.time;
    const glm::dvec3 chord{b.state.position - a.state.position, b.state.angle - a.state.angle};
    const glm::dvec3 first{a.state.velocity, a.state.spin};
    const glm::dvec3 last{b.state.velocity, b.state.spin};
    const double stray = glm::length(first - last) * step / 8 + glm::length(chord - (first + last) * (step / 2));
    return stray > unseen && stray > unseen + bend * glm::length(chord);
}

/// A knot, by its place among those found, and whether the step that ends at it is still too long.
struct Step {
    std::size_t knot = 0;
    bool is_open = false;
};

void keep_around(std::vector<Step>& steps, const std::vector<Knot>& found, double time, std::ptrdiff_t count) {
    if (std::ssize(steps) <= count) return;
    const auto time_of = [&](const Step& step) { return found[step.knot].time; };
    const std::ptrdiff_t at = std::ranges::lower_bound(steps, time, {}, time_of) - steps.begin();
    const auto first = steps.begin() + std::clamp<std::ptrdiff_t>(at - count / 2, 0, std::ssize(steps) - count);
    steps = {first, first + count};
    steps.front().is_open = false;
}

}  // namespace

std::vector<Knot> refined(const std::vector<double>& times, const std::function<State(double)>& state_at,
                          const Refinement& refinement) {
    constexpr int most_passes = 16;
    std::vector<Knot> found;
    found.reserve(4 * times.size());
    const auto add = [&](double time) {
        found.push_back({time, state_at(time)});
        return found.size() - 1;
    };
    const auto step_between = [&](std::size_t from, std::size_t to) {
        return Step{to, from != to && strays(found[from], found[to], refinement.bend)};
    };
    std::vector<Step> steps;
    steps.reserve(times.size());
    for (const double time : times) steps.push_back(step_between(steps.empty() ? 0 : steps.back().knot, add(time)));

    for (int pass = 0; pass < most_passes; ++pass) {
        if (refinement.focus)
            keep_around(steps, found, *refinement.focus, static_cast<std::ptrdiff_t>(refinement.most));
        if (steps.size() > refinement.most || std::ranges::none_of(steps, &Step::is_open)) break;
        std::vector<Step> finer;
        finer.reserve(2 * steps.size());
        for (Step step : steps) {
            if (step.is_open) {
                const std::size_t from = finer.back().knot;
                const std::size_t middle = add((found[from].time + found[step.knot].time) / 2);
                finer.push_back(step_between(from, middle));
                step = step_between(middle, step.knot);
            }
            finer.push_back(step);
        }
        steps = std::move(finer);
    }
    std::vector<Knot> knots;
    knots.reserve(steps.size());
    for (const Step& step : steps) knots.push_back(found[step.knot]);
    return knots;
}

}  // namespace linelab
