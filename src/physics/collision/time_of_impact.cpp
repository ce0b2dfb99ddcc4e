// The search for new contacts: a swept box rules most edges out, and the rest are met pair by pair.
#include <utility>

#include "physics/collision/sweep.hpp"

namespace linelab::solver {
namespace {

using tolerance::nearby;

/// The box that a circle about the point stays within for this long.
Bounds swept_box(const Series<Vec2>& point, double radius, double time) {
    const Vec2 rate = point.term(1);
    const Vec2 curve = point.term(2);
    const auto place_at = [&](Vec2 t) { return point[0] + t * (rate + t * curve); };
    const auto turning_time = [&](int axis) {
        return rate[axis] * curve[axis] < 0 ? std::min(time, -rate[axis] / (2 * curve[axis])) : 0;
    };
    Vec2 rest{};
    for (int k = point.size() - 1; k > 2; --k) rest = (rest + abs(point[k])) * time;
    const Vec2 margin = radius + rest * time * time;
    const Vec2 turn = place_at({turning_time(0), turning_time(1)});
    const Vec2 last = place_at(Vec2{time});
    return {min(point[0], min(turn, last)) - margin, max(point[0], max(turn, last)) + margin};
}

}  // namespace

void Sweep::find_impact(const Manifold& manifold) {
    covered_ = {manifold.covered.data(), manifold.covered.size()};
    Bounds box;
    double box_time = -1;
    const auto matters = [&](const Bounds& other) {
        if (std::exchange(box_time, limit_) != limit_) box = swept_box(path_.position, body_.reach + nearby, limit_);
        return box.meets(other);
    };
    model_.terrain.bvh.for_each(path_.position[0], matters, [&](std::uint32_t index) {
        if (!is_covered(index, 0, Piece::all)) meet_edge(index);
    });
}

bool Sweep::is_covered(std::uint32_t edge, std::size_t part, Piece piece) const {
    return std::ranges::binary_search(covered_, pair_key(edge, part, piece));
}

void Sweep::meet_edge(std::uint32_t index) {
    const TerrainEdge& edge = model_.terrain.edges[index];
    const double margin = body_.reach + nearby;
    double clear = 0;
    ++work_;
    if (edge.is_arc()) {
        clear = box_entry_time(edge.bounds(), margin);
        if (!nears_circle(clear, std::abs(edge.radius) + margin)) return;
    } else {
        const Slab across{along(path_.position, perp(edge.along), edge.from), -margin, margin};
        const Slab beside{along(path_.position, edge.along, edge.from), -margin, edge.length + margin};
        clear = entry_time({&across, &beside});
    }
    if (clear >= limit_) return;
    if (body_.sides.empty()) {
        if (!is_covered(index, 0, Piece::face)) meet_face(path_.position, body_.reach, edge);
        if (body_.is_round() && !edge.continues) meet_end(edge.from);
        if (body_.is_round()) meet_end(edge.to);
        return;
    }
    // Steps among corners are short, so the circle round the body goes as far as it can first.
    if (2 * clear > turn_limit_) return stop_at(clear);
    stop_at(turn_limit_);
    const double moved = path_.position.excursion(limit_);
    travel_ = moved + (body_.reach + moved) * path_.turn.excursion(limit_) + nearby;
    for (std::size_t i = 0; i < body_.sides.size(); ++i) {
        const Vec2 place = path_.position[0] + rotated(body_.corner(i), path_.turn[0]);
        if (!body_.sides[i].starts_convex || !within(edge.offset_of(place), travel_)) continue;
        if (!is_covered(index, i, Piece::face)) meet_face(corner(i), 0, edge);
    }
    if (!edge.continues) meet_sides(index, 0);
    meet_sides(index, 1);
    if (edge.is_arc()) meet_outside(index);
    work_ += static_cast<std::int64_t>(body_.sides.size() / 4);
}

void Sweep::meet_face(const Series<Vec2>& point, double radius, const Edge& edge) {
    const auto within_range = [&](const Slab& one, const Slab& other, double level) {
        const Slab first = past_end(point, edge, 0);
        const Slab second = past_end(point, edge, 1);
        stop_at(entry_time({&one, &other, &first, &second}, level));
    };
    const Slab anywhere;
    if (!edge.is_arc()) {
        const Slab across{along(point, perp(edge.along), edge.from), -radius, radius};
        if (const double level = entry_time({&across}); level < limit_) within_range(across, anywhere, level);
        return;
    }
    // A point that runs on to an arc along its tangent only grazes the circle, so it is given some width.
    radius = std::max(radius, tolerance::touch / 2);
    const double size = std::abs(edge.radius);
    const Slab outer{beyond_circle(point, edge.centre, size + radius), -HUGE_VAL, 0};
    if (size - radius <= nearby) return within_range(outer, anywhere, 0);
    within_range(outer, {beyond_circle(point, edge.centre, size - radius), 0}, 0);
}

void Sweep::meet_end(Vec2 end) {
    const double clear = box_entry_time({end, end}, body_.reach + nearby);
    if (!nears_circle(clear, body_.reach)) return;
    const Slab touching{beyond_circle(path_.position, end, body_.reach), -HUGE_VAL, 0};
    stop_at(entry_time({&touching}, clear));
}

void Sweep::meet_sides(std::uint32_t index, int which) {
    const Vec2 end = model_.terrain.edges[index].end(which);
    if (!swept_box(path_.position, body_.reach + nearby, limit_).is_within(0, end)) return;
    const Vec2 local = unrotated(end - path_.position[0], path_.turn[0]);
    std::optional<Series<Vec2>> seen;
    Bounds box;
    for (std::size_t i = 0; i < body_.sides.size(); ++i) {
        const Side& side = body_.sides[i];
        if (!within(side.offset_of(local), travel_) || is_covered(index, i, static_cast<Piece>(which))) continue;
        if (!seen) box = swept_box(seen.emplace(seen_from_body(end)), nearby, limit_);
        if (box.meets(side.bounds())) meet_face(*seen, 0, side);
    }
}

void Sweep::meet_outside(std::uint32_t index) {
    const Edge& arc = model_.terrain.edges[index];
    const double size = std::abs(arc.radius);
    const Series<Vec2> centre = seen_from_body(arc.centre);
    for (std::size_t i = 0; i < body_.sides.size(); ++i) {
        const Side& side = body_.sides[i];
        if (is_covered(index, i, Piece::outside)) continue;
        // While a corner or an end bears on it, the side's line dips into the circle, and only grazes it on the way up.
        const Slab across{along(centre, -perp(side.along), side.from), size - nearby / 2, size};
        const double level = entry_time({&across});
        if (level >= limit_) continue;
        const std::array range{past_end(centre, side, 0), past_end(centre, side, 1), facing(arc, side, 0),
                               facing(arc, side, 1)};
        stop_at(entry_time({&across, range.data(), &range[1], &range[2], &range[3]}, level));
    }
}

}  // namespace linelab::solver
