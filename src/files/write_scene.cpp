#include <optional>

#include "document/document.hpp"
#include "files/body_names.hpp"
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

void put(Node& table, std::string_view key, const Expression& formula) {
    const bool is_plain = formula.is_constant() && formula == Expression(formula.value());
    table.add(key, is_plain ? node_of(formula.value()) : node_of(formula.text()));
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

void put_surface(Node& table, const Surface& surface) {
    put(table, "friction", surface.friction);
    put_unless(surface.friction, table, "static_friction", surface.static_friction);
    put(table, "restitution", surface.restitution);
}

void put_surface(Node& table, const OwnSurface& surface) {
    put(table, "friction", surface.friction);
    put(table, "static_friction", surface.static_friction);
    put(table, "restitution", surface.restitution);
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
    put_surface(table, wall.surface);
    return table;
}

Node piece_table(const TrackPiece& piece) {
    Node table;
    put_unless({}, table, "length", piece.length);
    put_unless({}, table, "radius", piece.radius);
    put_unless({}, table, "turn", piece.turn_deg);
    put_surface(table, piece.surface);
    return table;
}

Node track_table(const Track& track) {
    Node table;
    put(table, "from", track.from);
    put(table, "heading", track.heading_deg);
    put_surface(table, track.surface);
    table.add("pieces", list_node(track.pieces, piece_table));
    return table;
}

void put_shape(Node& table, const Shape& shape) {
    if (const auto* box = std::get_if<Box>(&shape)) {
        put(table, "shape", "box");
        put(table, "size", box->size);
    } else if (const auto* round = std::get_if<Round>(&shape)) {
        put(table, "shape", shape_names[static_cast<std::size_t>(round->kind)]);
        put(table, "radius", round->radius);
    } else if (const auto* polygon = std::get_if<Polygon>(&shape)) {
        put(table, "shape", "polygon");
        table.add("points", list_node(polygon->points));
    } else if (const auto* rod = std::get_if<Rod>(&shape)) {
        put(table, "shape", "rod");
        put(table, "length", rod->length);
    } else {
        put(table, "shape", "particle");
    }
}

void put_start(Node& table, const Body& body) {
    if (const auto* laid = std::get_if<OnWall>(&body.start)) {
        put(table, "on_wall", static_cast<double>(laid->wall + 1));
        put(table, "along", laid->along);
        put(table, "speed", laid->speed);
    } else if (const auto* on_track = std::get_if<OnTrack>(&body.start)) {
        put(table, "on_track", static_cast<double>(on_track->track + 1));
        put(table, "along", on_track->along);
        put(table, "speed", on_track->speed);
    } else {
        const auto& start = std::get<FreeStart>(body.start);
        put(table, "position", start.position);
        if (!std::holds_alternative<Particle>(body.shape)) put(table, "angle", start.angle_deg);
        put(table, "velocity", start.velocity);
    }
    if (can_start_rolling(body) ? !body.starts_rolling : body.spin != 0) put(table, "spin", body.spin);
}

Node body_table(const Body& body) {
    Node table;
    put_unless({}, table, "name", body.name);
    put_shape(table, body.shape);
    put(table, "mass", body.mass);
    put(table, "inertia", body.inertia);
    put_start(table, body);
    put_unless(1, table, "lane", body.lane);
    put_unless({}, table, "force", body.force);
    put_unless({}, table, "drag", body.drag);
    put_unless({}, table, "quadratic_drag", body.quadratic_drag);
    put_surface(table, body.surface);
    return table;
}

Node place_node(const Place& place, const Scene& scene) {
    if (!place.body) return node_of(place.at);
    Node table;
    table.add("body", reference_to(scene.bodies, *place.body));
    put_unless({}, table, "at", place.at);
    if (place.rim != Rim::none) put(table, "rim", rim_names[static_cast<std::size_t>(place.rim) - 1]);
    return table;
}

Node contact_table(const BodyContact& contact, const Scene& scene) {
    Node table;
    table.add("between", list_node(std::array{contact.first, contact.second},
                                   [&](std::size_t body) { return reference_to(scene.bodies, body); }));
    put_surface(table, contact.surface);
    if (contact.sticks) table.add("sticks", boolean_node(true));
    return table;
}

Node spring_table(const Spring& spring, const Scene& scene) {
    Node table;
    table.add("from", place_node(spring.from, scene));
    table.add("to", place_node(spring.to, scene));
    put(table, "stiffness", spring.stiffness);
    put(table, "length", spring.length);
    put_unless({}, table, "damping", spring.damping);
    if (spring.acts != Acts::both) put(table, "acts", acts_names[static_cast<std::size_t>(spring.acts)]);
    return table;
}

Node rope_table(const Rope& rope, const Scene& scene) {
    Node table;
    table.add("path", list_node(rope.path, [&](const Place& place) { return place_node(place, scene); }));
    put(table, "length", rope.length);
    if (rope.rigid) table.add("rigid", boolean_node(true));
    put_unless({}, table, "restitution", rope.restitution);
    return table;
}

Node hinge_table(const Hinge& hinge, const Scene& scene) {
    Node table;
    put(table, "at", hinge.at);
    table.add("body", reference_to(scene.bodies, hinge.body));
    if (hinge.other) table.add("other", reference_to(scene.bodies, *hinge.other));
    return table;
}

Node force_table(const AppliedForce& force, const Scene& scene) {
    Node table;
    table.add("body", reference_to(scene.bodies, force.body));
    put(table, "size", force.size);
    put(table, "angle", force.angle_deg);
    put(table, "x", force.x);
    put(table, "y", force.y);
    put(table, "torque", force.torque);
    put_unless({}, table, "at", force.at);
    if (force.turns) table.add("turns", boolean_node(true));
    put_unless({}, table, "from", force.from);
    put(table, "until", force.until);
    return table;
}

}  // namespace

Node scene_table(const Scene& scene) {
    Node table;
    const auto in_scene = [&](auto convert) {
        return [&scene, convert](const auto& part) { return convert(part, scene); };
    };
    put(table, "gravity", scene.gravity);
    put(table, "duration", scene.duration);
    put_each(table, "wall", scene.walls, wall_table);
    put_each(table, "track", scene.tracks, track_table);
    put_each(table, "body", scene.bodies, body_table);
    put_each(table, "contact", scene.contacts, in_scene(contact_table));
    put_each(table, "spring", scene.springs, in_scene(spring_table));
    put_each(table, "rope", scene.ropes, in_scene(rope_table));
    put_each(table, "hinge", scene.hinges, in_scene(hinge_table));
    put_each(table, "force", scene.forces, in_scene(force_table));
    return table;
}

}  // namespace linelab
