#include "physics/laws.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "geometry/polygon.hpp"
#include "physics/connector_laws.hpp"
#include "physics/scene/track.hpp"

namespace linelab {
namespace {

constexpr double promised = 1e-6;
/// The second derivative of a motion is known less well than the motion.
constexpr double differentiated = 1e-3;

/// How far the wall reaches into the polygon, at its ends and midway between its crossings of the outline.
double depth_in(const std::vector<Vec2>& corners, const Wall& wall) {
    const Vec2 along = wall.to - wall.from;
    std::vector<double> cuts{0, 0, 1, 1};
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const Vec2 a = corners[i] - wall.from;
        const Vec2 b = corners[(i + 1) % corners.size()] - wall.from;
        if ((cross(along, a) > 0) == (cross(along, b) > 0)) continue;
        cuts.push_back(std::clamp(cross(a, b) / cross(along, b - a), 0.0, 1.0));
    }
    std::ranges::sort(cuts);
    double depth = 0;
    for (std::size_t i = 1; i < cuts.size(); ++i) {
        const Vec2 p = wall.from + (cuts[i - 1] + cuts[i]) / 2 * along;
        if (contains(corners, p)) depth = std::max(depth, distance_to_outline(corners, p));
    }
    return depth;
}

/// How far a rod and a wall are through each other.
double depth_across(Segment rod, Segment wall) {
    const auto through = [](Segment one, Segment other) {
        const Vec2 normal = perp(normalize(other.to - other.from));
        const auto [low, high] = std::minmax({dot(one.from - other.from, normal), dot(one.to - other.from, normal)});
        return std::min(-low, high);
    };
    return std::min(through(rod, wall), through(wall, rod));
}

/// Points of the tracks that do not loop, and so are solid all along.
std::vector<Vec2> solid_points(const Scene& scene) {
    std::vector<Vec2> points;
    for (const Track& track : scene.tracks) {
        const std::vector<TrackEdge> edges = edges_of(track);
        if (loops(edges)) continue;
        constexpr int count = 16;
        for (const Edge& edge : edges) {
            for (int i = 0; i <= count; ++i) points.push_back(edge.point_at(edge.length * i / count));
        }
    }
    return points;
}

struct Inspector {
    const Scene& scene;
    const Run& run;
    const Body& body = scene.bodies[0];
    double true_reach = reach_of(body.shape);
    double reach = true_reach > 0 ? true_reach : 1;  ///< a length to judge errors by
    double inertia = inertia_of(body);
    Vec2 applied = body.force - Vec2{0, body.mass* scene.gravity};
    std::vector<double> segment_starts = run.segment_starts();
    ConnectorLaws connectors{scene};
    std::vector<Vec2> track_points = solid_points(scene);
    /// An impact at the very start has turned some energy into heat already.
    State start = !run.events().empty() && run.events()[0].time == 0 ? run.events()[0].before : run.state_at(0);

    double most_kinetic = 0;  ///< so far, if typed forces can take it all away again

    [[nodiscard]] double kinetic(const State& state) const {
        return (body.mass * dot(state.velocity, state.velocity) + inertia * state.spin * state.spin) / 2;
    }

    /// Of the forces that are not the body's constant one.
    [[nodiscard]] double typed_work(const Sample& sample) const {
        return scene.forces.empty() ? 0 : sample.energy.work - dot(body.force, sample.state.position - start.position);
    }

    /// Kinetic + potential + elastic − work, counted from the starting place so that a high room hides no error.
    [[nodiscard]] double mechanical(const Sample& sample) const {
        const State& state = sample.state;
        return kinetic(state) - dot(applied, state.position - start.position) + connectors.elastic_energy(state) -
               connectors.elastic_energy(start) - typed_work(sample);
    }

    [[nodiscard]] double energy_slack(const Sample& sample) const {
        const double largest =
            std::max({kinetic(start), kinetic(sample.state), sample.energy.heat, length(applied) * reach,
                      connectors.elastic_energy(start), sample.energy.elastic, std::abs(typed_work(sample))});
        return promised * std::max({largest, most_kinetic, body.mass * 1e-6});
    }

    [[nodiscard]] std::string overlap(const State& state) const {
        const std::vector<Vec2> points = points_of(body.shape, state);
        for (const Wall& wall : scene.walls) {
            double depth = true_reach - distance(state.position, closest_point(wall.segment(), state.position));
            if (depth > 0 && points.size() == 2) depth = depth_across({points[0], points[1]}, wall.segment());
            if (depth > 0 && points.size() > 2) depth = depth_in(points, wall);
            if (depth > promised) return fmt::format("overlaps wall {} by {}", &wall - scene.walls.data() + 1, depth);
        }
        for (const Vec2 point : track_points) {
            double depth = true_reach - distance(state.position, point);
            if (depth > 0 && points.size() > 1)
                depth = contains(points, point) ? distance_to_outline(points, point) : 0;
            if (depth > promised) return fmt::format("overlaps a track by {}", depth);
        }
        return {};
    }

