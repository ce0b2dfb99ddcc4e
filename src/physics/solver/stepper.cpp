#include "physics/solver/stepper.hpp"

#include "physics/solver/whereabouts.hpp"

namespace linelab::solver {
namespace {

using tolerance::nearby;
using tolerance::touch;

/// With this many walls inside the circle round a polygon, it pays to rule out the rest by its outline.
constexpr int crowd = 4;

/// A point, or a circle about it, on its way to an edge from either side.
Step approach(const MovingPoint& point, double radius, const Edge& edge, double limit) {
    const Track gap = point.along(perp(edge.along), edge.from).size() - radius;
    const double until_level = gap.value > touch ? safe_time(gap, limit) : 0;
    if (until_level == limit) return {limit};
    const Track place = point.along(edge.along, edge.from);
    if (place.value < -touch) return {std::max(until_level, safe_time(-place, limit))};
    if (place.value > edge.length + touch) return {std::max(until_level, safe_time(place - edge.length, limit))};
    return gap.value > touch ? Step{until_level} : land(gap, limit);
}

/// How long a track stays outside 0…size, widened by `margin`.
double time_outside(const Track& track, double size, double margin, double limit) {
    return safe_time(track.value < 0 ? -track - margin : track - (size + margin), limit);
}

}  // namespace

void Stepper::avoid_walls() {
    const MovingPoint centre = probe.centre();
    Whereabouts whereabouts(model, probe);
    const auto matters = [&](const Bounds& box) { return whereabouts.may_reach(box, step.time); };
    int seen = 0;
    int close = 0;
    model.tree.for_each(centre.place, matters, [&](std::uint32_t index) {
        const ModelWall& wall = model.walls[index];
        if (++seen % 8 == 0) attempts += 2;
        if (close >= crowd && !model.is_round() && !whereabouts.outline_may_reach(wall, step.time)) return;
        const double above = time_outside(centre.along(perp(wall.along), wall.from), 0, margin(), step.time);
        if (above >= step.time) return;
        const Track place = centre.along(wall.along, wall.from);
        const double beside = time_outside(place, wall.length, margin(), step.time);
        if (beside >= step.time) return;
        ++attempts;
        ++close;
        covered = std::ranges::equal_range(touching.covered, index, {}, wall_of_key);
        if (model.is_round() && is_covered(index, 0, no_end)) return;
        const double clear = std::max(above, beside);
        shorten_unless_clear(clear, [&](double limit) { return approach_face(index, limit); });
        if (!wall.continues) avoid_end(index, 0, std::max(clear, time_outside(place, 0, margin(), step.time)));
        avoid_end(index, 1, std::max(clear, time_outside(place - wall.length, 0, margin(), step.time)));
    });
}

Step Stepper::approach_face(std::uint32_t index, double limit) {
    const ModelWall& wall = model.walls[index];
    if (model.is_round()) return approach(probe.centre(), model.reach, wall, limit);
    Step least{limit};
    for (std::size_t corner = 0; corner < model.sides.size(); ++corner) {
        if (!model.sides[corner].starts_convex || is_covered(index, corner, no_end)) continue;
        least.shorten(approach(probe.corner(corner), 0, wall, least.time));
    }
    attempts += static_cast<std::int64_t>(model.sides.size() / 4);
    return least;
}

void Stepper::avoid_end(std::uint32_t index, int which, double clear) {
    if (clear >= step.time) return;
    const Vec2 end = model.walls[index].end(which);
    // The end is no nearer than the tangent to the circle that faces it.
    const MovingPoint centre = probe.centre();
    const Track to_tangent = centre.along(normalize(centre.place - end), end) - model.reach;
    if (to_tangent.value > nearby) clear = std::max(clear, safe_time(to_tangent - nearby / 2, step.time));
    shorten_unless_clear(clear, [&](double limit) {
        if (!model.is_round()) return approach_sides(index, which, limit);
        const Track gap = circle_gap(end, limit);
        return gap.value > touch ? Step{safe_time(gap, limit)} : land(gap, limit);
    });
}

Step Stepper::approach_sides(std::uint32_t index, int which, double limit) {
    const MovingPoint end = probe.seen_from_body(model.walls[index].end(which), limit);
    Step least{limit};
    for (std::size_t side = 0; side < model.sides.size(); ++side) {
        if (!is_covered(index, side, which)) least.shorten(approach(end, 0, model.sides[side], least.time));
    }
    attempts += static_cast<std::int64_t>(model.sides.size() / 4);
    return least;
}

}  // namespace linelab::solver
