#include "physics/collision/narrow_phase.hpp"

namespace linelab::solver {
namespace {

/// Whether a rod is on the side opposite to a contact's. Next to a tip that is on a face, it is on that face's side.
bool came_from_behind(const NarrowPhase& phase, const Contact& contact) {
    const double next_to = (1 - tolerance::nearly_all) * phase.body.reach;
    for (const ManifoldPoint& tip : phase.manifold.points) {
        if (tip.feature.pairing == Pairing::on_face && within(tip.arm - contact.arm, next_to))
            return dot(tip.normal, contact.normal) < 0;
    }
    return dot(phase.way_back(contact.arm), contact.normal) < 0;
}

/// Near a sharp corner an end is also close to the back of the far side, and it is on both sides of a rod at once.
bool is_behind(const NarrowPhase& phase, const Contact& contact, const Edge& edge) {
    const int which = contact.feature.which;
    if (!phase.body.is_rod())
        return contact.gap < -phase.close.touch && dot(edge.inward(which), contact.normal) > tolerance::nearby;
    const double run = phase.body.reach - std::copysign(length(contact.arm), dot(contact.arm, edge.inward(which)));
    return edge.leaves_towards(which, contact.normal, run, came_from_behind(phase, contact));
}

void collide_end(const NarrowPhase& phase, std::uint32_t index, int which) {
    const RigidBody& body = phase.body;
    const Edge& edge = phase.edge(index);
    const Vec2 arm = edge.end(which) - phase.state.position;
    if (!within(arm, body.reach + phase.close.nearby)) return;
    const Vec2 local = unrotated(arm, phase.turn);
    const auto is_at = [&](std::size_t corner) {
        const Vec2 place = phase.state.position + rotated(body.corner(corner), phase.turn);
        return body.sides[corner].starts_convex && within(place - edge.end(which), phase.close.nearby);
    };
    for (std::size_t side = 0; side < body.sides.size(); ++side) {
        if (!within(body.sides[side].offset_of(local), phase.close.nearby) || is_at(side) ||
            is_at(body.side_after(side)))
            continue;
        const ManifoldPoint found = phase.point(index, side, Pairing::end_on_side, which);
        const bool behind = is_behind(phase, found, edge);
        if (!behind) phase.manifold.points.push_back(found);
        if (!behind || body.is_rod()) phase.cover(index, side, static_cast<Piece>(which));
    }
}

void collide_outside(const NarrowPhase& phase, std::uint32_t index) {
    const Edge& arc = phase.edge(index);
    const Vec2 centre = unrotated(arc.centre - phase.state.position, phase.turn);
    for (std::size_t i = 0; i < phase.body.sides.size(); ++i) {
        const Side& side = phase.body.sides[i];
        if (std::abs(cross(centre - side.from, side.along) - std::abs(arc.radius)) > phase.close.nearby) continue;
        const ManifoldPoint found = phase.point(index, i, Pairing::arc_on_side, 0);
        const Vec2 point = phase.state.position + found.arm;
        const double inside =
            std::min({side.past(0, centre), side.past(1, centre), arc.past(0, point), arc.past(1, point)});
        if (inside < -tolerance::look_ahead) continue;
        // The tip of a rod can lie along the inside of an arc just as well.
        const bool is_inside = phase.body.is_rod() && !arc.curves_within(phase.body.reach - length(found.arm)) &&
                               came_from_behind(phase, found);
        if (!is_inside) phase.manifold.points.push_back(found);
        phase.cover(index, i, Piece::outside);
    }
}

}  // namespace

void collide_round(const NarrowPhase& phase) {
    const Vec2 centre = phase.state.position;
    for (const std::uint32_t index : phase.edges) {
        const Edge& edge = phase.edge(index);
        phase.cover(index, 0, Piece::all);
        phase.manifold.depends_on_velocity |=
            std::min(std::abs(edge.past(0, centre)), std::abs(edge.past(1, centre))) < phase.close.nearby;
        const bool on_right = cross(edge.heading_at(centre), edge.offset_of(centre)) < 0;
        // In a hollow that is no wider than itself, a body rests on the ends.
        const bool fits = !edge.is_arc() || std::abs(edge.radius) > phase.body.reach + phase.close.nearby ||
                          !within(centre - edge.centre, std::abs(edge.radius));
        const std::array beyond{phase.is_beyond(edge, 0), phase.is_beyond(edge, 1)};
        if (fits && !beyond[0] && !beyond[1]) {
            phase.manifold.points.push_back(phase.point(index, 0, Pairing::on_face, on_right ? 1 : 0));
            continue;
        }
        for (const int which : {0, 1}) {
            if (!beyond[which] && !edge.is_arc()) continue;
            phase.manifold.points.push_back(phase.point(index, 0, Pairing::end_on_round, which));
            phase.manifold.points.back().has_range = beyond[which];
        }
    }
}

void collide_sides(const NarrowPhase& phase, std::uint32_t edge) {
    collide_end(phase, edge, 0);
    collide_end(phase, edge, 1);
    if (phase.edge(edge).is_arc()) collide_outside(phase, edge);
}

}  // namespace linelab::solver
