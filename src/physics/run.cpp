#include "physics/run.hpp"

#include <algorithm>
#include <mutex>
#include <stdexcept>

#include <fmt/core.h>

#include "physics/dynamics/island.hpp"
#include "physics/dynamics/projection.hpp"

namespace linelab {
namespace {

/// The solver counts small problems of roughly 60 ns each.
constexpr std::int64_t work_in_an_effort = 16;

}  // namespace

struct Run::Parts {
    Parts(const Scene& scene, std::size_t index, const std::optional<InitialConditions>& initial, SharedTerrain shared)
        : terrain(std::move(shared)),
          model(*terrain, scene, index),
          body(model.index_of(index)),
          start(initial.value_or(
              InitialConditions{.state = model.start.bodies[body], .approach = model.start.bodies[body].approach})),
          duration(std::max(scene.duration, start.time)),
          bodies_in_scene(scene.bodies.size()),
          trajectory(model, start.time) {
        if (!initial && !model.starts_clear) throw std::invalid_argument("a body starts inside a wall");
        solver::Configuration at = model.start;
        at.time = start.time;
        at.bodies[body] = {start.state, {1, 0}, 0, start.approach};
        model.refresh(at);
        if (!model.joints.empty()) put_on_joints(scene, at, initial.has_value());
        island = std::make_unique<solver::Island>(model, std::move(at), trajectory, work);
    }

    /// After an edit, the energy that this takes is the editor's work.
    void put_on_joints(const Scene& scene, solver::Configuration& at, bool is_edit) {
        solver::Configuration moved = at;
        if (!assemble(model, moved, work)) {
            failure =
                "the body cannot reach its hinges and ropes. Lengthen a rope, or move it or the walls in its way.";
            duration = start.time;
            return;
        }
        at = moved;
        const std::size_t index = model.bodies[body].index;
        State state = at.bodies[body];
        state.angle += at.bodies[body].whole_turns;
        if (is_edit)
            start.work +=
                energy_of(scene, index, state).mechanical() - energy_of(scene, index, start.state).mechanical();
        start.state = state;
    }

    void advance() {
        island->advance(duration);
        const std::size_t most_bytes = tolerance::memory / bodies_in_scene;
        if (const auto bad = island->bad_formula()) {
            failure = fmt::format("force {} has the formula \"{}\", which is not finite there.", bad->source.index + 1,
                                  bad->formula->text());
        } else if (island->has_run_away()) {
            failure = "the speed has grown without bound. Look for a force that feeds on the motion.";
        }
        if (!failure.empty()) {
            status = RunStatus::failed;
        } else if (trajectory.end_time >= duration) {
            status = RunStatus::complete;
        } else if (work >= next_review) {
            constexpr std::int64_t between_reviews = 200;
            next_review = work + between_reviews;
            trajectory.make_room((trajectory.end_time - start.time) / (duration - start.time),
                                 most_bytes + most_bytes / 8);
            const bool is_tired =
                work * static_cast<std::int64_t>(bodies_in_scene) > tolerance::effort * work_in_an_effort;
            if (is_tired || trajectory.bytes() > most_bytes) status = RunStatus::over_budget;
        }
        if (status != RunStatus::solving) island.reset();
    }

