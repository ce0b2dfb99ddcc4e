#include "physics/run.hpp"

#include <algorithm>
#include <mutex>
#include <stdexcept>

#include <fmt/core.h>

#include "physics/dynamics/system.hpp"
#include "physics/scene/placement.hpp"
#include "physics/scene/rigging.hpp"
#include "physics/scene/separation.hpp"

namespace linelab {
namespace {

/// The solver counts small problems of roughly 60 ns each.
constexpr std::int64_t work_in_an_effort = 16;

/// A body that is alone need not wait for the others to be placed.
std::vector<State> start_of(const Scene& scene, std::span<const std::size_t> members, bool must_be_clear) {
    std::vector<State> start(scene.bodies.size());
    for (std::size_t i = 0; i < start.size(); ++i) {
        const bool is_member = std::ranges::binary_search(members, i);
        if (!is_member && members.size() == 1) continue;
        const auto clear = start_state(scene, scene.bodies[i]);
        if (!clear && is_member && must_be_clear) throw std::invalid_argument("a body starts inside a wall");
        start[i] = clear ? *clear : described_state(scene, scene.bodies[i]);
    }
    if (members.size() > 1) separate(scene, start);
    return start;
}

Scene without_terrain(const Scene& scene) {
    return {.gravity = scene.gravity,
            .bodies = scene.bodies,
            .springs = scene.springs,
            .ropes = scene.ropes,
            .hinges = scene.hinges,
            .forces = scene.forces,
            .contacts = scene.contacts};
}

}  // namespace

struct Run::Parts {
    /// What a body's look-ups start from.
    struct Origin {
        Vec2 position{};
        double work = 0;
        std::vector<double> distances;  ///< to the start of each segment, as far as has been asked
        double distance = 0;
    };

    Parts(const Scene& scene, std::span<const std::size_t> members, std::span<const InitialConditions> initial,
          SharedTerrain shared)
        : terrain(std::move(shared)),
          blueprint{*terrain, without_terrain(scene), start_of(scene, members, initial.empty())},
          start_time(initial.empty() ? 0 : initial[0].time),
          duration(std::max(scene.duration, start_time)),
          share(static_cast<double>(members.size()) / static_cast<double>(scene.bodies.size())),
          trajectory(scene.bodies.size(), members, start_time),
          origins(scene.bodies.size()) {
        std::vector<State> given = blueprint.start;
        std::vector<solver::Member> bodies;
        bodies.reserve(members.size());
        for (const std::size_t i : members) {
            const InitialConditions from =
                initial.empty()
                    ? InitialConditions{.state = given[i], .approach = start_approach(scene, scene.bodies[i])}
                    : initial[i];
            given[i] = from.state;
            origins[i].distance = from.distance;
            bodies.push_back({i, {from.state, {1, 0}, 0, from.approach}, {from.heat, from.impact_heat, from.work}});
            if (from.is_approximate) bodies.back().coarse_until = start_time;
        }
        system = std::make_unique<solver::System>(blueprint, std::move(bodies), start_time, trajectory, work);
        std::vector<State> moved = given;
        if (!system->assemble(moved)) {
            failure = "a body cannot reach its hinges and ropes. Lengthen a rope, or move it or the walls in its way.";
            duration = start_time;
        }
        // After an edit, the energy that this takes is the editor's work.
        for (const std::size_t i : members) {
            origins[i].position = moved[i].position;
            if (!initial.empty() && moved != given)
                origins[i].work = energy_of(scene, i, moved).mechanical() - energy_of(scene, i, given).mechanical();
        }
    }

    void advance() {
        system->advance(duration);
        if (const auto bad = system->bad_formula()) {
            failure = fmt::format("force {} has the formula \"{}\", which is not finite there.", bad->source.index + 1,
                                  bad->formula->text());
        } else if (system->has_run_away()) {
            failure = "the speed has grown without bound. Look for a force that feeds on the motion.";
        }
        if (!failure.empty()) {
            status = RunStatus::failed;
        } else if (trajectory.end_time >= duration) {
            status = RunStatus::complete;
        } else if (work >= next_review) {
            review();
        }
        if (status != RunStatus::solving) stop();
    }

    void review() {
        constexpr std::int64_t between_reviews = 200;
        next_review = work + between_reviews;
        const auto most_bytes = static_cast<std::size_t>(share * tolerance::memory);
        trajectory.make_room((trajectory.end_time - start_time) / (duration - start_time), most_bytes + most_bytes / 8);
        const bool is_tired = static_cast<double>(work) > share * tolerance::effort * work_in_an_effort;
        if (is_tired || trajectory.bytes() > most_bytes) status = RunStatus::over_budget;
    }

    void stop() {
        if (system) models = std::move(system->models);
        system.reset();
    }

