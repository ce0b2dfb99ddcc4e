#include <algorithm>

#include "files/read_parts.hpp"
#include "geometry/angle.hpp"
#include "physics/scene/track.hpp"
#include "text/message.hpp"

namespace linelab {
namespace {

std::optional<TrackPiece> read_piece(Fields fields, const Surface& track) {
    const OwnSurface surface = read_surface(fields);
    refuse_low_static_friction(fields, surface, track, "the track");
    if (!fields.has("radius") && !fields.has("turn")) {
        if (!fields.has("length")) fields.fault("length", "it needs a length, or a radius and a turn");
        const auto length = fields.number("length");
        return length ? std::optional(TrackPiece{.length = *length, .surface = surface}) : std::nullopt;
    }
    fields.refuse({"length"}, "{key} is for a straight piece; a curve takes a radius and a turn");
    if (!fields.has("radius") || !fields.has("turn")) {
        fields.fault("turn", "a curve needs both a radius and a turn, like {radius = 1, turn = 90}");
    }
    const auto radius = fields.number("radius");
    const auto turn = fields.number("turn");
    if (!radius || !turn) return {};
    if (*radius * radians(std::abs(*turn)) < limits::wall_length.min) {
        fields.fault("turn", "it has no length, since it hardly turns; for a straight piece give a length");
        return {};
    }
    return TrackPiece{.radius = *radius, .turn_deg = *turn, .surface = surface};
}

/// Empty if one is faulty.
std::vector<TrackPiece> read_pieces(Fields& fields, const Surface& track, std::size_t room) {
    const std::span<const Node> tables = fields.tables("pieces");
    if (const Node* list = fields.node("pieces"); list != nullptr && list->is_list() && list->children.empty()) {
        fields.fault("pieces", "pieces is empty; a track needs at least one");
    }
    if (tables.size() > room) {
        fields.fault("pieces",
                     fmt::format("with these pieces the scene passes its limit of {most} walls and track pieces in all",
                                 "most"_a = limits::walls));
        return {};
    }
    std::vector<TrackPiece> pieces;
    for (std::size_t i = 0; i < tables.size(); ++i) {
        const std::string subject = fmt::format("piece {number}", "number"_a = i + 1);
        if (const auto piece = read_piece(fields.inner(tables[i], "pieces", subject), track)) pieces.push_back(*piece);
    }
    if (pieces.size() < tables.size()) pieces.clear();
    return pieces;
}

}  // namespace

Track read_track(Fields& fields, std::size_t room) {
    const Surface surface = surface_between(read_surface(fields), {});
    fields.require("from");
    fields.require("pieces");
    const auto from = fields.point("from");
    const auto heading = fields.number("heading");
    Track track{from.value_or(Vec2{}), heading.value_or(0), surface, read_pieces(fields, surface, room)};
    if (!from || (!heading && fields.has("heading"))) return {};
    const std::vector<Vec2> outline = outline_of(track, radians(15.0));
    const auto beyond = std::ranges::find_if(outline, [](Vec2 point) { return !limits::coordinate.allows(point); });
    if (beyond == outline.end()) return track;
    fields.fault("pieces", fmt::format("it would reach ({x:g}, {y:g}), but coordinates must be {range}",
                                       "x"_a = beyond->x, "y"_a = beyond->y, "range"_a = limits::coordinate.text()));
    return {};
}

}  // namespace linelab
