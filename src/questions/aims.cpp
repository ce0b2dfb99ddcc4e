#include "questions/aims.hpp"

#include "editing/edited_run.hpp"
#include "editing/laying.hpp"
#include "geometry/angle.hpp"
#include "physics/scene/track.hpp"
#include "text/message.hpp"

namespace linelab {
namespace {

/// Of a kind. With more, a menu of them would be no help.
constexpr std::size_t most_parts = 8;

/// A µs that equals µk goes along with it.
void set_friction(Surface& surface, double friction) {
    const bool linked = surface.friction == surface.static_friction;
    surface = {friction, linked ? friction : std::max(friction, surface.static_friction), surface.restitution};
}

Dial surfaces_dial(std::string name, std::string symbol, Limit limit, void (*set)(Surface&, double)) {
    return {std::move(name), std::move(symbol), limit, limit.min, limit.max, [set](Document& document, double value) {
                for (Wall& wall : document.scene.walls) set(wall.surface, value);
                for (Track& track : document.scene.tracks) set(track.surface, value);
            }};
}

/// A gate across the top of the first loop that a body runs on the inside of.
std::optional<Segment> top_of_loop(const Scene& scene) {
    for (const Track& track : scene.tracks) {
        for (const TrackEdge& edge : edges_of(track)) {
            const Vec2 top = edge.centre + Vec2{0, edge.radius};
            if (edge.radius > 0 && edge.past(0, top) >= -1e-9 && edge.past(1, top) >= -1e-9)
                return Segment{edge.centre, top + Vec2{0, edge.radius / 100}};
        }
    }
    return std::nullopt;
}

void add_start_dials(const Scene& scene, std::size_t index, std::vector<Dial>& dials) {
    const Body& body = scene.bodies[index];
    const auto add = [&](std::string name, std::string symbol, Limit limit, double least, double most, auto set) {
        dials.push_back({std::move(name), std::move(symbol), limit, least, most,
                         [index, set](Document& document, double value) { set(document.scene.bodies[index], value); }});
    };
    if (is_laid(body)) {
        const double length = length_under(scene, body);
        const double most = std::max(20.0, 2 * std::abs(speed_of(body)));
        add("the launch speed", "v₀", limits::speed, speed_of(body) < 0 ? -most : 0, speed_of(body) < 0 ? 0 : most,
            [](Body& b, double speed) { speed_of(b) = speed; });
        // On a track, up to its first bend: from further on, a body would run the other way.
        const auto* laid = std::get_if<OnTrack>(&body.start);
        const double first = laid != nullptr ? scene.tracks[laid->track].pieces.front().length : 0;
        add("how far along it starts", "along", {0, length, "m"}, 0, along_of(body) < first ? first : length,
            [](Body& b, double along) { along_of(b) = along; });
        return;
    }
    const auto [position, angle, velocity] = std::get<FreeStart>(body.start);
    const double speed = length(velocity);
    const Vec2 way = speed > 0 ? velocity / speed : Vec2{1, 0};
    add("the launch speed", "v₀", {0, limits::speed.max, "m/s"}, 0, std::max(20.0, 2 * speed),
        [way](Body& b, double value) { std::get<FreeStart>(b.start).velocity = value * way; });
    if (speed > 0) {
        add("the launch angle", "angle", {-360, 360, "°"}, way.x < 0 ? 90 : 0, way.x < 0 ? 180 : 90,
            [speed](Body& b, double value) {
                std::get<FreeStart>(b.start).velocity = speed * direction(radians(value));
            });
    }
    add("the starting height", "y₀", limits::coordinate, std::min(0.0, position.y), std::max(10.0, 2 * position.y),
        [](Body& b, double value) { std::get<FreeStart>(b.start).position.y = value; });
}

void add_part_dials(const Scene& scene, std::vector<Dial>& dials) {
    const auto numbered = [](const char* words, std::size_t index) {
        return fmt::format(fmt::runtime(words), "number"_a = index + 1);
    };
    for (std::size_t i = 0; scene.walls.size() > 1 && i < std::min(scene.walls.size(), most_parts); ++i) {
        dials.push_back({numbered("the friction of wall {number}", i), "µ", limits::friction, 0, limits::friction.max,
                         [i](Document& d, double value) { set_friction(d.scene.walls[i].surface, value); }});
    }
    for (std::size_t i = 0; i < std::min(scene.springs.size(), most_parts); ++i) {
        const double stiffness = scene.springs[i].stiffness;
        dials.push_back({numbered("the stiffness of spring {number}", i), "k", limits::stiffness, stiffness / 10,
                         std::max(1.0, 10 * stiffness),
                         [i](Document& d, double value) { d.scene.springs[i].stiffness = value; }});
    }
    for (std::size_t i = 0; i < std::min(scene.forces.size(), most_parts); ++i) {
        const AppliedForce& force = scene.forces[i];
        if (!force.size || !force.size->is_constant()) continue;
        dials.push_back({numbered("the size of force {number}", i), "F", limits::applied_force, 0,
                         std::max(20 * scene.bodies[force.body].mass, 2 * force.size->value()),
                         [i](Document& d, double value) { d.scene.forces[i].size = Expression(value); }});
    }
}

}  // namespace

Aims usual_aims(const Document& document, std::size_t body) {
    const Scene& scene = document.scene;
    const double mass = scene.bodies[body].mass;
    Aims aims;
    aims.dials = {
        surfaces_dial("the friction", "µ", limits::friction, set_friction),
        surfaces_dial("the bounce", "e", limits::restitution, [](Surface& s, double e) { s.restitution = e; }),
        {"the mass", "m", limits::mass, std::max(limits::mass.min, mass / 20), std::min(limits::mass.max, mass * 20),
         [body](Document& d, double value) { d.scene.bodies[body].mass = value; }},
        {"gravity", "g", limits::gravity, 0.5, 30, [](Document& d, double value) { d.scene.gravity = value; }}};
    // Before anything else can happen to it.
    const Reaching at_once{"t_s", std::min(0.1, scene.duration)};
    aims.goals = {{"it stops after a distance", {{"distance_m", body, AtEvent{}}}},
                  {"it stops at a position x", {{"x_m", body, AtEvent{}}}},
                  {"it stops after a time", {{"t_s", body, AtEvent{}}}},
                  {"it just starts to move", {{"speed_m_s", body, at_once}, Relation::above}}};
    if (const auto gate = top_of_loop(scene))
        aims.goals.push_back({"it just clears the loop", {{"normal_N", body, Passing{*gate}}, Relation::above}});
    return aims;
}

Aims aims_of_parts(const Document& document, std::size_t body) {
    Aims aims = usual_aims(document, body);
    add_start_dials(document.scene, body, aims.dials);
    const Vec2 force = document.scene.bodies[body].force;
    const Vec2 way = force == Vec2{} ? Vec2{1, 0} : normalize(force);
    aims.dials.push_back({force == Vec2{} ? "a push to the right" : "the push", "F", limits::force, 0,
                          std::max(20 * document.scene.bodies[body].mass, 2 * length(force)),
                          [body, way](Document& d, double value) { d.scene.bodies[body].force = value * way; }});
    add_part_dials(document.scene, aims.dials);
    return aims;
}

Result<double> find_value(const Document& document, const Dial& dial, const Goal& goal, Effort most_effort) {
    constexpr int halvings_for_six_digits = 26;
    const auto scene_with = [&](double value) {
        Document trial = document;
        dial.set(trial, value);
        return make_ready(document.scene, trial.scene).map([&] { return std::move(trial.scene); });
    };
    const Unknown unknown{dial.symbol, dial.limit.unit,        dial.least, dial.most, scene_with,
                          most_effort, halvings_for_six_digits};
    Result<double> found = solve(unknown, goal);
    if (!found || goal.relation == Relation::equal || *found == 0) return found;
    const double scale = std::pow(10.0, 5 - std::floor(std::log10(std::abs(*found))));
    const double nearest = std::round(*found * scale);
    for (const double digits : {nearest, nearest + 1, nearest - 1}) {
        if (dial.limit.allows(digits / scale) && is_met(unknown, goal, digits / scale)) return digits / scale;
    }
    return found;
}

}  // namespace linelab