    [[nodiscard]] std::string energy(const Sample& earlier, const Sample& sample) const {
        const double slack = energy_slack(sample);
        const double rise = mechanical(sample) - mechanical(earlier);
        const double missing = kinetic(start) - mechanical(sample) - sample.energy.heat;
        if (!(rise <= slack)) return fmt::format("energy rose by {} (allowed {})", rise, slack);
        if (!(std::abs(missing) <= slack))
            return fmt::format("the energy sum is off by {} (allowed {})", missing, slack);
        if (sample.energy.impact_heat < earlier.energy.impact_heat - slack) return "a hit took heat back";
        if (sample.energy.heat < earlier.energy.heat - slack) return "heat fell";
        if (std::abs(sample.energy.kinetic() - kinetic(sample.state)) > slack) return "kinetic energy is misreported";
        if (std::abs(sample.energy.elastic - connectors.elastic_energy(sample.state)) > slack)
            return "elastic energy is misreported";
        return {};
    }

    /// A force is let go a little past zero, by a share of those that the motion's curving calls for.
    [[nodiscard]] double inertial(const State& state) const { return promised * kinetic(state) / reach; }

    [[nodiscard]] std::string contact(const State& state, const ContactForce& push, double slack) const {
        const bool on_wall = push.source.kind == SourceKind::wall;
        const Surface surface = on_wall ? surface_between(body.surface, scene.walls[push.wall].surface) : push.surface;
        const double limit = (push.slipping ? surface.friction : surface.static_friction) * std::abs(push.normal_force);
        if (!(push.normal_force >= -slack - inertial(state))) return "a wall pulls";
        // Two pushes are reported as one, which is beside the body if either of them pulls.
        const Vec2 arm = rotated(push.point - state.position, -state.angle);
        for (const Vec2 way : {perp(push.normal), -perp(push.normal)}) {
            const Vec2 own = rotated(way, -state.angle);
            const double overhang = dot(arm, own) - extent_towards(body.shape, own) - promised;
            if (overhang > 0 && overhang * push.normal_force > slack * reach) return "one end of a side is pulled";
        }
        if (length(push.friction) > limit + slack) return "friction is outside its cone";
        if (push.slipping && length(push.friction) < limit - slack) return "slipping friction is below µk N";
        const Vec2 slip = state.velocity + state.spin * perp(push.point - state.position);
        const double slow = promised * (1 + length(state.velocity) + std::abs(state.spin) * reach);
        if (dot(push.friction, slip) > slow * length(push.friction) + slack) return "friction drives the slip";
        if (!push.slipping && length(slip) > slow) return "a contact that sticks is moving";
        return {};
    }

    /// Whether the stored motion has this acceleration, to within `slack`, just before or just after the sample.
    [[nodiscard]] bool accelerates_so(const Sample& sample, double slack) const {
        constexpr double longest = 1e-6;
        const auto next = std::ranges::upper_bound(segment_starts, sample.time);
        const double until = next != segment_starts.end() ? *next : run.end_time();
        if (until - sample.time <= longest) return true;
        const State& now = sample.state;
        // Near Painlevé's pole the forces magnify the error in the state.
        slack += 10 * promised * dot(now.velocity, now.velocity) / reach;
        const double rounding =
            1e-15 * (length(now.velocity) + std::abs(now.spin) * reach + length(applied) / body.mass * sample.time);
        return std::ranges::any_of(std::array{longest, -longest, 1e-8, -1e-8, 1e-10, -1e-10}, [&](double step) {
            const State then = run.state_at(sample.time + step);
            const double h = (sample.time + step) - sample.time;
            const double off =
                distance((then.velocity - now.velocity) / h, sample.acceleration) +
                std::abs((then.spin - now.spin) / h - sample.angular_acceleration) * inertia / (body.mass * reach);
            return off <= slack + rounding / std::abs(h);
        });
    }

