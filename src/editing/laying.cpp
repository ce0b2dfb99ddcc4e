#include "editing/laying.hpp"

#include <algorithm>

#include "document/limits.hpp"
#include "editing/scene_edits.hpp"
#include "geometry/angle.hpp"
#include "physics/scene/placement.hpp"
#include "physics/scene/track.hpp"

namespace linelab {
namespace {

Vec2 within_speed_limit(Vec2 velocity) {
    const double excess = length(velocity) / limits::speed.max;
    return excess > 1 ? velocity / (excess * (1 + 1e-15)) : velocity;
}

/// How far along the edge its nearest point to `point` is.
double along_edge(const Edge& edge, Vec2 point) {
    const Vec2 foot = point - edge.offset_of(point);
    if (!edge.is_arc()) return distance(edge.from, foot);
    return std::abs(edge.radius * signed_angle(edge.from - edge.centre, foot - edge.centre));
}

}  // namespace

double length_under(const Scene& scene, const Body& body) {
    if (const auto* laid = std::get_if<OnTrack>(&body.start)) return length_of(scene.tracks.at(laid->track));
    const Wall& wall = scene.walls.at(std::get<OnWall>(body.start).wall);
    return distance(wall.from, wall.to);
}

Vec2 heading_under(const Scene& scene, const Body& body) {
    if (const auto* laid = std::get_if<OnTrack>(&body.start)) {
        return direction(point_on(scene.tracks.at(laid->track), laid->along).heading);
    }
    const Wall& wall = scene.walls.at(std::get<OnWall>(body.start).wall);
    return normalize(wall.to - wall.from);
}

FreeStart free_start_of(const Scene& scene, const Body& body) {
    if (const auto* free = std::get_if<FreeStart>(&body.start)) return *free;
    const State state = described_state(scene, body);
    return {state.position, degrees(state.angle), within_speed_limit(state.velocity)};
}

void set_free(const Scene& scene, Body& body) {
    body.spin = std::clamp(described_state(scene, body).spin, limits::spin.min, limits::spin.max);
    body.starts_rolling = false;
    body.start = free_start_of(scene, body);
}

void lay_on_wall(Scene& scene, std::size_t body, std::size_t wall) {
    Body& laid = scene.bodies.at(body);
    const FreeStart was = free_start_of(scene, laid);
    const Segment under = scene.walls.at(wall).segment();
    const double span = distance(under.from, under.to);
    laid.start = OnWall{wall, std::clamp(tidy(place_along(under, was.position) * span), 0.0, span)};
    set_launch(scene, laid, was.velocity);
}

bool settle_on_wall(Scene& scene, std::size_t body, double tolerance) {
    const Vec2 centre = free_start_of(scene, scene.bodies.at(body)).position;
    const auto wall = nearest_wall(scene, centre, extent_towards(scene.bodies[body].shape, {0, -1}) + tolerance);
    if (!wall) return false;
    const Segment under = scene.walls[*wall].segment();
    const double slope = slope_of(scene.walls[*wall]);
    const double place = place_along(under, centre);
    const bool above =
        cross(direction(slope), centre - under.from) >= 0 || std::holds_alternative<Particle>(scene.bodies[body].shape);
    // What is brought up against a steep wall is not meant to lie on it.
    if (!above || place < 0 || place > 1 || std::abs(slope) > radians(75.0)) return false;
    lay_on_wall(scene, body, *wall);
    return true;
}

bool settle_on_track(Scene& scene, std::size_t body, double tolerance) {
    Body& laid = scene.bodies.at(body);
    const FreeStart was = free_start_of(scene, laid);
    double nearest = extent_towards(laid.shape, {0, -1}) + tolerance;
    std::optional<OnTrack> start;
    for (std::size_t track = 0; track < scene.tracks.size(); ++track) {
        for (const TrackEdge& edge : edges_of(scene.tracks[track])) {
            const Vec2 offset = edge.offset_of(was.position);
            // A particle has no size, so the pointer cannot keep it on one side.
            const bool on_left =
                cross(edge.heading_at(was.position), offset) >= 0 || std::holds_alternative<Particle>(laid.shape);
            if (!on_left || length(offset) >= nearest) continue;
            nearest = length(offset);
            start = OnTrack{track, tidy(edge.start + along_edge(edge, was.position))};
        }
    }
    if (!start) return false;
    laid.start = *start;
    set_launch(scene, laid, was.velocity);
    return true;
}

void set_launch(const Scene& scene, Body& body, Vec2 velocity) {
    velocity = within_speed_limit(velocity);
    if (is_laid(body)) {
        speed_of(body) = tidy(dot(velocity, heading_under(scene, body)));
    } else {
        std::get<FreeStart>(body.start).velocity = velocity;
    }
}

}  // namespace linelab
