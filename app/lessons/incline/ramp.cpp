// How the scene is laid out from what a problem says: the slope, its foot, and how far the bodies slide.
#include "editing/attachments.hpp"
#include "files/keys.hpp"
#include "lessons/incline/incline.hpp"

namespace linelab::incline {
namespace {

/// Small, so that they soon draw apart.
constexpr double racer_radius = 0.25;

/// 0 for a corner. A block needs no arc, and on a gentler slope one would be too short to be a track.
double foot_radius(const Document& document) {
    const Scene& scene = document.scene;
    if (!document.values.switches.at("rounded") || is_block(scene) || incline_of(scene) < 0.01) return 0;
    double reach = 0;
    for (const Body& body : scene.bodies) reach = std::max(reach, reach_of(body.shape));
    // On a tighter one, the back of a fast box would lift.
    return std::max(1.5, std::round(50 * reach) / 10);
}

/// An arc that lies on the slope and the floor, and is tangent to both.
std::vector<Track> foot_of(const Document& document) {
    const double radius = foot_radius(document);
    if (radius == 0) return {};
    const double incline = incline_of(document.scene);
    const Vec2 from = -radius * std::tan(radians(incline) / 2) * direction(-radians(incline));
    return {{from, -incline, surface_of(document.scene), {{.radius = radius, .turn_deg = incline}}}};
}

}  // namespace

bool is_block(const Scene& scene) {
    return std::holds_alternative<Particle>(scene.bodies[0].shape);
}

double foot_along(const Document& document, std::size_t body) {
    const Shape& shape = document.scene.bodies[body].shape;
    const auto* round = std::get_if<Round>(&shape);
    const double radius = std::max(foot_radius(document), round != nullptr ? round->radius : 0);
    const double nose = round != nullptr ? 0 : extent_towards(shape, {1, 0});
    return radius * std::tan(radians(incline_of(document.scene)) / 2) + nose;
}

double slide_of(const Document& document) {
    return along_of(document.scene.bodies[0]) - foot_along(document);
}

void lay_out(Document& document, double slide) {
    Scene& scene = document.scene;
    scene.tracks = foot_of(document);
    const double along = Range{0, floor_length}.clamp(std::max(0.0, slide) + foot_along(document));
    // Rounding alone must not count as a new start, which would rewind the run.
    if (std::abs(along - along_of(scene.bodies[0])) > 1e-9) {
        for (Body& body : scene.bodies) along_of(body) = along;
    }
    if (along > ramp_length(scene) + 1e-9) set_ramp_length(scene, along);
    for (Body& body : scene.bodies) along_of(body) = std::min(along_of(body), length(scene.walls[slope_wall].to));
}

void set_length(Document& document, double length) {
    const double along = along_of(document.scene.bodies[0]);
    const bool is_at_top = along >= std::min(length, ramp_length(document.scene)) - 1e-9;
    const double slide = is_at_top ? length - foot_along(document) : slide_of(document);
    set_ramp_length(document.scene, std::max(length, foot_along(document)));
    lay_out(document, slide);
}

bool is_laid_out(const Document& document) {
    Scene plain = document.scene;
    const std::vector<Track> foot = std::exchange(plain.tracks, {});
    for (Body& body : plain.bodies) {
        if (std::holds_alternative<Particle>(body.shape)) body.shape = Box{{1, 1}};
    }
    const auto same = [](Track a, const Track& b) {
        return distance(std::exchange(a.from, b.from), b.from) < 1e-9 && a == b;
    };
    return !has_apparatus(plain) && std::ranges::equal(foot, foot_of(document), same);
}

Vec2 push_of(const Document& document) {
    const LessonValues& values = document.values;
    const Vec2 way = direction(radians(values.numbers.at("push_angle")));
    const Vec2 push = values.numbers.at("push") * way * Vec2{values.switches.at("push_uphill") ? 1 : -1, 1};
    return from_slope(document.scene, push) + 0.0;
}

void tilt(Document& document, double incline_deg) {
    const double slide = slide_of(document);
    set_incline(document.scene, incline_deg);
    lay_out(document, slide);
    for (Body& body : document.scene.bodies) body.force = push_of(document);
}

void set_friction(Document& document, double kinetic, double limit) {
    set_surface(document.scene, {kinetic, limit, surface_of(document.scene).restitution});
    document.values.switches["linked"] = kinetic == limit;
}

void set_push(Document& document, double newtons, double angle_deg, bool uphill) {
    document.values.numbers["push"] = newtons;
    document.values.numbers["push_angle"] = angle_deg;
    document.values.switches["push_uphill"] = uphill;
    for (Body& body : document.scene.bodies) body.force = push_of(document);
}

void set_launch(Document& document, double speed_uphill) {
    for (Body& body : document.scene.bodies) speed_of(body) = speed_uphill;
}

void set_mass(Document& document, double mass) {
    for (Body& body : document.scene.bodies) body.mass = mass;
}

void set_shapes(Document& document, const std::vector<Shape>& shapes) {
    const double slide = slide_of(document);
    if (is_block(document.scene)) document.values.switches["rounded"] = true;
    std::vector<Body>& bodies = document.scene.bodies;
    bodies.assign(shapes.size(), Body(bodies[0]));
    for (std::size_t i = 0; i < shapes.size(); ++i) {
        const auto* round = std::get_if<Round>(&shapes[i]);
        bodies[i].shape = shapes[i];
        bodies[i].lane = own_lane;
        bodies[i].name = round != nullptr                         ? shape_names[static_cast<std::size_t>(round->kind)]
                         : std::holds_alternative<Box>(shapes[i]) ? "box"
                                                                  : "block";
    }
    lay_out(document, slide);
}

std::vector<Shape> racers() {
    return {Round{RoundKind::hoop, racer_radius}, Round{RoundKind::disc, racer_radius},
            Round{RoundKind::sphere, racer_radius}};
}

}  // namespace linelab::incline
