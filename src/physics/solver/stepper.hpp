#pragma once

#include "physics/solver/probe.hpp"
#include "physics/solver/search.hpp"

namespace linelab::solver {

/// A time that is safe to advance by, and whether the event is at its end.
struct Step {
    double time = 0;
    bool lands = false;

    void shorten(Step other) {
        if (other.time < time) *this = other;
    }
};

/// The last step, for a gap that is within `touch` already.
inline Step land(const Track& gap, double limit) {
    const bool head_on = gap.rate < 0 && gap.rate * gap.rate > 4 * std::abs(gap.curve) * gap.value;
    return {head_on ? safe_time(gap, limit) : 0, true};
}

/// One step of the search, from one instant.
struct Stepper {
    const Model& model;
    const Touching& touching;
    const ArcBounds& bounds;
    Probe probe;
    Step step;
    std::int64_t& attempts;
    double leeway;
    std::span<const std::uint64_t> covered{};  ///< the part of Touching::covered for the wall in hand

    [[nodiscard]] bool is_covered(std::uint32_t wall, std::size_t part, int end) const {
        return std::ranges::find(covered, pair_key(wall, part, end)) != covered.end();
    }

    [[nodiscard]] double margin() const { return model.reach + tolerance::nearby; }

    /// Steps among corners are short, so a step of the circle round the body is better wherever it is longer.
    template <class Closely>
    void shorten_unless_clear(double clear, Closely closely) {
        if (clear >= step.time) return;
        const double limit = std::min(step.time, bounds.radian);
        const Step close = clear < limit ? closely(limit) : Step{};
        step.shorten(clear > close.time ? Step{clear} : close);
    }

    /// Shortens `limit` to the time in which the body moves by about its radius, to keep the bound on the jerk tight.
    Track circle_gap(Vec2 end, double& limit) const {
        const double speed = length(probe.state().velocity);
        limit = std::min(limit, first_root(model.reach, -speed, -bounds.acceleration));
        return probe.circle_to(end, model.reach, limit);
    }

    // What is not touching yet: stepper.cpp.
    void avoid_walls();
    Step approach_face(std::uint32_t index, double limit);
    void avoid_end(std::uint32_t index, int which, double clear);
    Step approach_sides(std::uint32_t index, int which, double limit);

    // What was touching when the phase began: search.cpp.
    Track track_of(const Watch& watch, double& limit);
    Step follow(Watch& watch, double limit, bool just_begun);
    void keep_watch(Watch& watch, bool just_begun);
    void keep_to(const Tip& tip);
};

}  // namespace linelab::solver
