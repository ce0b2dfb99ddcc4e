#include "physics/run.hpp"

#include <algorithm>
#include <stdexcept>

#include <fmt/core.h>

#include "physics/scene/placement.hpp"
#include "physics/solver/solver.hpp"
#include "physics/solver/tolerances.hpp"

namespace linelab {
namespace {

constexpr std::int64_t attempts_in_an_effort = 16;

InitialConditions starting_point(const Scene& scene, const Body& body) {
    const auto state = start_state(scene, body);
    if (!state) throw std::invalid_argument("a body starts inside a wall");
    return {0, *state};
}

/// Joins two pushes in a row on the same surface into one at their centre of pressure.
void add_contact(std::vector<ContactForce>& contacts, const ContactForce& added) {
    for (ContactForce& other : contacts) {
        if (other.surface != added.surface || distance(other.normal, added.normal) > tolerance::nearby) continue;
        if (std::abs(dot(other.point - added.point, added.normal)) > tolerance::nearby) continue;
        if (added.normal_force > other.normal_force) other.wall = added.wall;
        other.normal_force += added.normal_force;
        other.friction += added.friction;
        if (other.normal_force > std::abs(added.normal_force) / 2)
            other.point += added.normal_force / other.normal_force * (added.point - other.point);
        return;
    }
    contacts.push_back(added);
}

}  // namespace

struct Run::Parts {
    Parts(const Scene& scene, Body given, const InitialConditions& initial, SharedTerrain shared)
        : terrain(std::move(shared)),
          body(std::move(given)),
          model(*terrain, body, scene.gravity),
          start(initial),
          gravity(scene.gravity),
          duration(std::max(scene.duration, initial.time)),
          bodies(scene.bodies.size()),
          record{.end_time = initial.time},
          solver(model, body.mass, initial.state, record) {}

    [[nodiscard]] const solver::Arc& arc_at(double time) const {
        if (time >= record.arcs.back().start) return record.arcs.back();
        return *(std::ranges::upper_bound(record.arcs.begin() + 1, record.arcs.end(), time, {}, &solver::Arc::start) -
                 1);
    }

    [[nodiscard]] bool is_over_budget() const {
        return (record.arcs.size() + record.events.size() + record.supports.size() / 2) * bodies > tolerance::records ||
               solver.attempts() * static_cast<std::int64_t>(bodies) > tolerance::effort * attempts_in_an_effort;
    }

    /// Growing a list copies it, and a long one would hold up a frame. Memory that is reserved but not yet used costs
    /// nothing, so a list that is filling up is given room for the rest of the run at its pace so far, or for all that
    /// it may ever hold.
    template <class T>
    void make_room(std::vector<T>& list, std::size_t most_in_a_scene) const {
        constexpr std::size_t short_list = 200;
        constexpr double long_list = 50'000;
        if (list.size() < short_list || list.size() < list.capacity() / 10 * 9) return;
        const double share_done = (record.end_time - start.time) / (duration - start.time);
        const double expected = static_cast<double>(list.size()) / std::clamp(0.75 * share_done, 0.01, 0.5);
        const std::size_t most = most_in_a_scene / bodies + 2 * static_cast<std::size_t>(tolerance::search_steps);
        list.reserve(expected > long_list ? most : std::min(most, static_cast<std::size_t>(expected)));
    }

    /// Forces follow afresh from the state: that is truer than the second derivative of an interpolation.
    void add_forces(const solver::Support& support, const State& state, Sample& sample) const {
        sample.acceleration = Vec2{model.applied};
        const auto forces = forces_of(model, support, state);
        if (!forces) return;
        double torque = 0;
        for (std::size_t i = 0; i < forces->contacts.size(); ++i) {
            const solver::Contact& contact = forces->contacts[i];
            const solver::Load& load = forces->response.loads[i];
            const ContactForce added{contact.feature.wall,
                                     state.position + contact.arm,
                                     contact.normal(),
                                     body.mass * load.normal,
                                     body.mass * load.friction * perp(contact.normal()),
                                     load.grip.slip != 0 && support.motion == Motion::sliding,
                                     model.surface_of(contact.feature.wall)};
            sample.normal += added.normal_force * added.normal;
            sample.friction += added.friction;
            torque += cross(contact.arm, added.normal_force * added.normal + added.friction);
            add_contact(sample.contacts, added);
        }
        sample.acceleration += (sample.normal + sample.friction) / body.mass;
        sample.angular_acceleration = torque / (body.mass * model.gyration * model.gyration);
    }

