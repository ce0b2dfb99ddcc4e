#include <algorithm>

#include "files/read_parts.hpp"
#include "physics/placement.hpp"
#include "text/message.hpp"
#include "text/text.hpp"

namespace linelab {
namespace {

using Start = decltype(Body::start);

std::optional<Shape> read_polygon(Fields& fields) {
    auto points = fields.points("points");
    if (!points) return {};
    // Many close an outline by repeating its first point.
    if (points->size() > 3 && points->front() == points->back()) points->pop_back();
    const auto fault = polygon_fault(*points);
    if (!fault) return Polygon{std::move(*points)};
    fields.fault("points", *fault);
    return {};
}

std::optional<Shape> read_shape(Fields& fields) {
    fields.require("shape");
    const auto typed = fields.text("shape");
    if (!typed) return {};
    const std::string name = lower_case(trimmed(*typed));
    const auto* const known = std::ranges::find(shape_names, name);
    if (known == std::end(shape_names)) {
        fields.fault("shape",
                     fmt::format("unknown shape \"{shape}\"; the shapes are box, polygon, disc, hoop, sphere and shell",
                                 "shape"_a = excerpt(*typed)));
        return {};
    }
    const std::string_view measure = name == "box" ? "size" : name == "polygon" ? "points" : "radius";
    fields.require(measure);
    for (const std::string_view other : {"size", "points", "radius"}) {
        if (other != measure)
            fields.refuse({other}, fmt::format("{{key}} is not for a {shape}, which takes {measure}", "shape"_a = name,
                                               "measure"_a = measure));
    }
    if (name == "polygon") return read_polygon(fields);
    if (name == "box") {
        const auto size = fields.point("size");
        return size ? std::optional<Shape>(Box{*size}) : std::nullopt;
    }
    const auto radius = fields.number("radius");
    const auto kind = static_cast<RoundKind>(known - std::begin(shape_names));
    return radius ? std::optional<Shape>(Round{kind, *radius}) : std::nullopt;
}

std::optional<Start> read_free_start(Fields& fields) {
    fields.refuse({"along"}, "{key} needs on_wall, to say along which wall");
    fields.refuse({"speed"},
                  "{key} goes with on_wall; a body with a position takes a velocity, like velocity = [3, 0]");
    fields.require("position");
    const auto position = fields.point("position");
    const auto angle = fields.number("angle");
    const Vec2 velocity = fields.point("velocity").value_or(Vec2{});
    if (!limits::speed.allows(length(velocity))) {
        fields.fault("velocity",
                     fmt::format("the velocity makes a speed of {speed:.7g} m/s, but the limit is {most} m/s",
                                 "speed"_a = length(velocity), "most"_a = limits::speed.max));
    }
    if (!position || (!angle && fields.has("angle"))) return {};
    return FreeStart{*position, angle.value_or(0), velocity};
}

std::optional<Start> read_start_on_wall(Fields& fields, std::span<const Wall> walls) {
    fields.refuse({"position", "angle", "velocity"},
                  "{key} cannot go with on_wall, which uses along and speed instead");
    fields.require("along");
    const auto number = fields.number("on_wall");
    const auto along = fields.number("along");
    const double speed = fields.number("speed").value_or(0);
    if (!number) return {};
    if (*number < 1 || *number > static_cast<double>(walls.size()) || *number != std::floor(*number)) {
        fields.fault("on_wall",
                     fmt::format("on_wall = {number}, but there is no such wall: walls count from 1, and the "
                                 "file has {count}",
                                 "number"_a = *number, "count"_a = walls.size()));
        return {};
    }
    const std::size_t index = static_cast<std::size_t>(*number) - 1;
    const double span = distance(walls[index].from, walls[index].to);
    if (!along || span == 0) return {};
    if (*along < -allowed_overlap || *along > span + allowed_overlap) {
        fields.fault("along", fmt::format("along = {along} is off wall {wall}, which is {length:g} m long",
                                          "along"_a = *along, "wall"_a = *number, "length"_a = span));
        return {};
    }
    return OnWall{index, *along, speed};
}

/// A body's own µs meets the walls' µk when it has none of its own.
void check_static_friction(Fields& fields, const OwnSurface& own, std::span<const Wall> walls) {
    if (!own.static_friction || fields.has("friction")) return;
    const auto rougher =
        std::ranges::find_if(walls, [&](const Wall& w) { return w.surface.friction > *own.static_friction; });
    if (rougher == walls.end()) return;
    fields.fault(
        "static_friction",
        fmt::format(
            "static_friction ({static}) cannot be below the friction of wall {wall} ({kinetic}); give the body a "
            "friction too",
            "static"_a = *own.static_friction, "wall"_a = rougher - walls.begin() + 1,
            "kinetic"_a = rougher->surface.friction));
}

void check_room(Fields& fields, const Body& body, const Scene& scene) {
    const bool faulty_wall = std::ranges::any_of(scene.walls, [](const Wall& wall) { return wall.from == wall.to; });
    if (faulty_wall || start_state(scene, body)) return;
    const Overlap overlap = deepest_overlap(scene.walls, body.shape, described_state(scene, body)).value_or(Overlap{});
    const char* message =
        overlap.depth > allowed_overlap
            ? "it overlaps wall {wall} by {depth:.5g} mm; move it clear (up to 1 mm is allowed)"
            : "it overlaps wall {wall} by {depth:.5g} mm, and other walls leave it no room to move clear";
    fields.fault(fields.has("along") ? "along" : "position",
                 fmt::format(fmt::runtime(message), "wall"_a = overlap.wall + 1, "depth"_a = overlap.depth * 1000));
}

}  // namespace

Body read_body(Fields& fields, const Scene& scene) {
    Body body;
    body.name = fields.text("name").value_or("");
    body.mass = fields.number("mass").value_or(body.mass);
    body.spin = fields.number("spin").value_or(body.spin);
    body.force = fields.point("force").value_or(body.force);
    body.surface = read_surface(fields);
    check_static_friction(fields, body.surface, scene.walls);
    auto shape = read_shape(fields);
    const auto start = fields.has("on_wall") ? read_start_on_wall(fields, scene.walls) : read_free_start(fields);
    if (shape && start) {
        body.shape = std::move(*shape);
        body.start = *start;
        check_room(fields, body, scene);
    }
    return body;
}

}  // namespace linelab
