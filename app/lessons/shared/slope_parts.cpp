#include "lessons/shared/slope_parts.hpp"

#include "physics/scene/placement.hpp"
#include "widgets/motion/scene_drawing.hpp"

namespace linelab {
namespace {

constexpr double wall_length = 2000;
constexpr Range inclines{0, 89};

Vec2 uphill(double incline_deg) {
    return {-std::cos(radians(incline_deg)), std::sin(radians(incline_deg))};
}

}  // namespace

std::vector<Wall> slope_walls(double incline_deg, const Surface& surface) {
    return {{{}, {wall_length, 0}, surface}, {{}, wall_length * uphill(incline_deg), surface}};
}

bool has_slope_walls(const Scene& scene) {
    if (scene.walls.size() != 2 || inclines.clamp(incline_of(scene)) != incline_of(scene)) return false;
    const auto same = [](const Wall& a, const Wall& b) {
        return a.from == b.from && distance(a.to, b.to) < 1e-3 && a.surface == b.surface;
    };
    return std::ranges::equal(scene.walls, slope_walls(incline_of(scene), surface_of(scene)), same) &&
           std::ranges::all_of(scene.bodies, [](const Body& body) { return body.surface == OwnSurface{}; });
}

double incline_of(const Scene& scene) {
    return snapped(-degrees(slope_of(scene.walls[slope_wall])), 1e-9) + 0.0;
}

void set_incline(Scene& scene, double incline_deg) {
    scene.walls = slope_walls(incline_deg, surface_of(scene));
}

const Surface& surface_of(const Scene& scene) {
    return scene.walls[slope_wall].surface;
}

void set_surface(Scene& scene, const Surface& surface) {
    for (Wall& wall : scene.walls) wall.surface = surface;
}

std::optional<double> incline_controls(const EditFrame& frame, double reach) {
    const double before = incline_of(frame.scene());
    double incline = before;
    Vec2 grip = reach * uphill(incline);
    if (frame.canvas.handle({"slope", "Slope"}, grip, {.labelled = false, .snaps = false})) {
        incline = inclines.clamp(snapped(degrees(std::atan2(grip.y, -grip.x)), frame.ui.free_drag ? 0.1 : 1));
    }
    frame.canvas.settle_handle(reach * uphill(incline));
    slider(frame.ui, {"incline", "Incline θ"}, incline,
           {.range = {0, 75}, .step = 0.1, .unit = "°", .decimals = 1, .typed_range = inclines});
    return incline == before ? std::nullopt : std::optional(incline);
}

FreeStart& start_of(Document& document) {
    return std::get<FreeStart>(document.scene.bodies[0].start);
}

void box_tilt_slider(const EditFrame& frame) {
    slider(frame.ui, {"tilt", "Box tilt"}, start_of(frame.document()).angle_deg,
           {.range = {-90, 90}, .step = 1, .unit = "°", .decimals = 1, .typed_range = Range{-360, 360}});
}

void draw_ground(Canvas& canvas, const Scene& scene) {
    const double in_sight = length(canvas.camera().view.centre) + length(canvas.camera().visible().size());
    draw_slope(canvas, {{}, std::min(in_sight, wall_length) * uphill(incline_of(scene))});
}

}  // namespace linelab
