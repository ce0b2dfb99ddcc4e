#include "physics/scene/overlap.hpp"

#include <algorithm>

#include "geometry/angle.hpp"
#include "physics/math/tolerances.hpp"

namespace linelab {
namespace {

constexpr double rounding = tolerance::touch / 2;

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

Vec2 closest_on_outline(std::span<const Vec2> corners, Vec2 p) {
    Vec2 closest = corners[0];
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const Vec2 foot = closest_point(side_of(corners, i), p);
        if (dot(foot - p, foot - p) < dot(closest - p, closest - p)) closest = foot;
    }
    return closest;
}

bool well_inside(std::span<const Vec2> corners, Vec2 p) {
    return contains(corners, p) && distance(closest_on_outline(corners, p), p) > rounding;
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

/// A rod has no inside: each of the two must have its ends on both sides of the other.
bool crosses(Segment rod, Segment wall) {
    const auto straddles = [](Segment one, Segment other) {
        const Vec2 normal = perp(normalize(other.to - other.from));
        const auto [low, high] = std::minmax({dot(one.from - other.from, normal), dot(one.to - other.from, normal)});
        return low < -rounding && high > rounding;
    };
    return straddles(rod, wall) && straddles(wall, rod);
}

std::optional<Overlap> polygon_overlap(std::span<const Vec2> corners, Segment wall) {
    if (corners.size() == 2 ? !crosses(side_of(corners, 0), wall) : !cuts_into(corners, wall)) return {};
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

/// Chords stand in for an arc. They meet it wherever the polygon comes nearest, so they cut in just when it does.
std::optional<Overlap> arc_overlap(const Outline& outline, const Edge& arc) {
    constexpr int even_chords = 7;
    std::vector<double> places;
    for (int i = 0; i <= even_chords; ++i) places.push_back(arc.length * i / even_chords);
    const Vec2 centre = arc.centre - outline.centre;
    for (std::size_t i = 0; i < outline.corners.size(); ++i) {
        for (const Vec2 p : {outline.corners[i], closest_point(side_of(outline.corners, i), centre)}) {
            const double place = arc.radius * signed_angle(arc.from - arc.centre, p - centre);
            if (place > 0 && place < arc.length) places.push_back(place);
        }
    }
    std::ranges::sort(places);
    std::optional<Overlap> deepest;
    for (std::size_t i = 1; i < places.size(); ++i) {
        if (places[i] - places[i - 1] < rounding) continue;
        const Segment chord{arc.point_at(places[i - 1]) - outline.centre, arc.point_at(places[i]) - outline.centre};
        const auto overlap = polygon_overlap(outline.corners, chord);
        if (overlap && (!deepest || overlap->depth > deepest->depth)) deepest = overlap;
    }
    return deepest;
}

/// Either the rod's nearer tip must come back through the arc, or its middle must be lifted off the outside.
std::optional<Overlap> rod_overlap(const Outline& rod, const Edge& arc) {
    const double radius = std::abs(arc.radius);
    const Vec2 along = normalize(rod.corners[1]);
    const Vec2 centre = arc.centre - rod.centre;
    const double aside = cross(along, centre);
    if (radius - std::abs(aside) <= rounding) return {};
    for (const double sense : {1, -1}) {
        const double place = dot(along, centre) + sense * std::sqrt(radius * radius - aside * aside);
        const Vec2 point = rod.centre + place * along;
        if (std::abs(place) >= rod.reach || std::min(arc.past(0, point), arc.past(1, point)) <= rounding) continue;
        const Vec2 tip = std::copysign(rod.reach, place) * along - centre;
        const double beyond = length(tip) - radius;
        if (std::abs(beyond) <= rounding) continue;
        if (std::abs(beyond) > radius - std::abs(aside) || tip == Vec2{}) {
            return Overlap{.depth = radius - std::abs(aside), .way_out = std::copysign(1.0, -aside) * perp(along)};
        }
        return Overlap{.depth = std::abs(beyond), .way_out = std::copysign(1.0, -beyond) * normalize(tip)};
    }
    return {};
}

Vec2 outward_normal(Segment side) {
    return -perp(normalize(side.to - side.from));
}

/// A circle, or a point, against a polygon or a rod.
std::optional<Overlap> round_overlap(Vec2 centre, double radius, std::span<const Vec2> corners) {
    const Vec2 offset = centre - closest_on_outline(corners, centre);
    const double clearance = corners.size() > 2 && contains(corners, centre) ? -length(offset) : length(offset);
    if (radius - clearance <= rounding) return {};
    if (std::abs(clearance) > rounding) return Overlap{.depth = radius - clearance, .way_out = offset / clearance};
    const Segment under = std::ranges::min(sides_of(corners), {},
                                           [&](Segment side) { return distance(closest_point(side, centre), centre); });
    return Overlap{.depth = radius, .way_out = outward_normal(under)};
}

bool is_convex(std::span<const Vec2> corners) {
    for (std::size_t i = 0; corners.size() > 3 && i < corners.size(); ++i) {
        const Segment side = side_of(corners, i);
        if (cross(side.to - side.from, corners[(i + 2) % corners.size()] - side.to) < 0) return false;
    }
    return true;
}

/// Whether some of the other's outline, or of what lies just within it, is inside the polygon.
bool reaches_into(std::span<const Vec2> corners, std::span<const Vec2> other) {
    if (corners.size() == 2) return false;
    for (std::size_t i = 0; i < other.size(); ++i) {
        if (cuts_into(corners, side_of(other, i))) return true;
    }
    const Segment side = side_of(other, longest_side(other));
    return other.size() > 2 && well_inside(corners, point_at(side, 0.5) - tolerance::nearby * outward_normal(side));
}

std::vector<Vec2> shifted(std::span<const Vec2> corners, Vec2 shift) {
    std::vector<Vec2> moved(corners.begin(), corners.end());
    for (Vec2& corner : moved) corner += shift;
    return moved;
}

/// The moves along these headings, shorter than `limit`, that bring a corner of one polygon on to a side of the other.
std::vector<Overlap> moves_to_touch(std::span<const Vec2> body, std::span<const Vec2> other,
                                    std::span<const Vec2> headings, double limit) {
    std::vector<Overlap> moves;
    const auto add = [&](std::span<const Vec2> corners, std::span<const Vec2> target, Vec2 heading, double sense) {
        for (const Vec2 corner : corners) {
            for (std::size_t i = 0; i < target.size(); ++i) {
                const auto shift = cast(corner, sense * heading, side_of(target, i));
                if (shift && *shift > rounding && *shift < limit) moves.push_back({0, *shift, heading});
            }
        }
    };
    for (std::size_t i = 0; i < headings.size(); ++i) {
        const Vec2 heading = headings[i];
        const auto is_parallel = [&](Vec2 earlier) { return within(earlier - heading, tolerance::parallel); };
        if (std::ranges::any_of(headings.first(i), is_parallel)) continue;
        add(body, other, heading, 1);
        add(other, body, heading, -1);
    }
    std::ranges::sort(moves, {}, &Overlap::depth);
    return moves;
}

/// Separating axes part the convex hulls. In a hollow a shorter move may do.
std::optional<Overlap> polygons_overlap(std::span<const Vec2> body, std::span<const Vec2> other) {
    constexpr std::size_t most_tries = 200;
    std::vector<Vec2> headings;
    headings.reserve(body.size() + other.size());
    for (std::size_t i = 0; i < other.size(); ++i) headings.push_back(outward_normal(side_of(other, i)));
    for (std::size_t i = 0; i < body.size(); ++i) headings.push_back(-outward_normal(side_of(body, i)));
    Overlap hulls{.depth = HUGE_VAL};
    for (const Vec2 heading : headings) {
        const auto height = [&](Vec2 corner) { return dot(corner, heading); };
        const double depth = height(std::ranges::max(other, {}, height)) - height(std::ranges::min(body, {}, height));
        if (depth <= rounding) return {};
        if (depth < hulls.depth) hulls = {.depth = depth, .way_out = heading};
    }
    if (is_convex(body) && is_convex(other)) return hulls;
    const auto is_clear = [&](std::span<const Vec2> at) {
        return !reaches_into(at, other) && !reaches_into(other, at);
    };
    if (is_clear(body)) return {};
    const std::vector<Overlap> moves = moves_to_touch(body, other, headings, hulls.depth);
    for (std::size_t i = 0; i < std::min(moves.size(), most_tries); ++i) {
        if (is_clear(shifted(body, moves[i].depth * moves[i].way_out))) return moves[i];
    }
    return hulls;
}

}  // namespace

std::optional<Overlap> overlap_between(const Outline& body, const Outline& other) {
    const Vec2 offset = body.centre - other.centre;
    const double depth = body.reach + other.reach - length(offset);
    if (depth <= rounding) return {};
    if (body.corners.empty() && other.corners.empty()) {
        return Overlap{.depth = depth, .way_out = offset == Vec2{} ? Vec2{0, 1} : normalize(offset)};
    }
    if (body.corners.empty()) return round_overlap(offset, body.reach, other.corners);
    if (!other.corners.empty()) return polygons_overlap(shifted(body.corners, offset), other.corners);
    auto overlap = round_overlap(-offset, other.reach, body.corners);
    if (overlap) overlap->way_out *= -1;
    return overlap;
}

std::optional<Overlap> overlap_of(const Outline& outline, const Edge& edge) {
    const Vec2 offset = edge.offset_of(outline.centre);
    const double clearance = length(offset);
    if (outline.reach - clearance <= rounding) return {};
    if (outline.corners.empty()) {
        const Vec2 left = perp(edge.heading_at(outline.centre));
        const Vec2 up = left.y < 0 || (left.y == 0 && left.x > 0) ? -left : left;
        return Overlap{.depth = outline.reach - clearance, .way_out = clearance > rounding ? offset / clearance : up};
    }
    if (edge.is_arc()) return outline.corners.size() == 2 ? rod_overlap(outline, edge) : arc_overlap(outline, edge);
    return polygon_overlap(outline.corners, {edge.from - outline.centre, edge.to - outline.centre});
}

}  // namespace linelab
