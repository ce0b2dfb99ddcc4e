#pragma once

#include "geometry/plate.hpp"
#include "lessons/shared/geometry_parts.hpp"

// The Mass lesson's sums over triangles.
namespace linelab::plate_sums {

inline constexpr Ink true_ink = Ink::line;

enum class Page { results, area, centre, inertia };

/// A plate, as triangles from its first corner, O.
struct Fan {
    std::vector<ExactVec> corners;
    PlateOf<ExactVec> plate;

    /// Σ Aᵢ (u·u + u·v + v·v)
    [[nodiscard]] Rational spread() const {
        const ExactVec g = plate.centroid - corners[0];
        return 6 * plate.area * (plate.inertia + dot(g, g));
    }
};

/// Needs a plate.
Fan fan_of(std::span<const Vec2> corners);

/// The triangles on the canvas, the banner, and the rows of one of the sums.
void show_sums(const ViewFrame& frame, const Fan& fan, Page page);

}  // namespace linelab::plate_sums