    SharedTerrain terrain;
    solver::Blueprint blueprint;
    double start_time;
    double duration;
    double share;  ///< of the scene's budget
    solver::Trajectory trajectory;
    std::vector<Origin> origins;
    std::unique_ptr<solver::System> system;              ///< until the run is solved
    std::vector<std::unique_ptr<solver::Model>> models;  ///< from then on
    std::int64_t work = 0;
    std::int64_t next_review = 0;
    RunStatus status = RunStatus::solving;
    std::string failure;
    bool is_cut = false;
    std::mutex distances_mutex;
};

SharedTerrain terrain_of(std::span<const Wall> walls, std::span<const Track> tracks) {
    return std::make_shared<const solver::Terrain>(walls, tracks);
}

Run::Run(const Scene& scene, std::size_t body, SharedTerrain terrain) : body_(body) {
    if (body >= scene.bodies.size()) throw std::out_of_range("the scene has no such body");
    parts_ = std::make_shared<Parts>(scene, bodies_coupled_to(scene, body), std::span<const InitialConditions>{},
                                     terrain ? std::move(terrain) : terrain_of(scene.walls, scene.tracks));
}

std::vector<Run> Run::of_all(const Scene& scene, std::span<const InitialConditions> initial, SharedTerrain terrain) {
    if (!terrain) terrain = terrain_of(scene.walls, scene.tracks);
    std::vector<Run> runs;
    runs.reserve(scene.bodies.size());
    for (std::size_t body = 0; body < scene.bodies.size(); ++body) runs.push_back({nullptr, body});
    for (const Run& run : runs) {
        if (run.parts_) continue;
        const std::vector<std::size_t> members = bodies_coupled_to(scene, run.body_);
        const auto parts = std::make_shared<Parts>(scene, members, initial, terrain);
        for (const std::size_t member : members) runs[member].parts_ = parts;
    }
    return runs;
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
    if (parts_->is_cut) return;
    parts_->stop();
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
    const std::size_t steps = parts_->trajectory.bodies[body_].segments.size();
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
    return parts_->start_time;
}

double Run::end_time() const {
    return parts_->trajectory.end_time;
}

std::optional<double> Run::rest_time() const {
    const solver::Trajectory& trajectory = parts_->trajectory;
    if (status() != RunStatus::complete) return {};
    if (trajectory.body_in(trajectory.bodies[body_].segments.back()).motion != Motion::resting) return {};
    return events().empty() ? start_time() : events().back().time;
}

void Run::append_positions(std::span<const double> times, std::vector<Vec2>& positions) const {
    const solver::Trajectory& trajectory = parts_->trajectory;
    const auto first = std::ranges::lower_bound(times, start_time());
    const auto last = std::upper_bound(first, times.end(), end_time());
    positions.reserve(positions.size() + times.size());
    if (first != times.begin()) positions.insert(positions.end(), first - times.begin(), state_at(start_time()).position);
    const auto& segments = trajectory.bodies[body_].segments;
    const auto* segment = first != last ? &trajectory.segment_at(body_, *first) : nullptr;
    for (auto time = first; time != last;) {
        if (segment != &segments.back() && (segment + 1)->start <= *time) {
            const bool is_next = segment + 1 == &segments.back() || (segment + 2)->start > *time;
            segment = is_next ? segment + 1 : &trajectory.segment_at(body_, *time);
        }
        const auto until = segment == &segments.back() ? last : std::find_if(time + 1, last, [next = (segment + 1)->start](double t) { return t >= next; });
        trajectory.body_in(*segment).append_positions({time, until}, segment->start, positions);
        time = until;
    }
    if (last != times.end()) positions.insert(positions.end(), times.end() - last, state_at(end_time()).position);
}

State Run::state_at(double time) const {
    time = std::clamp(time, start_time(), end_time());
    const auto& segment = parts_->trajectory.segment_at(body_, time);
    const solver::BodySegment own = parts_->trajectory.body_in(segment);
    State state = own.state_at(time - segment.start);
    state.angle += own.whole_turns;
    return state;
}

Sample Run::sample(double time) const {
    Sample sample = sample_of(parts_->trajectory, body_, std::clamp(time, start_time(), end_time()));
    const Parts::Origin& origin = parts_->origins[body_];
    sample.energy.work +=
        origin.work + dot(parts_->blueprint.scene.bodies[body_].force, sample.state.position - origin.position);
    return sample;
}

std::vector<double> Run::segment_starts() const {
    const auto& segments = parts_->trajectory.bodies[body_].segments;
    std::vector<double> starts(segments.size());
    std::ranges::transform(segments, starts.begin(), &solver::Trajectory::Segment::start);
    return starts;
}

double Run::distance_at(double time) const {
    time = std::clamp(time, start_time(), end_time());
    const solver::Trajectory& trajectory = parts_->trajectory;
    const auto& segments = trajectory.bodies[body_].segments;
    const auto index = static_cast<std::size_t>(&trajectory.segment_at(body_, time) - segments.data());
    const auto length_until = [&](std::size_t i, double until) {
        return path_length(trajectory.body_in(segments[i]), until - segments[i].start);
    };
    const std::scoped_lock lock(parts_->distances_mutex);
    std::vector<double>& distances = parts_->origins[body_].distances;
    if (distances.empty()) distances.push_back(parts_->origins[body_].distance);
    for (std::size_t i = distances.size(); i <= index; ++i)
        distances.push_back(distances.back() + length_until(i - 1, segments[i].start));
    return distances[index] + length_until(index, time);
}

std::span<const Event> Run::events() const {
    return parts_->trajectory.bodies[body_].events;
}

std::size_t Run::fallback_steps() const {
    return parts_->trajectory.fallbacks;
}

std::optional<std::pair<double, double>> Run::approximate_stretch() const {
    return parts_->trajectory.coarse;
}

std::string approximation_note(std::pair<double, double> stretch) {
    return fmt::format(
        "From t = {:.2f} s to {:.2f} s there are too many hits to follow one by one, so the motion is approximate.",
        stretch.first, stretch.second);
}

std::vector<Run> simulate_all(const Scene& scene) {
    std::vector<Run> runs = Run::of_all(scene);
    for (Run& run : runs) run.solve();
    return runs;
}

Run simulate(const Scene& scene, std::size_t body) {
    Run run(scene, body);
    run.solve();
    return run;
}

}  // namespace linelab
