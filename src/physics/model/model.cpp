#include "physics/model/model.hpp"

#include <algorithm>

#include "geometry/angle.hpp"
#include "physics/scene/placement.hpp"
#include "physics/scene/rigging.hpp"

namespace linelab::solver {
namespace {

/// Drops points that repeat or lie along a side: they are no corners.
std::vector<Vec2> true_corners(std::vector<Vec2> points) {
    for (std::size_t i = points.size(); i-- > 0 && points.size() > 3;) {
        const Segment shortcut{points[(i + points.size() - 1) % points.size()], points[(i + 1) % points.size()]};
        if (within(closest_point(shortcut, points[i]) - points[i], tolerance::straight_corner)) {
            points.erase(points.begin() + static_cast<std::ptrdiff_t>(i));
        }
    }
    return points;
}

/// The largest coordinate that a gap is worked out from.
double extent_of(const Model& model) {
    const auto& [low, high] = model.terrain.bvh.bounds();
    double extent = std::max({1.0, -low.x, -low.y, high.x, high.y});
    for (const Joint& joint : model.joints) {
        for (const Link& link : joint.links) {
            extent = std::max(extent, size_of(link.ends[0].at) + size_of(link.ends[1].at) + std::abs(joint.offset));
        }
    }
    return extent + std::ranges::max_element(model.bodies, {}, &RigidBody::reach)->reach;
}

}  // namespace

RigidBody::RigidBody(const Scene& scene, std::size_t body, double island_mass) : index(body) {
    const Body& given = scene.bodies[body];
    mass = given.mass;
    inertia = inertia_of(given);
    force = given.force;
    drag = given.drag;
    quadratic_drag = given.quadratic_drag;
    surface = given.surface;
    reach = reach_of(given.shape);
    scale = {Vec2{std::sqrt(mass / island_mass)}, std::sqrt(inertia / island_mass)};
    inverse_scale = {1.0 / Vec2{scale}, inertia > 0 ? 1 / scale.z : 0};
    is_suspended = drag > 0 || quadratic_drag > 0;

    const std::vector<Vec2> corners = true_corners(corners_of(given.shape));
    needs_turn = !corners.empty();
    for (std::size_t i = 0; i < corners.size(); ++i) {
        sides.push_back({edge_between(corners[i], corners[(i + 1) % corners.size()])});
    }
    for (std::size_t i = 0; i < sides.size(); ++i) {
        const Vec2 behind = sides[side_before(i)].along;
        const Vec2 ahead = sides[i].along;
        sides[i].starts_convex = cross(behind, ahead) > 0 || is_rod();
        sides[i].inside = normalize(ahead - behind + perp(ahead + behind));
    }
}

Model::Model(const Terrain& walls_and_tracks, const Scene& scene, std::size_t body)
    : terrain(walls_and_tracks), gravity(scene.gravity) {
    const std::vector<std::size_t> members = bodies_joined_to(scene, body);
    for (const std::size_t member : members) mass += scene.bodies[member].mass;
    steady = Vector(static_cast<int>(members.size()));
    for (const std::size_t member : members) {
        const Body& given = scene.bodies[member];
        const RigidBody& added = bodies.emplace_back(scene, member, mass);
        steady[size() - 1] = added.scale * Vec3{given.force / given.mass - Vec2{0, gravity}, 0};
        const auto clear = start_state(scene, given);
        starts_clear = starts_clear && clear;
        start.bodies.push_back({clear ? *clear : described_state(scene, given)});
        start.bodies.back().approach = start_approach(scene, given);
    }
    add_connectors(*this, scene);
    is_steady = forces.empty() && std::ranges::none_of(bodies, &RigidBody::is_suspended);
    refresh(start);
    resolution = tolerance::gap_rounding * extent_of(*this);
}

int Model::index_of(std::size_t body) const {
    const auto found = std::ranges::find(bodies, body, &RigidBody::index);
    return found == bodies.end() ? ground : static_cast<int>(found - bodies.begin());
}

Vector Model::velocity_of(const Configuration& at) const {
    Vector velocity(size());
    for (int i = 0; i < size(); ++i) velocity[i] = bodies[i].scale * Vec3{at.bodies[i].velocity, at.bodies[i].spin};
    return velocity;
}

void Model::set_velocity(Configuration& at, const Vector& velocity) const {
    for (int i = 0; i < size(); ++i) {
        const Vec3 rates = bodies[i].inverse_scale * velocity[i];
        at.bodies[i].velocity = Vec2{rates};
        at.bodies[i].spin = rates.z;
    }
}

void Model::move(Configuration& at, const Vector& shift) const {
    for (int i = 0; i < size(); ++i) {
        const Vec3 change = bodies[i].inverse_scale * shift[i];
        at.bodies[i].position += Vec2{change};
        at.bodies[i].angle += change.z;
    }
    refresh(at);
}

void Model::refresh(Configuration& at) const {
    constexpr double few_turns = 8 * pi;
    const auto whole_turns_in = [](double angle) { return 2 * pi * std::round(angle / (2 * pi)); };
    for (int i = 0; i < size(); ++i) {
        BodyState& state = at.bodies[i];
        if (std::abs(state.angle) > few_turns) {
            const double turns = whole_turns_in(state.angle);
            state.angle -= turns;
            state.whole_turns += turns;
        }
        if (bodies[i].needs_turn) state.turn = direction(state.angle);
    }
    for (const Joint& joint : joints) {
        std::size_t next = joint.first_heading;
        for (const Link& link : joint.links) {
            if (link.aside() == 0) continue;
            const double heading = heading_of(LinkPose(link, at).normal);
            at.headings[next] = heading + whole_turns_in(at.headings[next] - heading);
            ++next;
        }
    }
}

double Model::gap_of(const Joint& joint, const Configuration& at) const {
    double gap = joint.offset;
    double largest = 0;
    std::size_t next = joint.first_heading;
    for (const Link& link : joint.links) {
        const double straight = LinkPose(link, at).gap;
        gap += straight + (link.aside() != 0 ? link.aside() * at.headings[next++] : 0);
        for (const int end : {0, 1}) {
            if (link.ends[end].rim == 0) continue;
            const BodyState& reel = at.bodies[link.ends[end].body];
            gap += sign_of_end(end) * link.ends[end].rim * (reel.angle + reel.whole_turns);
            largest = std::max(largest, std::abs(straight));
        }
    }
    // A reel can pay out far more rope than the scene is wide.
    return std::abs(gap) <= tolerance::gap_rounding * largest ? 0 : gap;
}

}  // namespace linelab::solver
