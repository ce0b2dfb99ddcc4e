// What is made of a draft's marks.
#include <algorithm>

#include "document/limits.hpp"
#include "editing/building/aligning.hpp"
#include "editing/building/draft.hpp"
#include "editing/building/picking.hpp"
#include "editing/edited_run.hpp"
#include "editing/scene_edits.hpp"
#include "geometry/angle.hpp"
#include "physics/scene/placement.hpp"
#include "physics/scene/rigging.hpp"
#include "text/message.hpp"

namespace linelab {
namespace {

using Marks = std::span<const Mark>;
using Built = Result<Part>;

Part last_of(const Scene& scene, SourceKind kind) {
    return {kind, count_of(scene, kind) - 1};
}

/// Half the height of a box that is made with one click.
double usual_size(const Snap& snap) {
    return std::clamp(snapped(18 * snap.unit, round_step(4 * snap.unit)), limits::size.min, limits::size.max / 5);
}

Built add_shape(Scene& scene, const Shape& shape, Vec2 position, std::initializer_list<double> sizes) {
    if (!std::ranges::all_of(sizes, [](double size) { return limits::size.allows(size); }))
        return failure(fmt::format("A body's size must be {range}.", "range"_a = limits::size.text()));
    add_body(scene, shape, position);
    return last_of(scene, SourceKind::body);
}

Built add_round(Scene& scene, Marks marks, const Snap& snap) {
    const double radius =
        marks.size() > 1 ? snapped(distance(marks[0].point, marks[1].point), 1e-9) : 1.5 * usual_size(snap);
    return add_shape(scene, Round{.radius = snapped(radius, 1e-9)}, marks[0].point, {radius});
}

Built add_box(Scene& scene, Marks marks, const Snap& snap) {
    if (marks.size() == 1) return add_shape(scene, Box{usual_size(snap) * Vec2{3, 2}}, marks[0].point, {});
    const Vec2 size = glm::round(abs(marks[1].point - marks[0].point) * 1e9) / 1e9;
    return add_shape(scene, Box{size}, (marks[0].point + marks[1].point) / 2.0, {size.x, size.y});
}

Built add_rod(Scene& scene, Segment place) {
    if (place.to.x < place.from.x) std::swap(place.from, place.to);
    const double size = snapped(distance(place.from, place.to), 1e-9);
    return add_shape(scene, Rod{size}, point_at(place, 0.5), {size}).map([&](Part rod) {
        std::get<FreeStart>(scene.bodies.back().start).angle_deg =
            snapped(degrees(heading_of(place.to - place.from)), 1e-9);
        return rod;
    });
}

Built add_polygon(Scene& scene, Marks marks) {
    std::vector<Vec2> points(marks.size());
    std::ranges::transform(marks, points.begin(), &Mark::point);
    if (points.size() > 1 && points.back() == points.front()) points.pop_back();
    if (const auto fault = polygon_fault(points))
        return failure(fmt::format("That is no body: {cause}.", "cause"_a = *fault));
    return add_shape(scene, Polygon{points}, centroid(points), {});
}

/// It turns the way that its neighbours bend it. At an end, it leaves on the side that was clicked.
Rim winding_at(Marks marks, std::size_t i) {
    const Vec2 centre = marks[i].point;
    const Vec2 in = i > 0 ? centre - marks[i - 1].point : marks[1].point - centre;
    const double bend = i > 0 && i + 1 < marks.size() ? cross(in, marks[i + 1].point - centre) : 0;
    return (bend != 0 ? bend : cross(in, centre - marks[i].pointer)) > 0 ? Rim::counterclockwise : Rim::clockwise;
}

Result<std::vector<Place>> path_through(Scene& scene, Marks marks, const Snap& snap) {
    const auto is_on_the_first = [&](const Mark& mark) { return mark.place.body == marks[0].place.body; };
    if (std::ranges::all_of(marks, is_on_the_first))
        return failure("Tie it from a body to another body, or to a fixed point.");
    std::vector<Place> path(marks.size());
    for (std::size_t i = 0; i < marks.size(); ++i) {
        path[i] = marks[i].place;
        if (path[i].rim != Rim::none) path[i].rim = winding_at(marks, i);
    }
    align(scene, path, snap);
    return path;
}

/// A period of about 1.4 s. Its length is written down, so that moving a body stretches it.
Part add_spring(Scene& scene, std::span<const Place> ends) {
    const double mass = scene.bodies[ends[1].body ? *ends[1].body : ends[0].body.value()].mass;
    Spring spring{ends[0], ends[1], round_step(15 * mass)};
    spring.length = snapped(natural_length(spring, start_states(scene)), 1e-12);
    scene.springs.push_back(spring);
    return last_of(scene, SourceKind::spring);
}

/// Another wheel on the same axle. A pin through both makes them turn as one.
Built add_step(Scene& scene, std::size_t wheel, Marks marks, const Snap& snap) {
    const Vec2 centre = described_state(scene, scene.bodies[wheel]).position;
    return add_round(scene, marks, snap).map([&](Part step) {
        Body& body = scene.bodies.back();
        body.name = unused_name(scene, "step");
        body.start = FreeStart{centre};
        // One of the same size could not be seen.
        if (marks.size() == 1)
            body.shape = Round{.radius = std::max(limits::size.min, reach_of(scene.bodies[wheel].shape) / 2)};
        body.spin = scene.bodies[wheel].spin;
        // It must not rub on the other steps.
        body.lane = own_lane;
        const double radius = std::min(reach_of(body.shape), reach_of(scene.bodies[wheel].shape));
        scene.hinges.push_back({centre, step.index});
        scene.hinges.push_back({centre - Vec2{0, radius / 2}, step.index, wheel});
        return step;
    });
}

/// On a rope, a point that it slides through. On a wheel's axle, a step. Anywhere else, a wheel that has mass.
Built add_pulley(Scene& scene, Marks marks, const Snap& snap) {
    const std::vector<State> start = start_states(scene);
    for (std::size_t i = 0; i < start.size(); ++i) {
        if (is_wheel(scene, i) && distance(start[i].position, marks[0].pointer) < 8 * snap.unit)
            return add_step(scene, i, marks, snap);
    }
    const auto part = part_at(scene, start, marks[0].pointer, snap.unit);
    if (!part || part->kind != SourceKind::rope) {
        return add_round(scene, marks, snap).map([&](Part wheel) {
            scene.bodies.back().name = unused_name(scene, "pulley");
            scene.hinges.push_back({marks[0].point, wheel.index});
            return wheel;
        });
    }
    Rope& rope = scene.ropes[part->index];
    const std::vector<Segment> spans = spans_of(scene, rope, start);
    const auto span = std::ranges::min_element(
        spans, {}, [&](Segment one) { return distance(closest_point(one, marks[0].pointer), marks[0].pointer); });
    const Vec2 point =
        marks.size() > 1 ? snapped_point(scene, marks[1].pointer, snap) : closest_point(*span, marks[0].pointer);
    rope.path.insert(rope.path.begin() + (span - spans.begin() + 1), Place{.at = point});
    rope.length.reset();
    rope.rigid = false;
    return *part;
}

Built add_hinge(Scene& scene, const Mark& mark, const Snap& snap) {
    const std::vector<std::size_t> bodies = bodies_at(scene, start_states(scene), mark.pointer, snap.unit);
    if (bodies.empty()) return failure("Click on the body that is to be hinged, or where two bodies meet.");
    scene.hinges.push_back({mark.point, bodies[0], bodies.size() > 1 ? std::optional(bodies[1]) : std::nullopt});
    return last_of(scene, SourceKind::hinge);
}

Built add_force(Scene& scene, const PartDraft& draft, const Snap& snap) {
    const Place& place = draft.marks[0].place;
    if (!place.body) return failure("A force starts on the body that it pushes.");
    const std::vector<Measure> measures = measures_of(scene, draft, snap);
    if (!limits::applied_force.allows(measures[0].value)) return failure("That force is too large.");
    scene.forces.push_back(
        {.body = *place.body, .size = measures[0].value, .angle_deg = measures[1].value, .at = place.at});
    return last_of(scene, SourceKind::force);
}

Built add_stamped(Scene& scene, const PartDraft& draft, const Snap& snap) {
    const Marks marks = draft.marks;
    if (draft.tool == Tool::hinge) return add_hinge(scene, marks.back(), snap);
    if (draft.tool == Tool::pulley) return add_pulley(scene, marks, snap);
    const Built body = draft.tool == Tool::box    ? add_box(scene, marks, snap)
                       : draft.tool == Tool::ball ? add_round(scene, marks, snap)
                                                  : add_shape(scene, Particle{}, marks.back().point, {});
    return body.map([&](Part part) {
        settle(scene, part.index, snap);
        scene.bodies.back().starts_rolling = can_start_rolling(scene.bodies.back());
        return part;
    });
}

Built add_part(Scene& scene, const PartDraft& draft, const Snap& snap) {
    const Marks marks = draft.marks;
    if (is_stamped(draft.tool)) return add_stamped(scene, draft, snap);
    if (draft.tool == Tool::polygon) return add_polygon(scene, marks);
    if (draft.tool == Tool::rod) return add_rod(scene, {marks[0].point, marks[1].point});
    if (draft.tool == Tool::force) return add_force(scene, draft, snap);
    if (draft.tool == Tool::wall) {
        scene.walls.push_back({marks[marks.size() - 2].point, marks.back().point, surface_for_new(scene)});
        return last_of(scene, SourceKind::wall);
    }
    if (draft.tool == Tool::track) {
        scene.tracks.push_back(track_of(marks));
        if (scene.tracks.size() > 1) scene.tracks.back().surface = scene.tracks.front().surface;
        return last_of(scene, SourceKind::track);
    }
    return path_through(scene, marks, snap).map([&](const std::vector<Place>& path) {
        if (draft.tool == Tool::spring) return add_spring(scene, path);
        scene.ropes.push_back({path});
        return last_of(scene, SourceKind::rope);
    });
}

Result<> add_gate(Document& document, Segment gate, std::size_t watched) {
    if (watched >= document.scene.bodies.size()) return failure("A gate times a body, and there is none yet.");
    if (document.readings.size() >= limits::readings)
        return failure(fmt::format("A scene holds up to {most} readings and gates.", "most"_a = limits::readings));
    if (!limits::wall_length.allows(distance(gate.from, gate.to))) return failure("A gate needs two different ends.");
    document.readings.push_back({.body = watched, .when = Passing{gate}});
    return {};
}

}  // namespace

Result<std::optional<Part>> build(Document& document, const PartDraft& draft, const Snap& snap, std::size_t watched) {
    const Marks marks = draft.marks;
    if (marks.size() < (is_stamped(draft.tool) ? 1 : 2)) return failure("It needs another point.");
    if (!std::ranges::all_of(marks, [](const Mark& mark) { return limits::coordinate.allows(mark.point); }))
        return failure("A part must stay within 10 km of the origin.");
    if (draft.tool == Tool::gate)
        return add_gate(document, {marks[0].point, marks[1].point}, watched).map([] { return std::optional<Part>{}; });
    Scene scene = document.scene;
    const Built part = add_part(scene, draft, snap);
    if (!part) return failure(part.error());
    if (const Result<> room = check_counts(scene); !room) return failure(room.error());
    if (const Result<> ready = make_ready(document.scene, scene); !ready)
        return failure(fmt::format("That cannot be added, since then {cause}.", "cause"_a = ready.error().message));
    document.scene = std::move(scene);
    return *part;
}

}  // namespace linelab
