#include "editing/building/aligning.hpp"

#include <algorithm>
#include <array>

#include "editing/laying.hpp"
#include "files/wall_end.hpp"
#include "geometry/angle.hpp"
#include "physics/scene/placement.hpp"
#include "physics/scene/rigging.hpp"

namespace linelab {
namespace {

using Path = std::vector<Place>;

/// Sines of the angles that are taken for a slip of the hand.
constexpr double nearly_parallel = 0.14;
constexpr double nearly_plumb = 0.26;
constexpr double exact = 1e-7;

/// A place of a path, and the next one either way.
struct Link {
    std::size_t tie = 0;
    std::size_t guide = 0;
};

std::array<Link, 2> ends_of(std::span<const Place> path) {
    return {{{0, 1}, {path.size() - 1, path.size() - 2}}};
}

/// The ropes' paths, then the springs'.
std::vector<Path> paths_of(const Scene& scene) {
    std::vector<Path> paths;
    paths.reserve(scene.ropes.size() + scene.springs.size());
    for (const Rope& rope : scene.ropes) paths.push_back(rope.path);
    for (const Spring& spring : scene.springs) paths.push_back({spring.from, spring.to});
    return paths;
}

Vec2 described_position(const Scene& scene, const Place& place) {
    if (!place.body) return place.at;
    const State state = described_state(scene, scene.bodies[*place.body]);
    return state.position + rotated(place.at, state.angle);
}

/// The link's span, from its tie, if that span were along `way` or against it.
Segment span_along(const Scene& scene, std::span<const Place> path, Link link, Vec2 way) {
    const Vec2 tie = described_position(scene, path[link.tie]);
    const Vec2 guide = described_position(scene, path[link.guide]);
    const Vec2 left = perp(way) * (dot(guide - tie, way) < 0 ? -1.0 : 1.0) * (link.tie < link.guide ? 1.0 : -1.0);
    return {tie - winding_radius(scene, path[link.tie]) * left, guide - winding_radius(scene, path[link.guide]) * left};
}

const Wall* wall_under(const Scene& scene, const Place& place) {
    const auto* laid = place.body ? std::get_if<OnWall>(&scene.bodies[*place.body].start) : nullptr;
    return laid != nullptr ? &scene.walls[laid->wall] : nullptr;
}

FreeStart* free_start(Scene& scene, const Place& place) {
    return place.body ? std::get_if<FreeStart>(&scene.bodies[*place.body].start) : nullptr;
}

/// With its hinges, unless it would then be in a wall.
void shift_body(Scene& scene, std::size_t index, Vec2 shift) {
    Body body = scene.bodies[index];
    std::get<FreeStart>(body.start).position += shift;
    if (deepest_overlap(scene, body.shape, described_state(scene, body))) return;
    scene.bodies[index] = std::move(body);
    for (Hinge& hinge : scene.hinges) hinge.at += hinge.body == index ? shift : Vec2{};
}

/// With the other steps of its drum, and what hangs from them.
void shift_wheel(Scene& scene, std::size_t wheel, Vec2 shift) {
    const Vec2 axle = described_position(scene, {wheel});
    Scene moved = scene;
    for (std::size_t i = 0; i < scene.bodies.size(); ++i) {
        if (!is_wheel(scene, i) || is_laid(scene.bodies[i]) || distance(described_position(scene, {i}), axle) > exact)
            continue;
        shift_body(moved, i, shift);
        if (moved.bodies[i].start == scene.bodies[i].start) return;
    }
    keep_aligned(scene, moved);
    scene.bodies = std::move(moved.bodies);
    scene.hinges = std::move(moved.hinges);
}

/// How far past the wall's end a pulley must be for what hangs from it to clear that end, and any wall below it.
double overhang(const Scene& scene, std::span<const Place> path, Vec2 end, Vec2 way, double height, const Snap& snap) {
    const auto is_joined = [&](const Wall& wall) { return wall.from == end || wall.to == end; };
    double clearance = height;
    if (std::ranges::count_if(scene.walls, is_joined) > 1) {
        clearance = 2 * snap.reach();
        for (const Place& place : path) {
            if (!place.body || is_laid(scene.bodies[*place.body])) continue;
            clearance = std::max(clearance, extent_towards(scene.bodies[*place.body].shape, {1, 0}) + snap.reach());
        }
    }
    return (clearance + height * std::abs(way.y)) / std::max(0.25, std::abs(way.x));
}

void make_parallel(Scene& scene, std::span<Place> path, Link link, const Snap& snap) {
    const Wall* const wall = wall_under(scene, path[link.tie]);
    Place& guide = path[link.guide];
    if (wall == nullptr || (guide.body && (!is_wheel(scene, *guide.body) || free_start(scene, guide) == nullptr)))
        return;
    const Vec2 along = normalize(wall->to - wall->from);
    const auto [tie, met] = span_along(scene, path, link, along);
    const auto [end, way] = dot(met - tie, along) > 0 ? std::pair{wall->to, along} : std::pair{wall->from, -along};
    const double height = dot(tie - end, perp(along));
    if (!guide.body && path.size() > 2 && distance(guide.at, end) < 2 * snap.reach() + 1.5 * std::abs(height)) {
        const double above = std::abs(height) < exact ? 0 : height;
        guide.at = end + above * perp(along) + overhang(scene, path, end, way, std::abs(above), snap) * way;
        return;
    }
    const double aside = dot(tie - met, perp(along));
    if (std::abs(aside) > std::max(snap.reach(), nearly_parallel * distance(tie, met))) return;
    guide.body ? shift_wheel(scene, *guide.body, aside * perp(along)) : void(guide.at += aside * perp(along));
}

/// How far to the right the tie must go for its span to be plumb, if that is no more than a slip.
std::optional<double> way_to_plumb(const Scene& scene, std::span<const Place> path, Link link, double reach,
                                   double slant) {
    const auto [tie, met] = span_along(scene, path, link, {0, 1});
    const Vec2 span = met - tie;
    const bool is_near =
        std::abs(span.x) <= std::max(reach, slant * length(span)) && std::abs(span.y) > 2 * std::abs(span.x);
    return is_near ? std::optional(span.x) : std::nullopt;
}

bool hangs(Scene& scene, std::span<const Place> path, Link link) {
    const Place& tie = path[link.tie];
    const auto holds = [&](const Hinge& hinge) { return hinge.body == tie.body || hinge.other == tie.body; };
    return free_start(scene, tie) != nullptr && std::ranges::none_of(scene.hinges, holds) &&
           described_position(scene, tie).y < described_position(scene, path[link.guide]).y;
}

bool is_tied(const Scene& scene, std::size_t body) {
    return std::ranges::any_of(paths_of(scene),
                               [&](const Path& path) { return std::ranges::count(path, body, &Place::body) > 0; });
}

/// A rope whose length is given also holds back a body that is dragged beyond it.
bool swing_on(const Scene& before, Scene& scene, const Rope& rope, std::size_t body, const Snap& snap) {
    if (rope.path.size() != 2 || rope.path[0].rim != Rim::none || rope.path[1].rim != Rim::none) return false;
    const auto [tie, guide] =
        rope.path[0].body == body ? std::pair{rope.path[0], rope.path[1]} : std::pair{rope.path[1], rope.path[0]};
    if (tie.body != body || guide.body == body) return false;
    const Vec2 pivot = described_position(scene, guide);
    const Vec2 arm = described_position(scene, tie) - pivot;
    const double size =
        rope.length.value_or(distance(described_position(before, tie), described_position(before, guide)));
    if (std::abs(length(arm) - size) > 1.5 * snap.reach() && !(rope.length && (rope.rigid || length(arm) > size)))
        return false;
    shift_body(scene, body, wall_end({}, snapped(degrees(heading_of(arm)), snap.is_on ? 5 : 0.1), size) - arm);
    return true;
}

void keep_parallel(const Scene& before, const Scene& after, const Path& was, Path& is, Link link) {
    const Wall* const old_wall = wall_under(before, was[link.tie]);
    const Wall* const wall = wall_under(after, is[link.tie]);
    if (old_wall == nullptr || wall == nullptr || old_wall - before.walls.data() != wall - after.walls.data()) return;
    if (is[link.guide].body || is[link.guide] != was[link.guide]) return;
    const Vec2 old_along = normalize(old_wall->to - old_wall->from);
    const Segment old_span = span_along(before, was, link, old_along);
    if (std::abs(cross(old_along, old_span.to - old_span.from)) > exact) return;
    const auto end = dot(old_span.to - old_span.from, old_along) > 0 ? &Wall::to : &Wall::from;
    const Vec2 along = normalize(wall->to - wall->from);
    const double height = dot(span_along(after, is, link, along).from - wall->*end, perp(along));
    const Vec2 at = wall->*end + dot(old_span.to - old_wall->*end, old_along) * along + height * perp(along);
    if (distance(at, old_span.to) > exact) is[link.guide].at = at;
}

void keep_plumb(const Scene& before, Scene& after, const Path& was, const Path& is, Link link) {
    const Place& tie = is[link.tie];
    if ((is.size() == 2 && !is[link.guide].body) || tie != was[link.tie] || !hangs(after, is, link)) return;
    if (before.bodies[*tie.body].start != after.bodies[*tie.body].start || !way_to_plumb(before, was, link, exact, 0))
        return;
    const Vec2 shift = span_along(after, is, link, {0, 1}).to - span_along(before, was, link, {0, 1}).to;
    if (length(shift) > exact) free_start(after, tie)->position += shift;
}

}  // namespace

void align(Scene& scene, std::span<Place> path, const Snap& snap) {
    if (!snap.is_on) return;
    for (const Link link : ends_of(path)) make_parallel(scene, path, link, snap);
    for (std::size_t i = 1; i < path.size(); ++i) {
        for (const Link link : {Link{i - 1, i}, Link{i, i - 1}}) {
            if (path[link.tie].body || (path.size() > 2 && path[link.guide].rim == Rim::none)) continue;
            path[link.tie].at.x += way_to_plumb(scene, path, link, 1.5 * snap.reach(), 0).value_or(0);
        }
    }
    for (const Link link : ends_of(path)) {
        if (!hangs(scene, path, link) || is_tied(scene, *path[link.tie].body)) continue;
        const bool is_a_pendulum = path.size() == 2 && path[link.guide].rim == Rim::none;
        const auto aside = way_to_plumb(scene, path, link, snap.reach(), is_a_pendulum ? 0 : nearly_plumb);
        if (aside) shift_body(scene, *path[link.tie].body, {*aside, 0});
    }
}

bool keep_to_rope(const Scene& before, Scene& scene, std::size_t body, const Snap& snap) {
    for (const Rope& rope : before.ropes) {
        if (swing_on(before, scene, rope, body, snap)) return true;
    }
    for (const Path& path : paths_of(scene)) {
        for (const Link link : ends_of(path)) {
            if (path[link.tie].body != body || !hangs(scene, path, link)) continue;
            const auto aside = way_to_plumb(scene, path, link, 1.5 * snap.reach(), 0);
            if (!aside) continue;
            shift_body(scene, body, {*aside, 0});
            return true;
        }
    }
    return false;
}

void keep_aligned(const Scene& before, Scene& after) {
    if (before.bodies.size() != after.bodies.size() || before.walls.size() != after.walls.size() ||
        before.ropes.size() != after.ropes.size() || before.springs.size() != after.springs.size())
        return;
    const std::vector<Path> was = paths_of(before);
    std::vector<Path> is = paths_of(after);
    for (std::size_t i = 0; i < is.size(); ++i) {
        if (!std::ranges::equal(was[i], is[i], {}, &Place::body, &Place::body)) continue;
        for (const Link link : ends_of(is[i])) keep_parallel(before, after, was[i], is[i], link);
        for (const Link link : ends_of(is[i])) keep_plumb(before, after, was[i], is[i], link);
        if (i < after.ropes.size()) {
            after.ropes[i].path = is[i];
        } else {
            Spring& spring = after.springs[i - after.ropes.size()];
            spring.from = is[i][0];
            spring.to = is[i][1];
        }
    }
}

}  // namespace linelab
