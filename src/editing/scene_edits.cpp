#include "editing/scene_edits.hpp"

#include <algorithm>

#include "document/document.hpp"
#include "document/limits.hpp"
#include "editing/attachments.hpp"
#include "files/keys.hpp"
#include "physics/scene/placement.hpp"

namespace linelab {
namespace {

constexpr Surface first_surface{0.3, 0.3, 0.2};

bool is_allowed(Vec2 point) {
    return limits::coordinate.allows(point);
}

bool is_allowed(Segment wall) {
    return is_allowed(wall.from) && is_allowed(wall.to) && limits::wall_length.allows(distance(wall.from, wall.to));
}

/// A body's own µs must not be below a µk that it takes from a wall.
bool holds_on_every_wall(const Scene& scene, const OwnSurface& own) {
    return own.friction || !own.static_friction || std::ranges::all_of(scene.walls, [&](const Wall& wall) {
               return wall.surface.friction <= *own.static_friction;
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

std::string unused_name(const Scene& scene, const Shape& shape) {
    std::string kind = std::holds_alternative<Box>(shape) ? "box" : "polygon";
    if (const auto* round = std::get_if<Round>(&shape)) kind = shape_names[static_cast<std::size_t>(round->kind)];
    std::string name = kind;
    for (int number = 2; std::ranges::count(scene.bodies, name, &Body::name) > 0; ++number) {
        name = kind + " " + std::to_string(number);
    }
    return name;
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

bool is_within_limits(const Scene& scene) {
    return std::ranges::all_of(scene.walls, [](const Wall& wall) { return is_allowed(wall.segment()); }) &&
           std::ranges::all_of(scene.hinges, [](const Hinge& hinge) { return is_allowed(hinge.at); }) &&
           std::ranges::all_of(scene.bodies, [&](const Body& body) { return is_allowed(scene, body); });
}

bool has_part(const Scene& scene, Part part) {
    return part.index < (part.kind == Part::Kind::body ? scene.bodies.size() : scene.walls.size());
}

std::optional<Part> next_part(const Scene& scene, std::optional<Part> part, bool forward) {
    const std::size_t bodies = scene.bodies.size();
    const std::size_t nothing = bodies + scene.walls.size();
    const std::size_t place = part ? part->index + (part->kind == Part::Kind::wall ? bodies : 0) : nothing;
    const std::size_t next = (place + (forward ? 1 : nothing)) % (nothing + 1);
    if (next == nothing) return std::nullopt;
    return next < bodies ? Part{Part::Kind::body, next} : Part{Part::Kind::wall, next - bodies};
}

void remove_part(Scene& scene, Part part) {
    if (part.kind == Part::Kind::body) return remove_body(scene, part.index);
    for (Body& body : scene.bodies) {
        auto* laid = std::get_if<OnWall>(&body.start);
        if (laid == nullptr || laid->wall < part.index) continue;
        if (laid->wall == part.index) {
            set_free(scene, body);
        } else {
            --laid->wall;
        }
    }
    scene.walls.erase(scene.walls.begin() + static_cast<std::ptrdiff_t>(part.index));
}

bool add_wall(Scene& scene, Segment place) {
    if (edge_count(scene) >= limits::walls || !is_allowed(place)) return false;
    scene.walls.push_back({place.from, place.to, scene.walls.empty() ? first_surface : scene.walls.back().surface});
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

std::optional<Vec2> nearest_wall_end(const Scene& scene, Vec2 point, double within, std::optional<std::size_t> except) {
    std::optional<Vec2> nearest;
    for (std::size_t i = 0; i < scene.walls.size(); ++i) {
        for (const Vec2 end : {scene.walls[i].from, scene.walls[i].to}) {
            if (i == except || distance(end, point) >= within) continue;
            within = distance(end, point);
            nearest = end;
        }
    }
    return nearest;
}

bool add_body(Scene& scene, const Shape& shape, Vec2 position) {
    if (scene.bodies.size() >= limits::bodies || !is_allowed(position)) return false;
    scene.bodies.push_back({.name = unused_name(scene, shape), .shape = shape, .start = FreeStart{position}});
    return true;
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
