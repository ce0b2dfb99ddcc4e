#pragma once

#include <span>
#include <vector>

#include "physics/integration/expansion.hpp"

namespace linelab::solver {

/// Stored terms of a series.
struct Polynomial {
    const double* terms = nullptr;
    int size = 0;

    [[nodiscard]] double at(double t) const {
        double sum = terms[size - 1];
        for (int k = size - 2; k >= 0; --k) sum = sum * t + terms[k];
        return sum;
    }
    /// The first or second derivative.
    [[nodiscard]] double derivative_at(double t, int order) const {
        double sum = 0;
        for (int k = size - 1; k >= order; --k) sum = sum * t + (order == 1 ? k : k * (k - 1)) * terms[k];
        return sum;
    }
};

/// A body's running totals, in joules.
struct Totals {
    double heat = 0;
    double impact_heat = 0;
    double work = 0;  ///< but for that of the body's constant force, which follows from where it is
};

/// What a trajectory segment holds for one body.
struct BodySegment {
    Polynomial x;
    Polynomial y;
    Polynomial angle;
    Polynomial heat;
    Polynomial work;
    double whole_turns = 0;
    double impact_heat = 0;
    Motion motion = Motion::flying;

    [[nodiscard]] Vec2 position_at(double t) const { return {x.at(t), y.at(t)}; }
    /// Without the whole turns.
    [[nodiscard]] State state_at(double t) const {
        return {position_at(t), angle.at(t), {x.derivative_at(t, 1), y.derivative_at(t, 1)}, angle.derivative_at(t, 1)};
    }
};

/// An island's stored motion: for each step, polynomials in the time since it began.
class Trajectory {
public:
    struct Segment {
        double start = 0;
        std::uint32_t first_number = 0;
        std::uint32_t first_active = 0;
        std::uint32_t active_count = 0;
        std::uint32_t first_approach = 0;
    };

    Trajectory(const Model& model, double start_time);

    /// The active set, and each body's approach, of the segments that follow.
    void begin_phase(const ActiveSet& active, const Configuration& at);
    void add_segment(const Configuration& at, const Expansion& step, std::span<const Totals> totals,
                     std::span<const Motion> motions);
    /// Frees what is after `time`.
    void cut_at(double time);
    /// Growing a list copies it, and a long one would hold up a frame. Memory that is reserved but not yet used costs
    /// nothing, so lists that are filling up are given room for the rest of the run, up to `most_bytes` each.
    void make_room(double share_done, std::size_t most_bytes);
    [[nodiscard]] std::size_t bytes() const;

    [[nodiscard]] std::span<const Segment> segments() const { return segments_; }
    [[nodiscard]] const Segment& segment_at(double time) const;
    [[nodiscard]] BodySegment body_in(const Segment& segment, int body) const;
    [[nodiscard]] const Approach& approach_in(const Segment& segment, int body) const {
        return approaches_[segment.first_approach + body];
    }
    [[nodiscard]] std::span<const Active> active_in(const Segment& segment) const {
        return std::span(active_).subspan(segment.first_active, segment.active_count);
    }
    /// One for each of active_in().
    [[nodiscard]] Few<Vec2> loads_in(const Segment& segment, double t) const;

    Few<std::vector<Event>, 1> events;  ///< of each body
    double end_time = 0;
    std::size_t fallbacks = 0;

private:
    const Model& model_;
    std::vector<Segment> segments_;
    std::vector<double> numbers_;  ///< each polynomial is its size and then its terms
    std::vector<Active> active_;
    std::vector<Approach> approaches_;
    Segment phase_;
};

/// Everything about one body at a time that the trajectory covers. Heat and work are those since it began.
Sample sample_of(const Model& model, const Trajectory& trajectory, int body, double time);

/// The length of the centre's path in the first `duration` of a segment.
double path_length(const BodySegment& segment, double duration);

}  // namespace linelab::solver
