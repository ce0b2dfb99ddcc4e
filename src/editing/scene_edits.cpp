#include "editing/scene_edits.hpp"

#include <algorithm>
#include <array>
#include <tuple>

#include "document/document.hpp"
#include "document/limits.hpp"
#include "files/keys.hpp"
#include "physics/scene/placement.hpp"
#include "physics/scene/track.hpp"
#include "text/message.hpp"

namespace linelab {
namespace {

constexpr Surface first_surface{0.3, 0.3, 0.2};

bool is_allowed(Vec2 point) {
    return limits::coordinate.allows(point);
}

bool is_allowed(Segment wall) {
    return is_allowed(wall.from) && is_allowed(wall.to) && limits::wall_length.allows(distance(wall.from, wall.to));
}

bool is_allowed(const Place& place) {
    return is_allowed(place.at);
}

/// A body's own µs must not be below a µk that it takes from a wall or a track.
bool holds_on_every_wall(const Scene& scene, const OwnSurface& own) {
    if (own.friction || !own.static_friction) return true;
    const auto holds = [&](const auto& part) { return part.surface.friction <= *own.static_friction; };
    return std::ranges::all_of(scene.walls, holds) && std::ranges::all_of(scene.tracks, [&](const Track& track) {
               return std::ranges::all_of(edges_of(track), holds);
           });
}

bool is_allowed(const Scene& scene, const Body& body) {
    if (!limits::force.allows(body.force) || !holds_on_every_wall(scene, body.surface)) return false;
    if (const auto* free = std::get_if<FreeStart>(&body.start)) {
        return is_allowed(free->position) && limits::angle.allows(free->angle_deg) &&
               limits::speed.allows(length(free->velocity));
    }
    const Limit on_it{-allowed_overlap, length_under(scene, body) + allowed_overlap, "m"};
    return on_it.allows(along_of(body)) && limits::speed.allows(speed_of(body));
}

double distance_to(const Wall& wall, Vec2 point) {
    return distance(closest_point(wall.segment(), point), point);
}

std::string_view word_for(const Shape& shape) {
    if (const auto* round = std::get_if<Round>(&shape)) return shape_names[static_cast<std::size_t>(round->kind)];
    if (std::holds_alternative<Particle>(shape)) return "block";
    return std::holds_alternative<Box>(shape) ? "box" : std::holds_alternative<Rod>(shape) ? "rod" : "polygon";
}

template <typename Laid, typename Support>
void remove_support(Scene& scene, std::vector<Support>& supports, std::size_t Laid::* under, std::size_t index) {
    for (Body& body : scene.bodies) {
        auto* laid = std::get_if<Laid>(&body.start);
        if (laid == nullptr || laid->*under < index) continue;
        laid->*under == index ? set_free(scene, body) : void(--(laid->*under));
    }
    supports.erase(supports.begin() + static_cast<std::ptrdiff_t>(index));
}

/// A body is placed by its centroid, which moves with the outline.
bool reshape(Body& body, std::vector<Vec2> points) {
    if (polygon_fault(points) ||
        !std::ranges::all_of(points, [](Vec2 point) { return limits::polygon_point.allows(point); })) {
        return false;
    }
    std::vector<Vec2>& old = std::get<Polygon>(body.shape).points;
    if (auto* free = std::get_if<FreeStart>(&body.start)) {
        const Vec2 position = free->position + rotated(centroid(points) - centroid(old), radians(free->angle_deg));
        if (!is_allowed(position)) return false;
        free->position = position;
    }
    old = std::move(points);
    return true;
}

}  // namespace

Result<> check_counts(const Scene& scene) {
    std::size_t places = 0;
    for (const Rope& rope : scene.ropes) places = std::max(places, rope.path.size());
    const std::array<std::tuple<std::size_t, std::size_t, const char*>, 7> counts{
        {{scene.bodies.size(), limits::bodies, "A scene holds up to {most} bodies."},
         {edge_count(scene), limits::walls, "A scene holds up to {most} walls and pieces of track."},
         {scene.springs.size(), limits::attachments, "A scene holds up to {most} springs."},
         {scene.ropes.size(), limits::attachments, "A scene holds up to {most} ropes."},
         {scene.hinges.size(), limits::attachments, "A scene holds up to {most} hinges."},
         {scene.forces.size(), limits::attachments, "A scene holds up to {most} forces."},
         {places, limits::rope_places, "A rope has up to {most} ends and pulleys."}}};
    for (const auto& [count, most, words] : counts) {
        if (count > most) return failure(fmt::format(fmt::runtime(words), "most"_a = most));
    }
    return {};
}

bool is_sound(const Track& track) {
    const auto can_be_saved = [&](const TrackPiece& piece) {
        const OwnSurface& own = piece.surface;
        if (!own.friction && own.static_friction && *own.static_friction < track.surface.friction) return false;
        if (piece.radius == 0) return limits::wall_length.allows(piece.length);
        return limits::track_radius.allows(piece.radius) && limits::turn.allows(piece.turn_deg) &&
               piece.radius * radians(std::abs(piece.turn_deg)) >= limits::wall_length.min;
    };
    return !track.pieces.empty() && std::ranges::all_of(track.pieces, can_be_saved) &&
           std::ranges::all_of(outline_of(track, radians(15.0)), [](Vec2 point) { return is_allowed(point); });
}

bool is_within_limits(const Scene& scene) {
    const auto holds_spring = [](const Spring& spring) {
        return is_allowed(spring.from) && is_allowed(spring.to) &&
               limits::spring_length.allows(spring.length.value_or(0));
    };
    const auto holds_rope = [](const Rope& rope) {
        return std::ranges::all_of(rope.path, [](const Place& place) { return is_allowed(place); }) &&
               limits::rope_length.allows(rope.length.value_or(1));
    };
    const auto holds_force = [](const AppliedForce& force) {
        return is_allowed(force.at) &&
               (!force.size || !force.size->is_constant() || limits::applied_force.allows(force.size->value()));
    };
    return check_counts(scene) &&
           std::ranges::all_of(scene.walls, [](const Wall& wall) { return is_allowed(wall.segment()); }) &&
           std::ranges::all_of(scene.hinges, [](const Hinge& hinge) { return is_allowed(hinge.at); }) &&
           std::ranges::all_of(scene.springs, holds_spring) && std::ranges::all_of(scene.ropes, holds_rope) &&
           std::ranges::all_of(scene.forces, holds_force) &&
           std::ranges::all_of(scene.bodies, [&](const Body& body) { return is_allowed(scene, body); });
}

Surface surface_for_new(const Scene& scene) {
    return scene.walls.empty() ? first_surface : scene.walls.back().surface;
}

bool add_wall(Scene& scene, Segment place) {
    if (edge_count(scene) >= limits::walls || !is_allowed(place)) return false;
    scene.walls.push_back({place.from, place.to, surface_for_new(scene)});
    return true;
}

bool move_wall(Scene& scene, std::size_t wall, Segment place) {
    if (!is_allowed(place)) return false;
    Wall& moved = scene.walls.at(wall);
    const double span = distance(place.from, place.to);
    const double growth = place.to == moved.to ? span - distance(moved.from, moved.to) : 0;
    for (Body& body : scene.bodies) {
        auto* laid = std::get_if<OnWall>(&body.start);
        if (laid != nullptr && laid->wall == wall) laid->along = std::clamp(laid->along + growth, 0.0, span);
    }
    moved = {place.from, place.to, moved.surface};
    return true;
}

std::optional<std::size_t> nearest_wall(const Scene& scene, Vec2 point, double within) {
    std::optional<std::size_t> nearest;
    for (std::size_t i = 0; i < scene.walls.size(); ++i) {
        const double away = distance_to(scene.walls[i], point);
        if (away >= within) continue;
        within = away;
        nearest = i;
    }
    return nearest;
}

void remove_wall(Scene& scene, std::size_t wall) {
    remove_support(scene, scene.walls, &OnWall::wall, wall);
}

void remove_track(Scene& scene, std::size_t track) {
    remove_support(scene, scene.tracks, &OnTrack::track, track);
}

std::string unused_name(const Scene& scene, std::string name) {
    const std::size_t digits = name.find_last_not_of("0123456789");
    const std::string stem = digits != std::string::npos && name[digits] == ' ' ? name.substr(0, digits) : name;
    for (int number = 2; !name.empty() && std::ranges::count(scene.bodies, name, &Body::name) > 0; ++number)
        name = fmt::format("{} {}", stem, number);
    return name;
}

void add_body(Scene& scene, const Shape& shape, Vec2 position) {
    // A lane of its own means nothing to a body that is alone.
    if (scene.bodies.size() == 1 && scene.bodies[0].lane == own_lane) scene.bodies[0].lane = 1;
    const auto meeting = std::ranges::find_if(scene.bodies, [](const Body& body) { return body.lane != own_lane; });
    const int lane = meeting != scene.bodies.end() ? meeting->lane : scene.bodies.empty() ? 1 : own_lane;
    scene.bodies.push_back({.name = unused_name(scene, std::string(word_for(shape))),
                            .shape = shape,
                            .start = FreeStart{position},
                            .lane = lane});
}

bool move_corner(Body& body, std::size_t corner, Vec2 to) {
    std::vector<Vec2> points = std::get<Polygon>(body.shape).points;
    const Vec2 point = centroid(points) + to;
    points.at(corner) = {tidy(point.x), tidy(point.y)};
    return reshape(body, std::move(points));
}

bool add_corner(Body& body) {
    std::vector<Vec2> points = std::get<Polygon>(body.shape).points;
    const std::size_t side = longest_side(points);
    points.insert(points.begin() + static_cast<std::ptrdiff_t>(side + 1), point_at(sides_of(points)[side], 0.5));
    return reshape(body, std::move(points));
}

bool remove_corner(Body& body) {
    const std::vector<Vec2>& points = std::get<Polygon>(body.shape).points;
    std::optional<std::vector<Vec2>> best;
    const auto change = [&](const std::vector<Vec2>& fewer) {
        return std::abs(signed_area(fewer) - signed_area(points));
    };
    for (std::ptrdiff_t i = 0; i < std::ssize(points); ++i) {
        std::vector<Vec2> fewer = points;
        fewer.erase(fewer.begin() + i);
        if (!polygon_fault(fewer) && (!best || change(fewer) < change(*best))) best = std::move(fewer);
    }
    return best && reshape(body, std::move(*best));
}

}  // namespace linelab
