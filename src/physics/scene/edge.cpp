#include "physics/scene/edge.hpp"

#include "physics/math/tolerances.hpp"

namespace linelab {

Edge edge_between(Vec2 from, Vec2 to) {
    const double size = distance(from, to);
    const Vec2 along = size > 0 ? (to - from) / size : Vec2{1, 0};
    return {from, to, along, along, size};
}

Vec2 Edge::offset_from_arc(const Vec2& p) const {
    if (past(0, p) >= 0 && past(1, p) >= 0) return p - centre + radius * perp(heading_at(p));
    return distance(p, from) < distance(p, to) ? p - from : p - to;
}

bool Edge::leaves_towards(int which, Vec2 normal, double run, bool otherwise) const {
    const double slope = dot(inward(which), normal);
    const double hollow = is_arc() ? dot(centre - end(which), normal) : 0;
    // An arc that curves back gets only so far to the side that it starts for.
    const double reach = slope * hollow < 0 ? std::min(run, std::abs(slope * radius) / 2) : run;
    if (std::abs(slope) > tolerance::lean && std::abs(slope) * reach > tolerance::leaves_vertex) return slope > 0;
    return curves_within(run) ? hollow > 0 : otherwise;
}

bool Edge::curves_within(double run) const {
    return is_arc() && run > tolerance::curved * std::abs(radius) &&
           run * run > 2 * std::abs(radius) * tolerance::leaves_vertex;
}

Vec2 Edge::point_at(double distance) const {
    return is_arc() ? centre - radius * perp(rotated(along, distance / radius)) : from + distance * along;
}

Bounds Edge::bounds() const {
    const Bounds ends{min(from, to), max(from, to)};
    if (!is_arc()) return ends;
    const Vec2 tangents_meet = from + std::abs(radius * cross(along, along_end)) / (1 + dot(along, along_end)) * along;
    return ends.with({tangents_meet, tangents_meet});
}

}  // namespace linelab
