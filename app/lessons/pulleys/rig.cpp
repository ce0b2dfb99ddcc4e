// The scene of each kind, and its motion on paper.
#include <algorithm>

#include "lessons/pulleys/pulleys.hpp"

namespace linelab::pulleys {
namespace {

constexpr double pulley_height = 3.5;
constexpr double half_span = 0.55;
constexpr Vec2 block_size{0.7, 0.32};  // too flat to tip at any µ
constexpr Vec2 load_size{0.6, 0.4};

Body hanging(std::string name, double mass, Vec2 size, Vec2 foot, double speed_up) {
    return {.name = std::move(name),
            .shape = Box{size},
            .mass = mass,
            .start = FreeStart{foot + Vec2{0, size.y / 2}, 0, {0, speed_up + 0.0}}};
}

Place top_of(std::size_t body) {
    return {body, {0, weight_size.y / 2}};
}

Place fixed_at(double x, double y = pulley_height) {
    return {{}, {x, y}};
}

// Each of these adds mass 1 and the rope as far as the last pulley, and returns the x beneath that.

double add_atwood(Scene& scene, const Document& document) {
    scene.bodies = {
        hanging("mass 1", first_mass(document), weight_size, {-half_span, drop(document)}, launch(document))};
    scene.ropes = {{{top_of(0), fixed_at(-half_span), fixed_at(half_span)}}};
    return half_span;
}

double add_ramp(Scene& scene, const Document& document) {
    const Vec2 up = uphill(document);
    const Vec2 away = perp(up);
    const Vec2 foot = ramp_top - ramp_length * up;
    const double limit = static_friction(document);
    scene.walls.push_back({ramp_top, foot, {std::min(friction(document), limit), limit}});
    for (const Vec2 end : {ramp_top, foot}) scene.walls.push_back({end, end + 0.36 * away});
    scene.bodies = {{.name = "mass 1",
                     .shape = Box{block_size},
                     .mass = first_mass(document),
                     .start = OnWall{ramp_wall, 1.9, 0 - launch(document)}}};
    const Vec2 pulley = ramp_top + block_size.y / 2 * away + (0.3 + 0.5 * up.y) * up;
    scene.ropes = {{{{0, {block_size.x / 2, 0}}, {{}, pulley}}}};
    return pulley.x;
}

double add_movable(Scene& scene, const Document& document) {
    const Vec2 corner = load_size / 2.0;
    const double x = -0.7;
    scene.bodies = {hanging("mass 1", first_mass(document), load_size, {x, drop(document)}, launch(document) / 2)};
    scene.ropes = {
        {{fixed_at(x - corner.x), {0, corner * Vec2{-1, 1}}, {0, corner}, fixed_at(x + corner.x), fixed_at(0.9)}}};
    return 0.9;
}

/// Stops keep the masses from running into the wheel.
void add_wheel(Scene& scene, const Document& document) {
    const Vec2 axle{0, pulley_height};
    scene.bodies.push_back({.name = "wheel",
                            .shape = Round{RoundKind::disc, half_span},
                            .mass = wheel_mass(document),
                            .start = FreeStart{axle},
                            .spin = 0 - launch(document) / half_span});
    scene.hinges = {{axle, 2}};
    scene.ropes = {{{top_of(0), {2, {}, Rim::clockwise}, top_of(1)}}};
    for (const double x : {-half_span, half_span}) scene.walls.push_back({{x - 0.25, 2.9}, {x + 0.25, 2.9}});
}

}  // namespace

Kind kind_of(const Document& document) {
    return static_cast<Kind>(kind(document));
}

bool slides(const Document& document) {
    return kind_of(document) == Kind::table || kind_of(document) == Kind::ramp;
}

Vec2 uphill(const Document& document) {
    return kind_of(document) == Kind::ramp ? direction(radians(slope(document))) : Vec2{1, 0};
}

Scene build(const Document& document) {
    Scene scene{
        .gravity = gravity(document), .duration = duration(document), .walls = {{{-30, 0}, {30, 0}, {0.3, 0.3}}}};
    const auto add_first = slides(document) ? add_ramp : kind_of(document) == Kind::movable ? add_movable : add_atwood;
    const double x = add_first(scene, document);
    scene.bodies.push_back(
        hanging("mass 2", second_mass(document), weight_size, {x, drop(document)}, -launch(document)));
    scene.ropes[0].path.push_back(top_of(1));
    if (kind_of(document) == Kind::heavy) add_wheel(scene, document);
    return scene;
}

Sum sum_for(const Document& document, double hanging_mass, double speed) {
    const double g = gravity(document);
    const double m = first_mass(document);
    Sum sum{.load = m * g, .inertia = m + hanging_mass};
    if (kind_of(document) == Kind::movable) sum = {.load = m * g / 2, .inertia = m / 4 + hanging_mass};
    if (kind_of(document) == Kind::heavy) sum.inertia += wheel_mass(document) / 2;
    if (slides(document)) sum.load = m * g * uphill(document).y, sum.normal = m * g * uphill(document).x;
    const double pull = without_noise(hanging_mass * g - sum.load);
    const bool moves = std::abs(speed) > 1e-9;
    sum.holds = !moves && std::abs(pull) <= static_friction(document) * sum.normal * (1 + 1e-10);
    const double kinetic = std::min(friction(document), static_friction(document)) * sum.normal;
    sum.friction = sum.holds ? pull : std::copysign(kinetic, moves ? speed : pull);
    sum.acceleration = (pull - sum.friction) / sum.inertia;
    sum.tension = hanging_mass * (g - sum.acceleration);
    return sum;
}

Range holding_masses(const Document& document) {
    const Sum sum = sum_for(document, 0, 0);
    const double limit = static_friction(document) * sum.normal;
    return {(sum.load - limit) / gravity(document), (sum.load + limit) / gravity(document)};
}

}  // namespace linelab::pulleys
