// The narrow phase between two bodies. One sees the other's outline as walls that move.
#include "physics/collision/approach.hpp"
#include "physics/collision/narrow_phase.hpp"

namespace linelab::solver {
namespace {

void add_only_point(const NarrowPhase& phase, ManifoldPoint point) {
    point.has_range = false;
    if (point.gap <= phase.close.touch) point.role = ManifoldPoint::Role::closed;
    phase.manifold.points.push_back(point);
}

/// Two particles meet only on one surface. If they start at one point, neither is in the other's way.
void collide_in_line(const NarrowPhase& phase, const Manifold& own, const Manifold& other, Vec2 offset) {
    Manifold& manifold = phase.manifold;
    manifold.line = own.points.empty() || other.points.empty() ? Vec2{} : perp(own.points[0].normal);
    if (!within(offset, phase.close.nearby)) return;
    phase.cover(0, 0, Piece::all);
    manifold.at_vertex.push_back(0);
    const Vec2 back = approach_between(phase.model, phase.at, manifold.body, manifold.other).back;
    for (const Contact& foot : own.points) {
        const auto is_alike = [&](const Contact& contact) {
            return within(contact.normal - foot.normal, tolerance::lean);
        };
        if (std::ranges::none_of(other.points, is_alike)) continue;
        const Vec2 heading = phase.edge(foot.feature.index).heading_at(phase.state.position);
        const bool shows = std::abs(dot(offset, heading)) > 2 * tolerance::spare_depth;
        const double ahead = dot(shows ? offset : back, heading);
        if (shows || 2 * std::abs(ahead) > tolerance::lean)
            add_only_point(phase, phase.point(foot.feature.index, 0, Pairing::in_line, ahead > 0 ? 0 : 1));
        return;
    }
}

}  // namespace

std::int64_t collide_pair(const NarrowPhase& phase, const Vector& tendency, const Manifolds& manifolds) {
    const int body = phase.manifold.body;
    const int other = phase.manifold.other;
    const RigidBody& obstacle = phase.model.bodies[other];
    const BodyState& frame = phase.at.bodies[other];
    const Vec2 offset = phase.state.position - frame.position;
    const double reach = phase.body.reach + phase.close.nearby;
    if (obstacle.is_particle()) collide_in_line(phase, manifolds[body], manifolds[other], offset);
    if (obstacle.is_particle() || !within(offset, reach + obstacle.reach)) return 0;
    if (obstacle.is_round()) {
        phase.cover(0, 0, Piece::all);
        add_only_point(phase, phase.point(0, 0, Pairing::end_on_round, 0));
        return 1;
    }

    Few<Edge, 8> sides;
    EdgeList edges;
    for (std::uint32_t i = 0; i < obstacle.edge_count(); ++i) {
        const Side& side = obstacle.sides[i];
        const Vec2 along = rotated(side.along, frame.turn);
        sides.push_back({frame.position + rotated(side.from, frame.turn), frame.position + rotated(side.to, frame.turn),
                         along, along, side.length});
        if (within(sides.back().offset_of(phase.state.position), reach)) edges.push_back(i);
    }
    if (edges.empty()) return 1;
    State seen = phase.state;
    seen.velocity -= frame.velocity + frame.spin * perp(offset);
    seen.spin -= frame.spin;
    const Vec3 carrying = obstacle.inverse_scale * tendency[other];
    const Vec2 turning = carrying.z * perp(offset) + frame.spin * (2.0 * perp(seen.velocity) - frame.spin * offset);
    const Approach approach = phase.body.is_thin() ? approach_between(phase.model, phase.at, body, other) : Approach{};
    collide({phase.model,
             phase.at,
             phase.close,
             phase.manifold,
             seen,
             approach,
             phase.tendency - carrying - Vec3{turning, 0},
             {edges.data(), edges.size()},
             sides.data(),
             &manifolds[body]});
    return 2 + static_cast<std::int64_t>(edges.size() * (1 + phase.body.sides.size() / 8));
}

}  // namespace linelab::solver