    /// Newton's laws, with the forces as reported. At rest this is the balance of forces.
    [[nodiscard]] std::string forces(const Sample& sample) const {
        Vec2 force = applied;
        double torque = 0;
        double scale = length(applied) + body.mass * (1e-6 + promised * sample.state.spin * sample.state.spin * reach);
        for (const ContactForce& push : sample.contacts) {
            force += push.normal_force * push.normal + push.friction;
            torque += cross(push.point - sample.state.position, push.normal_force * push.normal + push.friction);
            scale += push.normal_force;
        }
        for (const ActingForce& row : sample.forces) {
            if (row.source.kind != SourceKind::air &&
                (row.source.kind < SourceKind::spring || row.kind == ForceKind::weight))
                continue;
            force += row.force;
            torque += row.torque;
            scale += length(row.force) + std::abs(row.torque) / reach;
        }
        // A formula such as sqrt(t) is held still for its first nanoseconds.
        const bool is_held = !scene.forces.empty() && sample.time > 0 && sample.time < 1e-8;
        if (is_held || connectors.jumps_at(sample.state)) return {};
        if (!connectors.are_none()) scale += 1e-2 * (kinetic(sample.state) / reach + body.mass);
        if (auto fault = connectors.broken_by(sample, promised * scale + inertial(sample.state)); !fault.empty())
            return fault;
        for (const ContactForce& push : sample.contacts) {
            if (auto fault = contact(sample.state, push, promised * scale); !fault.empty()) return fault;
        }
        if (!(distance(force, body.mass * sample.acceleration) <= promised * scale)) return "F is not m a";
        if (!(std::abs(torque - inertia * sample.angular_acceleration) <= promised * scale * reach))
            return "τ is not I α";
        if (!accelerates_so(sample, differentiated * scale / body.mass)) return "the motion has another acceleration";
        if (sample.motion == Motion::flying && (!sample.contacts.empty() || sample.tension != Vec2{}))
            return "flies while touching";
        if (sample.motion == Motion::resting && kinetic(sample.state) != 0) return "creeps at rest";
        return {};
    }

    /// With no event between two times in the air, the centre follows a parabola and the spin is constant.
    [[nodiscard]] std::string flight(const Sample& earlier, const Sample& sample) const {
        if (earlier.motion != Motion::flying || sample.motion != Motion::flying || !connectors.are_none()) return {};
        const auto next = std::ranges::upper_bound(run.events(), earlier.time, {}, &Event::time);
        if (next != run.events().end() && next->time <= sample.time) return {};
        const double t = sample.time - earlier.time;
        const Vec2 expected = earlier.state.position + earlier.state.velocity * t + applied / body.mass * t * t / 2.0;
        if (distance(expected, sample.state.position) > promised * std::max(1.0, length(expected)))
            return "no parabola";
        return {};
    }
};

}  // namespace

double distance_to_outline(const std::vector<Vec2>& corners, Vec2 p) {
    double least = HUGE_VAL;
    for (std::size_t i = 0; i < corners.size(); ++i) {
        least = std::min(least, distance(p, closest_point({corners[i], corners[(i + 1) % corners.size()]}, p)));
    }
    return least;
}

std::vector<Vec2> points_of(const Shape& shape, const State& state) {
    std::vector<Vec2> points = corners_of(shape);
    if (points.empty()) points.emplace_back(0, 0);
    const Vec2 turn = direction(state.angle);
    for (Vec2& point : points) point = state.position + rotated(point, turn);
    return points;
}

std::vector<double> times_to_check(const Run& run) {
    constexpr std::size_t count = 150;
    std::vector<double> times;
    for (std::size_t i = 0; i <= count; ++i) times.push_back(run.end_time() * static_cast<double>(i) / count);
    const auto events = run.events();
    for (std::size_t i = 0; i < events.size(); i += 1 + i / (count / 6)) {
        const double previous = i > 0 ? events[i - 1].time : 0;
        for (const double share : {0.3, 0.9, 1.0}) times.push_back(previous + share * (events[i].time - previous));
    }
    std::ranges::sort(times);
    return times;
}

std::string broken_law(const Scene& scene, const Run& run) {
    if (run.status() != RunStatus::complete) return run.why_ended_early();
    Inspector inspector{scene, run};
    Sample earlier = run.sample(0);
    for (const double time : times_to_check(run)) {
        const Sample sample = run.sample(time);
        for (const std::string& fault : {inspector.energy(earlier, sample), inspector.overlap(sample.state),
                                         inspector.forces(sample), inspector.flight(earlier, sample)}) {
            if (!fault.empty()) return fmt::format("at t = {}: {}", time, fault);
        }
        if (!scene.forces.empty()) inspector.most_kinetic = std::max(inspector.most_kinetic, sample.energy.kinetic());
        earlier = sample;
    }
    return {};
}

}  // namespace linelab
