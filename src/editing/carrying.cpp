#include "editing/carrying.hpp"

#include <algorithm>

#include "document/document.hpp"
#include "document/limits.hpp"
#include "editing/laying.hpp"
#include "geometry/angle.hpp"
#include "physics/scene/placement.hpp"

namespace linelab {
namespace {

constexpr int most_tries = 60;

/// A body that is wedged between walls is lifted until there is room.
std::optional<State> with_room(const Scene& scene, const Shape& shape, State state, const Approach& approach = {}) {
    const double reach = reach_of(shape);
    for (int tries = 0; tries < most_tries; ++tries) {
        if (const auto clear = moved_clear(scene, shape, state, 2 * reach, approach)) return clear;
        state.position.y += reach / 2;
    }
    return std::nullopt;
}

/// The body keeps its distance from the end that stayed, as on a plank that is raised.
State moved_with_wall(State state, const Wall& before, const Wall& after) {
    const Vec2 old_way = before.to - before.from;
    const Vec2 new_way = after.to - after.from;
    // Past a quarter turn, as when the ends are swapped, it is another wall, and the body would end up beneath it.
    if (dot(old_way, new_way) <= 0) return state;
    double hinge = dot(state.position - before.from, old_way) / dot(old_way, old_way);
    if (before.from == after.from) hinge = 0;
    if (before.to == after.to) hinge = 1;

    const double turn = signed_angle(old_way, new_way);
    state.position = after.from + hinge * new_way + rotated(state.position - before.from - hinge * old_way, turn);
    state.velocity = rotated(state.velocity, turn);
    state.angle += turn;
    return state;
}

/// Tries places ever further along what it lies on, on both sides.
bool slide_clear(const Scene& scene, Body& body) {
    double& along = along_of(body);
    const double asked = along;
    const double span = length_under(scene, body);
    for (int tries = 1; tries <= most_tries; ++tries) {
        for (const int side : {1, -1}) {
            along = std::clamp(asked + side * tries * reach_of(body.shape) / 8, 0.0, span);
            if (start_state(scene, body)) return true;
        }
    }
    return false;
}

bool clear_start(const Scene& scene, Body& body) {
    const auto* laid = std::get_if<OnWall>(&body.start);
    if (laid != nullptr && laid->wall >= scene.walls.size()) return false;
    body.starts_rolling = body.starts_rolling && can_start_rolling(body) && body.spin == 0;
    if (start_state(scene, body)) return true;
    if (is_laid(body)) return slide_clear(scene, body);
    const auto clear = with_room(scene, body.shape, described_state(scene, body));
    if (!clear || !limits::coordinate.allows(clear->position)) return false;
    std::get<FreeStart>(body.start).position = clear->position;
    return start_state(scene, body).has_value();
}

}  // namespace

std::optional<InitialConditions> carried_over(const Scene& before, const Scene& after, std::size_t body,
                                              const Sample& sample) {
    const Body& was = before.bodies[body];
    const Body& is = after.bodies[body];
    State state = sample.state;
    Approach approach = sample.approach;
    const auto support = std::ranges::max_element(sample.contacts, {}, &ContactForce::normal_force);
    if (support != sample.contacts.end()) {
        // A body that changes size stays on its wall.
        const Vec2 down = rotated(-support->normal, -state.angle);
        state.position += (extent_towards(is.shape, down) - extent_towards(was.shape, down)) * support->normal;
        const std::size_t wall = support->source.index;
        if (support->source.kind == SourceKind::wall && before.walls.size() == after.walls.size() &&
            before.walls[wall].segment() != after.walls[wall].segment()) {
            state = moved_with_wall(state, before.walls[wall], after.walls[wall]);
            approach.back = rotated(approach.back, state.angle - sample.state.angle);
            if (std::holds_alternative<Particle>(is.shape)) state.angle = 0;
        }
    }
    const auto clear = with_room(after, is.shape, state, approach);
    if (!clear) return std::nullopt;
    const double given =
        energy_of(after, body, *clear).mechanical() - energy_of(before, body, sample.state).mechanical();
    return InitialConditions{.time = sample.time,
                             .state = *clear,
                             .heat = sample.energy.heat,
                             .work = sample.energy.work + given,
                             .impact_heat = sample.energy.impact_heat,
                             .approach = approach};
}

bool clear_starts(Scene& scene) {
    const auto has_length = [](const Wall& wall) { return distance(wall.from, wall.to) >= limits::wall_length.min; };
    return std::ranges::all_of(scene.walls, has_length) &&
           std::ranges::all_of(scene.bodies, [&](Body& body) { return clear_start(scene, body); });
}

}  // namespace linelab
