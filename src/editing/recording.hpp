#pragma once

#include <memory>
#include <vector>

#include "files/document.hpp"
#include "physics/run.hpp"

namespace linelab {

/// The scene from one moment on, until the next take starts.
struct Take {
    double start = 0;
    Scene scene;
    std::vector<Handover> handovers;  ///< one for each body; none in the first take
    /// The lesson's own values on either side of the edit, so that they can follow the scene along the timeline.
    LessonValues values_before;
    LessonValues values_after;
};

/// In order of time, the first from 0. They never change, so undo and pinned runs share them.
using Takes = std::vector<std::shared_ptr<const Take>>;

/// Every body's motion through a scene and its edits in mid-run. All takes have the same bodies, in the same order.
class Recording {
public:
    explicit Recording(Takes takes);

    /// Keeps the runs of the takes that stay.
    void set_takes(Takes takes);
    [[nodiscard]] const Takes& takes() const { return takes_; }
    [[nodiscard]] std::size_t take_at(double time) const;
    [[nodiscard]] const Scene& scene_at(double time) const { return takes_[take_at(time)]->scene; }
    [[nodiscard]] std::size_t body_count() const { return takes_.front()->scene.bodies.size(); }

    /// Carries on for about `effort`.
    void solve(Effort effort = std::numeric_limits<Effort>::max());
    [[nodiscard]] bool solving() const { return solved_takes_ < takes_.size(); }
    /// Look-ups are true up to here.
    [[nodiscard]] double solved_until() const;
    /// Where the timeline ends: a little after everything has come to rest, or else with the runs.
    [[nodiscard]] double end_time() const;
    [[nodiscard]] std::optional<double> rest_time(std::size_t body) const;
    /// Empty unless some body's run did.
    [[nodiscard]] std::string why_ended_early() const;

    [[nodiscard]] State state_at(std::size_t body, double time) const { return run_at(body, time).state_at(time); }
    [[nodiscard]] Sample sample(std::size_t body, double time) const { return run_at(body, time).sample(time); }
    /// In order of time. The pointers hold until the next solve() or set_takes().
    [[nodiscard]] std::span<const Event* const> events(std::size_t body) const { return tracks_.at(body).events; }

    /// The centre's way up to `until`. Of a run with very many events, only the stretch around `now`.
    [[nodiscard]] std::vector<Vec2> path(std::size_t body, double now = 0, double until = HUGE_VAL) const;
    /// Samples close enough together for a graph, with one on each side of an event so that jumps stay jumps.
    [[nodiscard]] const std::vector<Sample>& trace(std::size_t body) const;

private:
    struct Track {
        std::vector<Run> runs;  ///< one for each take begun
        std::vector<const Event*> events;
        std::span<const Event> last_gathered;  ///< the newest run's events, as they were then
        mutable std::vector<Sample> trace;     ///< made when first asked for
    };

    [[nodiscard]] const Run& run_at(std::size_t body, double time) const;
    [[nodiscard]] std::vector<Vec2> positions_at(std::size_t body, std::span<const double> times) const;
    [[nodiscard]] double end_of_take(std::size_t take) const;
    [[nodiscard]] bool needs_solving(const Run& run, std::size_t take) const;
    void begin_runs(std::size_t take);
    void gather_events();
    [[nodiscard]] std::vector<double> trace_times(std::size_t body) const;

    Takes takes_;
    std::vector<Track> tracks_;
    std::size_t solved_takes_ = 0;
    SharedTerrain terrain_;
    std::shared_ptr<const Take> terrain_take_;  ///< whose walls those are
};

}  // namespace linelab
