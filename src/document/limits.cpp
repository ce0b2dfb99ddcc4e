#include "document/limits.hpp"

#include <algorithm>

#include "geometry/polygon.hpp"
#include "text/message.hpp"
#include "text/number.hpp"

namespace linelab {

std::string Limit::text() const {
    if (unit.empty()) return fmt::format("from {min} to {max}", "min"_a = number_text(min), "max"_a = number_text(max));
    return fmt::format("from {min} to {max} {unit}", "min"_a = number_text(min), "max"_a = number_text(max),
                       "unit"_a = unit_name());
}

std::optional<std::string> polygon_fault(std::span<const Vec2> points) {
    constexpr double least_thickness = 1e-3;
    if (points.size() < 3 || points.size() > limits::polygon_points) {
        return fmt::format("a polygon needs from 3 to {most} points, and this has {count}",
                           "most"_a = limits::polygon_points, "count"_a = points.size());
    }
    if (const auto twice = std::ranges::adjacent_find(points); twice != points.end()) {
        const auto place = twice - points.begin() + 1;
        return fmt::format("points {first} and {second} of the polygon are the same", "first"_a = place,
                           "second"_a = place + 1);
    }
    if (!is_simple(points)) return "the polygon crosses or touches itself; list its corners in order round the outline";
    const Vec2 size = bounds_of(points).size();
    const double across = std::max(size.x, size.y);
    // The ends of the range are not missed for the rounding of a subtraction.
    if (!limits::size.allows(std::round(across * 1e9) / 1e9)) {
        return fmt::format("the polygon is {across:g} m across, but must be {range}", "across"_a = across,
                           "range"_a = limits::size.text());
    }
    if (std::abs(signed_area(points)) < least_thickness * across) {
        return "the polygon has almost no area: on average it must be at least 1 mm thick";
    }
    return {};
}

}  // namespace linelab
