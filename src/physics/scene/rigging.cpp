#include "physics/scene/rigging.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "geometry/angle.hpp"
#include "physics/math/tolerances.hpp"
#include "physics/scene/placement.hpp"
#include "physics/scene/separation.hpp"

namespace linelab {
namespace {

/// The angle through which a rope turns on a rim, with the sign of the winding radius.
double wrap_of(Segment arriving, Segment leaving, double radius) {
    if (radius == 0) return 0;
    const double angle = signed_angle(arriving.to - arriving.from, leaving.to - leaving.from);
    return angle * radius < -tolerance::parallel * std::abs(radius) ? angle + std::copysign(2 * pi, radius) : angle;
}

}  // namespace

std::vector<State> start_states(const Scene& scene) {
    std::vector<State> states;
    states.reserve(scene.bodies.size());
    for (const Body& body : scene.bodies) {
        const auto clear = start_state(scene, body);
        states.push_back(clear ? *clear : described_state(scene, body));
    }
    separate(scene, states);
    return states;
}

std::vector<std::size_t> bodies_coupled_to(const Scene& scene, std::size_t body) {
    std::vector<std::size_t> members;
    members.reserve(scene.bodies.size());
    const auto add = [&](std::size_t other) {
        if (std::ranges::count(members, other) == 0) members.push_back(other);
    };
    add(body);
    for (std::size_t next = 0; next < members.size();) {
        const std::size_t member = members[next++];
        for_each_tie(scene, member, add);
        for (std::size_t other = 0; other < scene.bodies.size(); ++other) {
            if (can_touch(scene, member, other)) add(other);
        }
    }
    std::ranges::sort(members);
    return members;
}

Vec2 position_of(const Place& place, std::span<const State> states) {
    if (!place.body) return place.at;
    const State& state = states[*place.body];
    return place.rim != Rim::none ? state.position : state.position + rotated(place.at, state.angle);
}

double winding_radius(const Scene& scene, const Place& place) {
    const Round* round = place.body ? std::get_if<Round>(&scene.bodies[*place.body].shape) : nullptr;
    if (round == nullptr || place.rim == Rim::none) return 0;
    return place.rim == Rim::clockwise ? -round->radius : round->radius;
}

Place place_of(const Hinge& hinge, std::optional<std::size_t> body, std::span<const State> start) {
    return {body, body ? rotated(hinge.at - start[*body].position, -start[*body].angle) : hinge.at};
}

double natural_length(const Spring& spring, std::span<const State> start) {
    return spring.length.value_or(distance(position_of(spring.from, start), position_of(spring.to, start)));
}

std::vector<Segment> spans_of(const Scene& scene, const Rope& rope, std::span<const State> states) {
    std::vector<Segment> spans;
    for (std::size_t i = 1; i < rope.path.size(); ++i) {
        const Vec2 from = position_of(rope.path[i - 1], states);
        const Vec2 to = position_of(rope.path[i], states);
        const double from_radius = winding_radius(scene, rope.path[i - 1]);
        const double to_radius = winding_radius(scene, rope.path[i]);
        // The centres are `size` apart along the span, and `aside` across it.
        const double aside = to_radius - from_radius;
        const double size = std::sqrt(std::max(0.0, dot(to - from, to - from) - aside * aside));
        const Vec2 left = from == to ? Vec2{} : perp(normalize(rotated(to - from, Vec2{size, -aside})));
        spans.push_back({from - from_radius * left, to - to_radius * left});
    }
    return spans;
}

double path_length(const Scene& scene, const Rope& rope, std::span<const State> states) {
    const std::vector<Segment> spans = spans_of(scene, rope, states);
    double total = 0;
    for (std::size_t i = 0; i < spans.size(); ++i) {
        const double radius = winding_radius(scene, rope.path[i]);
        total += distance(spans[i].from, spans[i].to) + (i > 0 ? radius * wrap_of(spans[i - 1], spans[i], radius) : 0);
    }
    return total;
}

std::vector<Vec2> path_of(const Scene& scene, const Rope& rope, std::span<const State> states) {
    constexpr double step = 0.1;
    const std::vector<Segment> spans = spans_of(scene, rope, states);
    std::vector<Vec2> points;
    for (std::size_t i = 0; i < spans.size(); ++i) {
        const double wrap = i > 0 ? wrap_of(spans[i - 1], spans[i], winding_radius(scene, rope.path[i])) : 0;
        const Vec2 centre = position_of(rope.path[i], states);
        const int steps = static_cast<int>(std::ceil(std::abs(wrap) / step));
        for (int k = 1; k < steps; ++k) points.push_back(centre + rotated(spans[i - 1].to - centre, wrap * k / steps));
        if (points.empty() || points.back() != spans[i].from) points.push_back(spans[i].from);
        points.push_back(spans[i].to);
    }
    return points;
}

}  // namespace linelab
