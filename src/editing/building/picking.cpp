#include "editing/building/picking.hpp"

#include <algorithm>

#include "physics/scene/rigging.hpp"
#include "physics/scene/track.hpp"

namespace linelab {
namespace {

// In units of the screen
constexpr double near_a_line = 11;
constexpr double near_a_body = 5;
constexpr double particle_radius = 20;
constexpr double hinge_radius = 9;

std::vector<Vec2> ring(Vec2 centre, double radius) {
    constexpr int sides = 36;
    std::vector<Vec2> points;
    points.reserve(sides + 1);
    for (int i = 0; i <= sides; ++i) points.push_back(centre + radius * direction(2 * pi * i / sides));
    return points;
}

std::vector<Vec2> round_body(const Shape& shape, const State& state, double unit) {
    std::vector<Vec2> corners = corners_of(shape);
    if (corners.empty()) return ring(state.position, reach_of(shape) > 0 ? reach_of(shape) : particle_radius * unit);
    for (Vec2& corner : corners) corner = state.position + rotated(corner, state.angle);
    corners.push_back(corners.front());
    return corners;
}

double distance_to(std::span<const Vec2> trace, Vec2 point) {
    double nearest = HUGE_VAL;
    for (std::size_t i = 1; i < trace.size(); ++i)
        nearest = std::min(nearest, distance(closest_point(Segment{trace[i - 1], trace[i]}, point), point));
    return nearest;
}

}  // namespace

Segment arrow_of(const Scene& scene, const AppliedForce& force, std::span<const State> states, double unit) {
    const State& state = states[force.body];
    const auto value = [&](const std::optional<Expression>& formula) {
        const double number = formula ? formula->value({force.from, state.position, state.velocity}) : 0;
        return std::isfinite(number) ? number : 0;
    };
    const Vec2 from = position_of({force.body, force.at}, states);
    const Vec2 way = direction(radians(value(force.angle_deg)));
    const Vec2 push = Vec2{value(force.x), value(force.y)} + value(force.size) * way;
    if (!force.size && !force.x && !force.y) return {from, from};
    const double units = units_per_weight * length(push) / (9.81 * scene.bodies[force.body].mass);
    return {from, from + (push == Vec2{} ? way : normalize(push)) * std::clamp(units, 30.0, 260.0) * unit};
}

std::vector<Vec2> trace_of(const Scene& scene, Part part, std::span<const State> states, double unit) {
    const std::size_t i = part.index;
    if (part.kind == SourceKind::body) return round_body(scene.bodies[i].shape, states[i], unit);
    if (part.kind == SourceKind::wall) return {scene.walls[i].from, scene.walls[i].to};
    if (part.kind == SourceKind::track) return outline_of(scene.tracks[i], 0.1);
    if (part.kind == SourceKind::rope) return path_of(scene, scene.ropes[i], states);
    if (part.kind == SourceKind::spring)
        return {position_of(scene.springs[i].from, states), position_of(scene.springs[i].to, states)};
    if (part.kind == SourceKind::hinge) {
        const Hinge& hinge = scene.hinges[i];
        const Vec2 pin = hinge.other ? position_of(place_of(hinge, hinge.body, start_states(scene)), states) : hinge.at;
        return ring(pin, hinge_radius * unit);
    }
    const auto [from, to] = arrow_of(scene, scene.forces[i], states, unit);
    return from == to ? ring(from, reach_of(scene.bodies[scene.forces[i].body].shape) + 12 * unit)
                      : std::vector{from, to};
}

std::vector<std::size_t> bodies_at(const Scene& scene, std::span<const State> states, Vec2 point, double unit) {
    std::vector<std::size_t> found;
    for (std::size_t i = 0; i < scene.bodies.size(); ++i) {
        const Shape& shape = scene.bodies[i].shape;
        if (distance(states[i].position, point) > reach_of(shape) + 2 * particle_radius * unit) continue;
        const std::vector<Vec2> trace = round_body(shape, states[i], unit);
        const double slack = (std::holds_alternative<Rod>(shape) ? near_a_line : near_a_body) * unit;
        const bool is_at_centre = distance(states[i].position, point) < near_a_line * unit;
        if (is_at_centre || contains(trace, point) || distance_to(trace, point) < slack) found.push_back(i);
    }
    // Of equals, the later is on top.
    std::ranges::sort(found, {},
                      [&](std::size_t i) { return std::pair{reach_of(scene.bodies[i].shape), states.size() - i}; });
    return found;
}

std::optional<Part> part_at(const Scene& scene, std::span<const State> states, Vec2 point, double unit) {
    for (std::size_t i = 0; i < scene.hinges.size(); ++i) {
        const Part hinge{SourceKind::hinge, i};
        if (contains(trace_of(scene, hinge, states, unit), point)) return hinge;
    }
    if (const auto bodies = bodies_at(scene, states, point, unit); !bodies.empty())
        return Part{SourceKind::body, bodies[0]};
    std::optional<Part> found;
    double nearest = near_a_line * unit;
    for (const Part part : parts_of(scene)) {
        if (part.kind == SourceKind::body || part.kind == SourceKind::hinge) continue;
        // A rope that runs along a wall is on top of it.
        const double away = distance_to(trace_of(scene, part, states, unit), point);
        if (away > nearest + 0.01 * unit) continue;
        nearest = away;
        found = part;
    }
    return found;
}

Parts parts_within(const Scene& scene, std::span<const State> states, const Bounds& box, double unit) {
    Parts parts = parts_of(scene);
    const auto is_inside = [&](Vec2 point) { return box.is_within(0, point); };
    std::erase_if(parts,
                  [&](Part part) { return !std::ranges::all_of(trace_of(scene, part, states, unit), is_inside); });
    return parts;
}

}  // namespace linelab
