#include "physics/placement.hpp"

#include <algorithm>

#include <glm/common.hpp>

#include "geometry/polygon.hpp"
#include "physics/solver/tolerances.hpp"

namespace linelab {
namespace {

constexpr double rounding = tolerance::touch / 2;

/// The wall's unit direction, turned to point rightward, or upward if it is vertical.
Vec2 rightward(const Wall& wall) {
    const Vec2 along = normalize(wall.to - wall.from);
    return along.x < 0 || (along.x == 0 && along.y < 0) ? -along : along;
}

Segment side_of(std::span<const Vec2> corners, std::size_t i) {
    return {corners[i], corners[(i + 1) % corners.size()]};
}

/// The t at which origin + t × heading lies on the segment.
std::optional<double> cast(Vec2 origin, Vec2 heading, Segment segment) {
    const Vec2 along = segment.to - segment.from;
    const double across = cross(heading, along);
    if (across == 0) return {};
    const double place = cross(segment.from - origin, heading) / across;
    if (std::abs(place - 0.5) > 0.5 + 1e-12) return {};
    return cross(segment.from - origin, along) / across;
}

bool well_inside(std::span<const Vec2> corners, Vec2 p) {
    for (std::size_t i = 0; i < corners.size(); ++i) {
        if (distance(closest_point(side_of(corners, i), p), p) <= rounding) return false;
    }
    return contains(corners, p);
}

/// The outline cuts the wall into pieces, each wholly inside or outside.
bool cuts_into(std::span<const Vec2> corners, Segment wall) {
    const Vec2 along = wall.to - wall.from;
    std::vector<double> cuts{0, 1};
    for (std::size_t i = 0; i < corners.size(); ++i) {
        if (const auto t = cast(wall.from, along, side_of(corners, i)); t && *t > 0 && *t < 1) cuts.push_back(*t);
        // A wall that runs along a side can enter at a corner, where rounding may hide the crossing.
        cuts.push_back(std::clamp(dot(corners[i] - wall.from, along) / dot(along, along), 0.0, 1.0));
    }
    std::ranges::sort(cuts);
    for (std::size_t i = 1; i < cuts.size(); ++i) {
        if (well_inside(corners, wall.from + (cuts[i - 1] + cuts[i]) / 2 * along)) return true;
    }
    return false;
}

/// How far the polygon must move along `heading` to be clear of the wall.
double shift_to_clear(std::span<const Vec2> corners, Segment wall, Vec2 heading) {
    std::vector<std::pair<double, double>> crossings;  // the shifts between which each side crosses the wall
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const Segment side = side_of(corners, i);
        std::pair span{HUGE_VAL, -HUGE_VAL};
        for (const auto t : {cast(side.from, heading, wall), cast(side.to, heading, wall),
                             cast(wall.from, -heading, side), cast(wall.to, -heading, side)}) {
            if (t) span = {std::min(span.first, *t), std::max(span.second, *t)};
        }
        if (span.second > 0) crossings.push_back(span);
    }
    std::ranges::sort(crossings);
    double shift = 0;
    for (const auto& [first, last] : crossings) {
        if (first > shift + rounding && !contains(corners, wall.from - (shift + first) / 2 * heading)) break;
        shift = std::max(shift, last);
    }
    return shift;
}

std::optional<Overlap> polygon_overlap(std::span<const Vec2> corners, Segment wall) {
    if (!cuts_into(corners, wall)) return {};
    Overlap least{.depth = HUGE_VAL};
    const auto attempt = [&](Vec2 heading) {
        const double shift = shift_to_clear(corners, wall, heading);
        if (shift > 0 && shift < least.depth) least = {.depth = shift, .way_out = heading};
    };
    const Vec2 normal = perp(normalize(wall.to - wall.from));
    attempt(normal.y < 0 ? -normal : normal);
    attempt(normal.y < 0 ? normal : -normal);
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const Segment side = side_of(corners, i);
        attempt(perp(normalize(side.to - side.from)));
    }
    return least;
}

/// From the origin, along either axis. It spares most walls the exact test.
bool is_far(Segment wall, double reach) {
    const Vec2 outside = max(min(wall.from, wall.to), -max(wall.from, wall.to));
    return std::max(outside.x, outside.y) > reach;
}

std::optional<Overlap> circle_overlap(double radius, Segment wall) {
    const Vec2 nearest = closest_point(wall, {0, 0});
    const double clearance = length(nearest);
    if (radius - clearance <= rounding) return {};
    const Vec2 way_out = clearance > rounding ? -nearest / clearance : perp(rightward({wall.from, wall.to}));
    return Overlap{.depth = radius - clearance, .way_out = way_out};
}

}  // namespace

double slope_of(const Wall& wall) {
    const Vec2 along = rightward(wall);
    return std::atan2(along.y, along.x) + 0.0;
}

State described_state(const Scene& scene, const Body& body) {
    if (const auto* free = std::get_if<FreeStart>(&body.start)) {
        return {free->position, radians(free->angle_deg), free->velocity, body.spin};
    }
    const auto& laid = std::get<OnWall>(body.start);
    const Wall& wall = scene.walls.at(laid.wall);
    const Vec2 along = normalize(wall.to - wall.from);
    const Vec2 lift = extent_towards(body.shape, {0, -1}) * perp(rightward(wall));
    return {wall.from + laid.along * along + lift, slope_of(wall), laid.speed * along, body.spin};
}

std::optional<Overlap> deepest_overlap(std::span<const Wall> walls, const Shape& shape, const State& state) {
    std::vector<Vec2> corners = corners_of(shape);
    const Vec2 turn = direction(state.angle);
    for (Vec2& corner : corners) corner = rotated(corner, turn);
    const double reach = reach_of(shape);

    std::optional<Overlap> deepest;
    for (std::size_t i = 0; i < walls.size(); ++i) {
        const Segment wall{walls[i].from - state.position, walls[i].to - state.position};
        if (wall.from == wall.to || is_far(wall, reach)) continue;
        auto overlap = circle_overlap(reach, wall);
        if (overlap && !corners.empty()) overlap = polygon_overlap(corners, wall);
        if (overlap && (!deepest || overlap->depth > deepest->depth)) deepest = {i, overlap->depth, overlap->way_out};
    }
    return deepest;
}

std::optional<State> moved_clear(std::span<const Wall> walls, const Shape& shape, State state, double max_shift) {
    constexpr int max_moves = 64;
    const Vec2 origin = state.position;
    Vec2 last_way_out{};
    for (int move = 0; move < max_moves && distance(state.position, origin) <= max_shift; ++move) {
        const auto overlap = deepest_overlap(walls, shape, state);
        if (!overlap) return state;
        // In a wedge, slide along the wall just cleared rather than back into it.
        const Vec2 heading = overlap->way_out - std::min(0.0, dot(overlap->way_out, last_way_out)) * last_way_out;
        const double gain = dot(heading, overlap->way_out);
        if (gain < tolerance::parallel) break;
        state.position += overlap->depth / gain * heading;
        last_way_out = overlap->way_out;
    }
    return {};
}

std::optional<State> start_state(const Scene& scene, const Body& body) {
    constexpr double lift_out_of_a_wedge = 50 * allowed_overlap;
    const State described = described_state(scene, body);
    const auto overlap = deepest_overlap(scene.walls, body.shape, described);
    if (!overlap) return described;
    if (overlap->depth > allowed_overlap + tolerance::touch) return {};
    return moved_clear(scene.walls, body.shape, described, lift_out_of_a_wedge);
}

}  // namespace linelab
