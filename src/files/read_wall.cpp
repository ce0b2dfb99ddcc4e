#include "files/read_parts.hpp"
#include "files/wall_end.hpp"
#include "text/message.hpp"

namespace linelab {
namespace {

std::optional<Vec2> read_far_end(Fields& fields, std::optional<Vec2> from) {
    if (fields.has("to") || !(fields.has("angle") || fields.has("length"))) {
        fields.require("to");
        fields.refuse({"angle", "length"}, "{key} cannot go with \"to\"; give either to, or angle and length");
        return fields.point("to");
    }
    fields.require("angle");
    fields.require("length");
    const auto angle = fields.number("angle");
    const auto length = fields.number("length");
    if (!from || !angle || !length) return {};
    const Vec2 to = wall_end(*from, *angle, *length);
    if (limits::coordinate.allows(to)) return to;
    fields.fault("length", fmt::format("it would end at ({x:g}, {y:g}), but coordinates must be {range}", "x"_a = to.x,
                                       "y"_a = to.y, "range"_a = limits::coordinate.text()));
    return {};
}

}  // namespace

OwnSurface read_surface(Fields& fields) {
    const OwnSurface surface{fields.number("friction"), fields.number("static_friction"), fields.number("restitution")};
    if (surface.friction && surface.static_friction && *surface.static_friction < *surface.friction) {
        fields.fault("static_friction",
                     fmt::format("static_friction ({static}) cannot be below friction ({kinetic})",
                                 "static"_a = *surface.static_friction, "kinetic"_a = *surface.friction));
    }
    return surface;
}

bool refuse_low_static_friction(Fields& fields, const OwnSurface& own, const Surface& other, std::string_view title) {
    if (!own.static_friction || fields.has("friction") || *own.static_friction >= other.friction) return false;
    fields.fault(
        "static_friction",
        fmt::format(
            "static_friction ({static}) cannot be below the friction of {other} ({kinetic}); give a friction here too",
            "static"_a = *own.static_friction, "other"_a = title, "kinetic"_a = other.friction));
    return true;
}

Wall read_wall(Fields& fields) {
    const Surface surface = surface_between(read_surface(fields), {});
    fields.require("from");
    const auto from = fields.point("from");
    const auto to = read_far_end(fields, from);
    if (!from || !to) return {.surface = surface};
    if (distance(*from, *to) < limits::wall_length.min) {
        fields.fault("to", "it has no length, since both of its ends are at the same point");
        return {.surface = surface};
    }
    return {*from, *to, surface};
}

}  // namespace linelab
