#include "physics/scene/shape.hpp"

#include <algorithm>
#include <array>

#include "geometry/polygon.hpp"

namespace linelab {

std::vector<Vec2> corners_of(const Shape& shape) {
    if (const auto* box = std::get_if<Box>(&shape)) {
        const Vec2 half = box->size / 2.0;
        return {-half, {half.x, -half.y}, half, {-half.x, half.y}};
    }
    if (const auto* rod = std::get_if<Rod>(&shape)) return {{-rod->length / 2, 0}, {rod->length / 2, 0}};
    const auto* polygon = std::get_if<Polygon>(&shape);
    if (polygon == nullptr) return {};
    std::vector<Vec2> corners = polygon->points;
    const Vec2 centre = centroid(corners);
    for (Vec2& corner : corners) corner -= centre;
    if (signed_area(corners) < 0) std::ranges::reverse(corners);
    return corners;
}

double inertia_per_mass(const Shape& shape) {
    if (const auto* box = std::get_if<Box>(&shape)) return dot(box->size, box->size) / 12;
    if (const auto* polygon = std::get_if<Polygon>(&shape)) return inertia_per_mass(polygon->points);
    if (const auto* rod = std::get_if<Rod>(&shape)) return rod->length * rod->length / 12;
    if (std::holds_alternative<Particle>(shape)) return 0;
    constexpr std::array factor_by_kind{1.0 / 2, 1.0, 2.0 / 5, 2.0 / 3};
    const auto& round = std::get<Round>(shape);
    return factor_by_kind.at(static_cast<std::size_t>(round.kind)) * round.radius * round.radius;
}

double reach_of(const Shape& shape) {
    if (const auto* round = std::get_if<Round>(&shape)) return round->radius;
    double reach = 0;
    for (const Vec2 corner : corners_of(shape)) reach = std::max(reach, length(corner));
    return reach;
}

double extent_towards(const Shape& shape, Vec2 unit) {
    if (const auto* round = std::get_if<Round>(&shape)) return round->radius;
    double extent = 0;
    for (const Vec2 corner : corners_of(shape)) extent = std::max(extent, dot(corner, unit));
    return extent;
}

}  // namespace linelab
