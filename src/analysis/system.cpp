#include "analysis/system.hpp"

#include <algorithm>
#include <utility>

#include "physics/scene/rigging.hpp"

namespace linelab {
namespace {

/// Over all the bodies, so that a heap's graph costs no more than a pair's.
constexpr std::size_t most_samples = 4000;

void add_to(Sample& system, const Sample& body, double share) {
    system.state.position += share * body.state.position;
    system.state.velocity += share * body.state.velocity;
    for (const auto account : {&Energy::moving, &Energy::turning, &Energy::potential, &Energy::heat, &Energy::work,
                               &Energy::impact_heat, &Energy::elastic})
        system.energy.*account += body.energy.*account;
}

double share_of(const Scene& scene, std::size_t body) {
    return scene.bodies[body].mass / total_mass(scene);
}

/// Those of all the bodies' traces, or if they are too many, an even choice of them.
std::vector<double> merged_times(const Recording& recording) {
    std::vector<double> times;
    for (std::size_t body = 0; body < recording.body_count(); ++body)
        std::ranges::transform(recording.trace(body), std::back_inserter(times), &Sample::time);
    std::ranges::sort(times);
    times.erase(std::ranges::unique(times).begin(), times.end());
    const std::size_t count = std::min(times.size(), most_samples / recording.body_count());
    for (std::size_t i = 1; i < count; ++i) times[i] = times[i * (times.size() - 1) / (count - 1)];
    times.resize(count);
    return times;
}

}  // namespace

bool bodies_interact(const Scene& scene) {
    for (std::size_t body = 0; body < scene.bodies.size(); ++body) {
        if (bodies_coupled_to(scene, body).size() > 1) return true;
    }
    return false;
}

double total_mass(const Scene& scene) {
    double mass = 0;
    for (const Body& body : scene.bodies) mass += body.mass;
    return mass;
}

Sample system_at(const Recording& recording, double time) {
    Sample system{.time = time};
    for (std::size_t body = 0; body < recording.body_count(); ++body)
        add_to(system, recording.sample(body, time), share_of(recording.scene_at(time), body));
    return system;
}

const std::vector<Sample>& SystemTrace::of(const Recording& recording) {
    const auto& keyframe = recording.keyframes().back();
    if (last_keyframe_ == keyframe && solved_until_ == recording.solved_until()) return samples_;
    last_keyframe_ = keyframe;
    solved_until_ = recording.solved_until();
    const std::vector<double> times = merged_times(recording);
    samples_.assign(times.size(), {});
    for (std::size_t body = 0; body < recording.body_count(); ++body) {
        const std::vector<Sample>& trace = recording.trace(body);
        auto known = trace.begin();
        for (std::size_t i = 0; i < times.size(); ++i) {
            const double time = samples_[i].time = times[i];
            const double share = share_of(recording.scene_at(time), body);
            while (known != trace.end() && known->time < time) ++known;
            if (known != trace.end() && known->time == time) {
                add_to(samples_[i], *known, share);
            } else {
                add_to(samples_[i], recording.sample(body, time), share);
            }
        }
    }
    return samples_;
}

}  // namespace linelab
