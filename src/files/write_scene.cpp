#include <optional>

#include "files/keys.hpp"
#include "files/wall_end.hpp"
#include "files/write_parts.hpp"
#include "geometry/angle.hpp"

namespace linelab {
namespace {

template <typename T>
void put(Node& table, std::string_view key, const T& value) {
    table.add(key, node_of(value));
}

template <typename T>
void put(Node& table, std::string_view key, const std::optional<T>& value) {
    if (value) put(table, key, *value);
}

template <typename T>
void put_unless(const T& usual, Node& table, std::string_view key, const T& value) {
    if (value != usual) put(table, key, value);
}

template <typename Part, typename Convert>
void put_each(Node& table, std::string_view key, const std::vector<Part>& parts, Convert convert) {
    if (!parts.empty()) table.add(key, list_node(parts, convert));
}

/// A wall that was given by a round angle and length is written that way again, in place of 17 digits.
void put_far_end(Node& table, const Wall& wall) {
    const auto rounded = [](double value) { return std::round(value * 1e4) / 1e4; };
    const Vec2 span = wall.to - wall.from;
    const double angle = rounded(degrees(heading_of(span)));
    const double size = rounded(length(span));
    if (Vec2{rounded(wall.to.x), rounded(wall.to.y)} != wall.to && wall_end(wall.from, angle, size) == wall.to) {
        put(table, "angle", angle);
        put(table, "length", size);
    } else {
        put(table, "to", wall.to);
    }
}

Node wall_table(const Wall& wall) {
    Node table;
    put(table, "from", wall.from);
    put_far_end(table, wall);
    put(table, "friction", wall.surface.friction);
    put_unless(wall.surface.friction, table, "static_friction", wall.surface.static_friction);
    put(table, "restitution", wall.surface.restitution);
    return table;
}

void put_shape(Node& table, const Shape& shape) {
    if (const auto* box = std::get_if<Box>(&shape)) {
        put(table, "shape", "box");
        put(table, "size", box->size);
    } else if (const auto* round = std::get_if<Round>(&shape)) {
        put(table, "shape", shape_names[static_cast<std::size_t>(round->kind)]);
        put(table, "radius", round->radius);
    } else {
        put(table, "shape", "polygon");
        table.add("points", list_node(std::get<Polygon>(shape).points));
    }
}

void put_start(Node& table, const Body& body) {
    if (const auto* laid = std::get_if<OnWall>(&body.start)) {
        put(table, "on_wall", static_cast<double>(laid->wall + 1));
        put(table, "along", laid->along);
        put(table, "speed", laid->speed);
    } else {
        const auto& start = std::get<FreeStart>(body.start);
        put(table, "position", start.position);
        put(table, "angle", start.angle_deg);
        put(table, "velocity", start.velocity);
    }
}

void put_surface(Node& table, const OwnSurface& surface) {
    put(table, "friction", surface.friction);
    put(table, "static_friction", surface.static_friction);
    put(table, "restitution", surface.restitution);
}

Node body_table(const Body& body) {
    Node table;
    put_unless({}, table, "name", body.name);
    put_shape(table, body.shape);
    put(table, "mass", body.mass);
    put_start(table, body);
    put_unless({}, table, "spin", body.spin);
    put_unless({}, table, "force", body.force);
    put_surface(table, body.surface);
    return table;
}

}  // namespace

Node scene_table(const Scene& scene) {
    Node table;
    put(table, "gravity", scene.gravity);
    put(table, "duration", scene.duration);
    put_each(table, "wall", scene.walls, wall_table);
    put_each(table, "body", scene.bodies, body_table);
    return table;
}

}  // namespace linelab
