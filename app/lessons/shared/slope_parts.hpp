#pragma once

#include "lessons/shared/values.hpp"
#include "lessons/shared/worksheet.hpp"

// What the lessons with a slope have in common. In Incline and Impact there is a floor to the right of the origin, and
// a slope that rises to its left.
namespace linelab {

inline constexpr std::size_t floor_wall = 0;
inline constexpr std::size_t slope_wall = 1;
inline constexpr double floor_length = 2000;

std::vector<Wall> slope_walls(double incline_deg, const Surface& surface, double length = floor_length);
/// Whether the scene's walls are such a floor and slope, and its bodies take their surface from them.
bool has_slope_walls(const Scene& scene);

/// In degrees.
double incline_of(const Scene& scene);
void set_incline(Scene& scene, double incline_deg);
double ramp_length(const Scene& scene);
void set_ramp_length(Scene& scene, double length);
const Surface& surface_of(const Scene& scene);
/// Of the walls and any tracks.
void set_surface(Scene& scene, const Surface& surface);

/// The handle "Slope", `reach` metres up it, and the slider "Incline θ". Returns the new angle, if either moved.
std::optional<double> incline_controls(const EditFrame& frame, double reach);
void draw_ground(Canvas& canvas, const Scene& scene);

/// For a lesson that drops its one box.
FreeStart& start_of(Document& document);
void box_tilt_slider(const EditFrame& frame);

}  // namespace linelab
