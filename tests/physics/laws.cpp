#include "physics/laws.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "geometry/polygon.hpp"

namespace linelab {
namespace {

constexpr double promised = 1e-6;
/// The second derivative of a motion is known less well than the motion.
constexpr double differentiated = 1e-3;

double distance_to_outline(const std::vector<Vec2>& corners, Vec2 p) {
    double least = HUGE_VAL;
    for (std::size_t i = 0; i < corners.size(); ++i) {
        least = std::min(least, distance(p, closest_point({corners[i], corners[(i + 1) % corners.size()]}, p)));
    }
    return least;
}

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

struct Inspector {
    const Scene& scene;
    const Run& run;
    const Body& body = scene.bodies[0];
    double reach = reach_of(body.shape);
    double inertia = body.mass * inertia_per_mass(body.shape);
    Vec2 applied = body.force - Vec2{0, body.mass* scene.gravity};
    State start = run.state_at(0);

    [[nodiscard]] double kinetic(const State& state) const {
        return (body.mass * dot(state.velocity, state.velocity) + inertia * state.spin * state.spin) / 2;
    }

    /// Kinetic + potential − work, counted from the starting place so that a high room hides no error.
    [[nodiscard]] double mechanical(const State& state) const {
        return kinetic(state) - dot(applied, state.position - start.position);
    }

    [[nodiscard]] double energy_slack(const Sample& sample) const {
        const double largest =
            std::max({kinetic(start), kinetic(sample.state), sample.energy.heat, length(applied) * reach});
        return promised * std::max(largest, body.mass * 1e-6);
    }

    [[nodiscard]] std::string overlap(const State& state) const {
        const std::vector<Vec2> points = points_of(body.shape, state);
        for (const Wall& wall : scene.walls) {
            double depth = reach - distance(state.position, closest_point(wall.segment(), state.position));
            if (depth > 0 && points.size() > 1) depth = depth_in(points, wall);
            if (depth > promised) return fmt::format("overlaps wall {} by {}", &wall - scene.walls.data() + 1, depth);
        }
        return {};
    }

    [[nodiscard]] std::string energy(const Sample& earlier, const Sample& sample) const {
        const double slack = energy_slack(sample);
        const double rise = mechanical(sample.state) - mechanical(earlier.state);
        const double missing = kinetic(start) - mechanical(sample.state) - sample.energy.heat;
        if (!(rise <= slack)) return fmt::format("energy rose by {} (allowed {})", rise, slack);
        if (!(std::abs(missing) <= slack))
            return fmt::format("the energy sum is off by {} (allowed {})", missing, slack);
        if (sample.energy.impact_heat < earlier.energy.impact_heat - slack) return "a hit took heat back";
        if (sample.energy.heat < earlier.energy.heat - slack) return "heat fell";
        if (std::abs(sample.energy.kinetic() - kinetic(sample.state)) > slack) return "kinetic energy is misreported";
        return {};
    }

    [[nodiscard]] std::string contact(const State& state, const ContactForce& push, double slack) const {
        const Wall& wall = scene.walls[push.wall];
        const Surface surface = surface_between(body.surface, wall.surface);
        const double limit = (push.slipping ? surface.friction : surface.static_friction) * std::abs(push.normal_force);
        if (!(push.normal_force >= -slack)) return "a wall pulls";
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
        const auto next = std::ranges::upper_bound(run.events(), sample.time, {}, &Event::time);
        const double until = next != run.events().end() ? next->time : run.end_time();
        if (until - sample.time <= longest && sample.time != run.end_time()) return true;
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
        for (const ContactForce& push : sample.contacts) {
            if (auto fault = contact(sample.state, push, promised * scale); !fault.empty()) return fault;
        }
        if (!(distance(force, body.mass * sample.acceleration) <= promised * scale)) return "F is not m a";
        if (!(std::abs(torque - inertia * sample.angular_acceleration) <= promised * scale * reach))
            return "τ is not I α";
        if (!accelerates_so(sample, differentiated * scale / body.mass)) return "the motion has another acceleration";
        if (sample.motion == Motion::flying && !sample.contacts.empty()) return "flies while touching";
        if (sample.motion == Motion::resting && kinetic(sample.state) != 0) return "creeps at rest";
        return {};
    }

    /// With no event between two times in the air, the centre follows a parabola and the spin is constant.
    [[nodiscard]] std::string flight(const Sample& earlier, const Sample& sample) const {
        if (earlier.motion != Motion::flying || sample.motion != Motion::flying) return {};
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
    const Inspector inspector{scene, run};
    Sample earlier = run.sample(0);
    // An impact at the very start has turned some energy into heat already.
    State start = earlier.state;
    if (!run.events().empty() && run.events()[0].time == 0) start = run.events()[0].before;
    const Inspector from_start{.scene = scene, .run = run, .start = start};
    for (const double time : times_to_check(run)) {
        const Sample sample = run.sample(time);
        for (const std::string& fault : {from_start.energy(earlier, sample), inspector.overlap(sample.state),
                                         inspector.forces(sample), inspector.flight(earlier, sample)}) {
            if (!fault.empty()) return fmt::format("at t = {}: {}", time, fault);
        }
        earlier = sample;
    }
    return {};
}

}  // namespace linelab
