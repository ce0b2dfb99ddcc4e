// The event functions of the contacts that are in the manifold.
#include "physics/collision/sweep.hpp"
#include "physics/math/event_function.hpp"

namespace linelab::solver {

void Sweep::watch(const ActiveSet& active) {
    if (!manifold_.points.empty()) stop_at(turn_limit_);
    // A feature that was picked at a vertex is right only there.
    for (const std::size_t i : manifold_.at_vertex) stop_at(time_to_move(corner(i), 2 * close_.nearby));
    for (const ManifoldPoint& point : manifold_.points) {
        ++work_;
        const bool bears_load = is_active(active, point.feature);
        if ((!bears_load || close_.sink > 0) && point.role != ManifoldPoint::Role::hidden) watch_gap(point);
        if (point.has_range && (bears_load || point.feature.pairing == Pairing::end_on_round)) watch_range(point);
    }
}

void Sweep::watch_gap(const ManifoldPoint& point) {
    const Link link = link_of(model_, point.feature);
    const auto& [first, second] = link.ends;
    const double radii = first.radius + second.radius;
    const bool is_straight = link.aim == Aim::fixed;
    if (!is_straight) nears_circle(0, std::abs(second.radius) + body_.reach);
    const Series<Vec2> moving = first.body != manifold_.body ? seen_from_body(first.at) : corner(point.feature.part);
    Series<double> distance =
        is_straight ? along(moving, point.feature.pairing == Pairing::in_line ? point.normal : link.normal, second.at)
                    : beyond_circle(moving, second.at, std::abs(radii));

    const double sense = link.sense();
    const double touching = is_straight ? radii : 0;
    const double sunk = std::min(0.0, sense * (distance[0] - touching));
    const double spare = point.role == ManifoldPoint::Role::spare ? tolerance::spare_depth : 0;
    const double closing = -sense * distance.term(1);
    const double speed = size_of(body_.scale * Vec3{path_.velocity[0], path_.spin[0]}) / body_.scale.x;
    const double lowest = std::min(sunk, -spare);
    const double floor = std::abs(closing) <= close_.fastest ? close_.floor_of(lowest) : lowest;
    if (sunk < 0 && close_.floor_of(sunk) == sunk && closing * limit_ > model_.resolution &&
        closing <= tolerance::still + tolerance::glancing * speed) {
        // It closes too slowly for a hit to answer, so to stop for that would only end phase after phase.
        stop_at(EventFunction{distance, distance[0], tolerance::spare_depth, sense}.fails_at(limit_));
        distance[1] = 0;
    }
    stop_at(EventFunction{distance, touching + sense * floor, model_.resolution, sense}.crosses_at(limit_));
}

void Sweep::watch_range(const ManifoldPoint& point) {
    const Feature feature = point.feature;
    const Edge& edge = edge_at(feature.index);
    const auto stay_in = [&](const Slab& slab) {
        stop_at(staying_positive(slab.value, tolerance::run_off).crosses_at(limit_));
    };
    if (feature.pairing == Pairing::end_on_round) {
        return stay_in({along(path_.position, -edge.inward(feature.which), edge.end(feature.which))});
    }
    const bool on_face = feature.pairing == Pairing::on_face;
    const Series<Vec2> moving = on_face ? corner(feature.part) : seen_from_body(link_of(model_, feature).ends[0].at);
    for (const int which : {0, 1}) {
        stay_in(past_end(moving, on_face ? edge : body_.sides[feature.part], which));
        if (feature.pairing == Pairing::arc_on_side) stay_in(facing(edge, body_.sides[feature.part], which));
    }
}

}  // namespace linelab::solver