    SharedTerrain terrain;
    Body body;
    solver::Model model;
    InitialConditions start;
    double gravity;
    double duration;
    std::size_t bodies;
    RunStatus status = RunStatus::solving;
    bool is_cut = false;
    solver::Record record;
    solver::Solver solver;
};

SharedTerrain terrain_of(std::span<const Wall> walls, std::span<const Track> /*tracks*/) {
    return std::make_shared<const solver::Terrain>(walls);
}

Run::Run(const Scene& scene, std::size_t body, const std::optional<InitialConditions>& initial, SharedTerrain terrain)
    : parts_(std::make_unique<Parts>(scene, scene.bodies.at(body),
                                     initial ? *initial : starting_point(scene, scene.bodies.at(body)),
                                     terrain ? std::move(terrain) : terrain_of(scene.walls))) {}
Run::Run(Run&& other) noexcept = default;
Run& Run::operator=(Run&& other) noexcept = default;
Run::~Run() = default;

RunStatus Run::solve(Effort effort) {
    Parts& run = *parts_;
    const Effort before = effort_spent();
    while (run.status == RunStatus::solving) {
        run.solver.advance(run.duration);
        run.make_room(run.record.arcs, tolerance::records);
        run.make_room(run.record.supports, tolerance::records * 2 / 3);
        run.make_room(run.record.events, tolerance::records * 2 / 3);
        if (run.record.end_time >= run.duration) {
            run.status = RunStatus::complete;
        } else if (run.is_over_budget()) {
            run.status = RunStatus::over_budget;
        } else if (effort_spent() - before >= effort) {
            break;
        }
    }
    return run.status;
}

Effort Run::effort_spent() const {
    return parts_->solver.attempts() / attempts_in_an_effort;
}

void Run::cut_at(double time) {
    solver::Record& record = parts_->record;
    const auto keep = [](auto& list, auto end) { list = std::remove_reference_t<decltype(list)>(list.begin(), end); };
    keep(record.arcs,
         std::ranges::upper_bound(record.arcs.begin() + 1, record.arcs.end(), time, {}, &solver::Arc::start));
    keep(record.events, std::ranges::upper_bound(record.events, time, {}, &Event::time));
    const auto last_support = std::ranges::max_element(record.arcs, {}, &solver::Arc::support)->support;
    keep(record.supports, record.supports.begin() + static_cast<std::ptrdiff_t>(last_support) + 1);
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
    if (status() != RunStatus::over_budget) return {};
    return fmt::format(
        "The run stops at t = {:.6g} s of {:g} s: after {} impacts and changes of contact it is too long to keep. "
        "Shorten the duration, or lower the restitution or the speed.",
        end_time(), parts_->duration, events().size());
}

double Run::start_time() const {
    return parts_->start.time;
}

double Run::end_time() const {
    return parts_->record.end_time;
}

std::optional<double> Run::rest_time() const {
    const solver::Record& record = parts_->record;
    if (record.arcs.empty() || record.supports[record.arcs.back().support].motion != Motion::resting) return {};
    return record.arcs.back().start;
}

void Run::append_positions(std::span<const double> times, std::vector<Vec2>& positions) const {
    const double start = start_time();
    const double end = end_time();
    const solver::Arc* const last = &parts_->record.arcs.back();
    const solver::Arc* arc = parts_->record.arcs.data();
    positions.resize(positions.size() + times.size());
    std::ranges::transform(times, positions.end() - std::ssize(times), [&](double time) {
        time = std::clamp(time, start, end);
        if (arc != last && time >= arc[1].start) arc = &parts_->arc_at(time);
        return arc->position_at(time - arc->start);
    });
}

State Run::state_at(double time) const {
    time = std::clamp(time, start_time(), end_time());
    const solver::Arc& arc = parts_->arc_at(time);
    State state = arc.state_at(time - arc.start);
    state.angle += arc.whole_turns;
    return state;
}

Sample Run::sample(double time) const {
    const Parts& run = *parts_;
    time = std::clamp(time, start_time(), end_time());
    const solver::Arc& arc = run.arc_at(time);
    const solver::Support& support = run.record.supports[arc.support];
    const State state = arc.state_at(time - arc.start);
    Sample sample{.time = time, .state = state, .motion = support.motion};
    sample.state.angle += arc.whole_turns;
    run.add_forces(support, state, sample);
    if (arc.quadratic) {
        // Exact, so that rest reads as zero.
        sample.acceleration = Vec2{arc.acceleration_at(0)};
        sample.angular_acceleration = arc.acceleration_at(0).z;
    }
    sample.energy = energy_of(run.body, state, run.gravity);
    sample.energy.heat = run.start.heat + run.body.mass * arc.heat_at(time - arc.start);
    sample.energy.impact_heat = run.start.impact_heat + run.body.mass * arc.impact_heat;
    sample.energy.work = run.start.work + dot(run.body.force, state.position - run.start.state.position);
    return sample;
}

double Run::distance_at(double /*time*/) const {
    return NAN;
}

std::span<const Event> Run::events() const {
    return parts_->record.events;
}

std::size_t Run::fallback_steps() const {
    return parts_->record.fallback_steps;
}

Run simulate(const Scene& scene, std::size_t body) {
    Run run(scene, body);
    run.solve();
    return run;
}

}  // namespace linelab
