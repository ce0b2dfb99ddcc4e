#include "editing/carrying.hpp"

#include <algorithm>
#include <functional>
#include <tuple>

#include "document/document.hpp"
#include "document/limits.hpp"
#include "editing/laying.hpp"
#include "geometry/angle.hpp"
#include "physics/scene/placement.hpp"
#include "physics/scene/rigging.hpp"
#include "physics/scene/separation.hpp"

namespace linelab {
namespace {

constexpr int most_tries = 60;

/// How far a body may have to go to be clear: a particle has no size of its own to go by.
double stride_of(const Shape& shape, std::span<const Outline> others) {
    double reach = reach_of(shape);
    for (const Outline& other : others) reach = std::max(reach, other.reach / 4);
    return reach;
}

/// A body that is wedged is lifted until there is room.
std::optional<State> with_room(const Scene& scene, const Shape& shape, State state, const Approach& approach = {},
                               std::span<const Outline> others = {}) {
    const double reach = stride_of(shape, others);
    for (int tries = 0; tries < most_tries; ++tries) {
        if (const auto clear = moved_clear(scene, shape, state, 2 * reach, approach, others)) return clear;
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

bool fits(const Scene& scene, const Body& body, std::span<const Outline> others) {
    const auto state = start_state(scene, body);
    const auto is_in = [&](const Outline& other) {
        return overlap_between(outline_of(body.shape, *state), other).has_value();
    };
    return state && std::ranges::none_of(others, is_in);
}

/// Tries places ever further along what it lies on, on both sides. Against another body it comes back to touch.
bool slide_clear(const Scene& scene, Body& body, std::span<const Outline> others) {
    double& along = along_of(body);
    const double asked = along;
    const double span = length_under(scene, body);
    for (int tries = 1; tries <= most_tries; ++tries) {
        for (const int side : {1, -1}) {
            along = std::clamp(asked + side * tries * stride_of(body.shape, others) / 8, 0.0, span);
            if (!fits(scene, body, others)) continue;
            double clear = along;
            double blocked = asked;
            for (int halving = 0; !others.empty() && halving < 36; ++halving) {
                along = (clear + blocked) / 2;
                (fits(scene, body, others) ? clear : blocked) = along;
            }
            along = std::abs(tidy(clear) - clear) < 1e-8 ? tidy(clear) : clear;
            return true;
        }
    }
    along = asked;
    return false;
}

bool move_clear(const Scene& scene, Body& body, std::span<const Outline> others = {}) {
    if (fits(scene, body, others) || (is_laid(body) && slide_clear(scene, body, others))) return true;
    if (is_laid(body) && others.empty()) return false;
    const auto clear = with_room(scene, body.shape, described_state(scene, body), {}, others);
    if (!clear || !limits::coordinate.allows(clear->position)) return false;
    set_free(scene, body);
    std::get<FreeStart>(body.start).position = clear->position;
    return start_state(scene, body).has_value();
}

bool clear_of_walls(const Scene& scene, Body& body) {
    const auto* laid = std::get_if<OnWall>(&body.start);
    if (laid != nullptr && laid->wall >= scene.walls.size()) return false;
    body.starts_rolling = body.starts_rolling && can_start_rolling(body) && body.spin == 0;
    if (std::holds_alternative<OnTrack>(body.start) && along_of(body) > length_under(scene, body) + allowed_overlap)
        along_of(body) = length_under(scene, body);
    return move_clear(scene, body);
}

/// Calls `clear` for one body after another, with the outlines of the earlier ones that it can touch. Those that yield
/// come last, and otherwise the lowest first.
bool clear_in_turn(const Scene& scene, std::span<const State> states, const std::function<bool(std::size_t)>& yields,
                   const std::function<bool(std::size_t, std::span<const Outline>)>& clear) {
    std::vector<std::tuple<bool, double, std::size_t>> order;
    order.reserve(states.size());
    for (std::size_t i = 0; i < states.size(); ++i) {
        const double depth = extent_towards(scene.bodies[i].shape, rotated(Vec2{0, -1}, -states[i].angle));
        order.emplace_back(yields(i), states[i].position.y - depth, i);
    }
    std::ranges::sort(order);
    std::vector<std::size_t> placed;
    placed.reserve(states.size());
    for (const auto& [is_yielding, bottom, body] : order) {
        std::vector<Outline> others;
        for (const std::size_t other : placed) {
            if (can_touch(scene, body, other)) others.push_back(outline_of(scene.bodies[other].shape, states[other]));
        }
        if (!clear(body, others)) return false;
        placed.push_back(body);
    }
    return true;
}

bool clear_of_each_other(Scene& scene, const Scene& before) {
    std::vector<State> states = start_states(scene);
    if (overlapping_pairs(scene, states).empty()) return true;
    const auto has_moved = [&](std::size_t i) {
        return i >= before.bodies.size() ||
               (before.bodies[i].start != scene.bodies[i].start && before.bodies[i].shape == scene.bodies[i].shape);
    };
    return clear_in_turn(scene, states, has_moved, [&](std::size_t body, std::span<const Outline> others) {
        if (!move_clear(scene, scene.bodies[body], others)) return false;
        states[body] = start_state(scene, scene.bodies[body]).value();
        return true;
    });
}

/// The least shifts disturb least. Only if they will not do are bodies lifted out of each other in turn.
bool make_room(const Scene& scene, std::vector<State>& states, std::span<const Approach> approaches) {
    const auto clear = [&](std::size_t body, std::span<const Outline> others) {
        const auto state = with_room(scene, scene.bodies[body].shape, states[body], approaches[body], others);
        states[body] = state.value_or(states[body]);
        return state.has_value();
    };
    for (std::size_t body = 0; body < states.size(); ++body) {
        if (!clear(body, {})) return false;
    }
    return part_gently(scene, states, approaches) ||
           clear_in_turn(scene, states, [](std::size_t) { return false; }, clear);
}

/// Whether all that can overlap is as it was.
bool has_same_solids(const Scene& before, const Scene& after) {
    const auto is_alike = [](const Body& was, const Body& is) { return was.shape == is.shape && was.lane == is.lane; };
    return std::ranges::equal(before.walls, after.walls, {}, &Wall::segment, &Wall::segment) &&
           before.tracks == after.tracks && before.hinges == after.hinges &&
           std::ranges::equal(before.bodies, after.bodies, is_alike);
}

const ContactForce* support_of(const Sample& sample) {
    const auto bears = [](const ContactForce& contact) { return contact.normal_force * (1 + contact.normal.y); };
    return sample.contacts.empty() ? nullptr : &*std::ranges::max_element(sample.contacts, {}, bears);
}

/// A body that changes size stays on what it lies on, and so lifts those above it.
InitialConditions carried_by_supports(const Scene& before, const Scene& after, std::span<const Sample> samples,
                                      std::size_t body) {
    const Sample& sample = samples[body];
    InitialConditions carried{sample.time, sample.state, sample.energy.heat, sample.energy.work,
                              sample.energy.impact_heat};
    carried.approach = sample.approach;
    const auto growth = [&](std::size_t i, Vec2 way) {
        const Vec2 own = rotated(way, -samples[i].state.angle);
        return extent_towards(after.bodies[i].shape, own) - extent_towards(before.bodies[i].shape, own);
    };
    State& state = carried.state;
    const ContactForce* support = support_of(sample);
    for (std::size_t upper = body, depth = 0; support != nullptr && depth < samples.size(); ++depth) {
        const auto [kind, index] = support->source;
        if (kind == SourceKind::body && support->normal.y <= 0) break;
        state.position += growth(upper, -support->normal) * support->normal;
        if (kind == SourceKind::wall && before.walls.size() == after.walls.size() &&
            before.walls[index].segment() != after.walls[index].segment()) {
            state = moved_with_wall(state, before.walls[index], after.walls[index]);
            carried.approach.back = rotated(carried.approach.back, state.angle - sample.state.angle);
            if (std::holds_alternative<Particle>(after.bodies[body].shape)) state.angle = 0;
        }
        if (kind != SourceKind::body) break;
        state.position += growth(index, support->normal) * support->normal;
        support = support_of(samples[upper = index]);
    }
    return carried;
}

}  // namespace

std::optional<std::vector<InitialConditions>> carried_over(const Scene& before, const Scene& after,
                                                           std::span<const Sample> samples) {
    std::vector<InitialConditions> carried(samples.size());
    std::vector<State> was(samples.size());
    std::vector<State> states(samples.size());
    std::vector<Approach> approaches(samples.size());
    for (std::size_t i = 0; i < samples.size(); ++i) {
        carried[i] = carried_by_supports(before, after, samples, i);
        was[i] = samples[i].state;
        states[i] = carried[i].state;
        approaches[i] = carried[i].approach;
    }
    // Otherwise the solver goes on from exactly where it was, with whatever overlap it allows itself.
    if (!has_same_solids(before, after) && !make_room(after, states, approaches)) return {};
    for (std::size_t i = 0; i < samples.size(); ++i) {
        carried[i].state = states[i];
        carried[i].work += energy_of(after, i, states).mechanical() - energy_of(before, i, was).mechanical();
    }
    return carried;
}

bool clear_starts(Scene& scene, const Scene& before) {
    const auto has_length = [](const Wall& wall) { return distance(wall.from, wall.to) >= limits::wall_length.min; };
    return std::ranges::all_of(scene.walls, has_length) &&
           std::ranges::all_of(scene.bodies, [&](Body& body) { return clear_of_walls(scene, body); }) &&
           clear_of_each_other(scene, before);
}

}  // namespace linelab