    SharedTerrain terrain;
    solver::Model model;
    int body;
    InitialConditions start;
    double duration;
    std::size_t bodies_in_scene;
    solver::Trajectory trajectory;
    std::unique_ptr<solver::Island> island;  ///< until the run is solved
    std::int64_t work = 0;
    std::int64_t next_review = 0;
    RunStatus status = RunStatus::solving;
    std::string failure;
    bool is_cut = false;
    std::mutex distances_mutex;
    std::vector<double> distances;  ///< to the start of each segment, as far as has been asked
};

SharedTerrain terrain_of(std::span<const Wall> walls, std::span<const Track> tracks) {
    return std::make_shared<const solver::Terrain>(walls, tracks);
}

Run::Run(const Scene& scene, std::size_t body, const std::optional<InitialConditions>& initial, SharedTerrain terrain) {
    if (body >= scene.bodies.size()) throw std::out_of_range("the scene has no such body");
    parts_ = std::make_unique<Parts>(scene, body, initial,
                                     terrain ? std::move(terrain) : terrain_of(scene.walls, scene.tracks));
}
Run::Run(Run&& other) noexcept = default;
Run& Run::operator=(Run&& other) noexcept = default;
Run::~Run() = default;

RunStatus Run::solve(Effort effort) {
    const Effort before = effort_spent();
    while (status() == RunStatus::solving) {
        parts_->advance();
        if (effort_spent() - before >= effort) break;
    }
    return status();
}

Effort Run::effort_spent() const {
    return parts_->work / work_in_an_effort;
}

void Run::cut_at(double time) {
    parts_->island.reset();
    parts_->trajectory.cut_at(time);
    parts_->status = RunStatus::complete;
    parts_->is_cut = true;
}

bool Run::is_cut() const {
    return parts_->is_cut;
}

RunStatus Run::status() const {
    return parts_->status;
}

std::string Run::why_ended_early() const {
    if (status() == RunStatus::failed)
        return fmt::format("The run stops at t = {:.6g} s: {}", end_time(), parts_->failure);
    if (status() != RunStatus::over_budget) return {};
    const std::size_t steps = parts_->trajectory.segments().size();
    const std::string cause = 4 * events().size() >= steps
                                  ? fmt::format(
                                        "{} impacts and changes of contact it is too long to keep. Shorten the "
                                        "duration, or lower the restitution or the speed",
                                        events().size())
                                  : fmt::format(
                                        "{} steps it is too long to keep. Shorten the duration, or soften the spring, "
                                        "drag or force that changes fastest",
                                        steps);
    return fmt::format("The run stops at t = {:.6g} s of {:g} s: after {}.", end_time(), parts_->duration, cause);
}

double Run::start_time() const {
    return parts_->start.time;
}

double Run::end_time() const {
    return parts_->trajectory.end_time;
}

std::optional<double> Run::rest_time() const {
    const solver::Trajectory& trajectory = parts_->trajectory;
    if (status() != RunStatus::complete) return {};
    if (trajectory.body_in(trajectory.segments().back(), parts_->body).motion != Motion::resting) return {};
    return events().empty() ? start_time() : events().back().time;
}

void Run::append_positions(std::span<const double> times, std::vector<Vec2>& positions) const {
    const solver::Trajectory& trajectory = parts_->trajectory;
    const double start = start_time();
    const double end = end_time();
    positions.resize(positions.size() + times.size());
    auto position = positions.end() - std::ssize(times);
    for (auto time = times.begin(); time != times.end();) {
        const auto& segment = trajectory.segment_at(*time);
        const double next = &segment == &trajectory.segments().back() ? HUGE_VAL : (&segment + 1)->start;
        const solver::BodySegment own = trajectory.body_in(segment, parts_->body);
        const auto last = std::lower_bound(time + 1, times.end(), next);
        position = std::transform(time, last, position, [&](double at) {
            return own.position_at(std::clamp(at, start, end) - segment.start);
        });
        time = last;
    }
}

State Run::state_at(double time) const {
    time = std::clamp(time, start_time(), end_time());
    const auto& segment = parts_->trajectory.segment_at(time);
    const solver::BodySegment own = parts_->trajectory.body_in(segment, parts_->body);
    State state = own.state_at(time - segment.start);
    state.angle += own.whole_turns;
    return state;
}

Sample Run::sample(double time) const {
    const Parts& run = *parts_;
    Sample sample = sample_of(run.model, run.trajectory, run.body, std::clamp(time, start_time(), end_time()));
    sample.energy.heat += run.start.heat;
    sample.energy.impact_heat += run.start.impact_heat;
    sample.energy.work +=
        run.start.work + dot(run.model.bodies[run.body].force, sample.state.position - run.start.state.position);
    return sample;
}

std::vector<double> Run::segment_starts() const {
    const auto segments = parts_->trajectory.segments();
    std::vector<double> starts(segments.size());
    std::ranges::transform(segments, starts.begin(), &solver::Trajectory::Segment::start);
    return starts;
}

double Run::distance_at(double time) const {
    time = std::clamp(time, start_time(), end_time());
    const solver::Trajectory& trajectory = parts_->trajectory;
    const auto segments = trajectory.segments();
    const auto index = static_cast<std::size_t>(&trajectory.segment_at(time) - segments.data());
    const auto length_until = [&](std::size_t i, double until) {
        return path_length(trajectory.body_in(segments[i], parts_->body), until - segments[i].start);
    };
    const std::scoped_lock lock(parts_->distances_mutex);
    std::vector<double>& distances = parts_->distances;
    if (distances.empty()) distances.push_back(parts_->start.distance);
    for (std::size_t i = distances.size(); i <= index; ++i)
        distances.push_back(distances.back() + length_until(i - 1, segments[i].start));
    return distances[index] + length_until(index, time);
}

std::span<const Event> Run::events() const {
    return parts_->trajectory.events[parts_->body];
}

std::size_t Run::fallback_steps() const {
    return parts_->trajectory.fallbacks;
}

Run simulate(const Scene& scene, std::size_t body) {
    Run run(scene, body);
    run.solve();
    return run;
}

}  // namespace linelab
