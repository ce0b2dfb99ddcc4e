// What "Find the value" offers in Incline.
#include "lessons/incline/incline.hpp"

namespace linelab::incline {

Aims aims(const Document& document, std::size_t body) {
    const double mass = document.scene.bodies[0].mass;
    const auto push = [](Document& d, const char* name, double value) {
        d.values.numbers[name] = value;
        set_push(d, d.values.numbers["push"], d.values.numbers["push_angle"], d.values.switches["push_uphill"]);
    };
    Aims aims = usual_aims(document, body);
    const Dial gravity = aims.dials.back();
    aims.dials = {aims.dials.front(),
                  {"the static friction", "µs", limits::friction, 0, limits::friction.max,
                   [](Document& d, double mu) { set_friction(d, std::min(mu, surface_of(d.scene).friction), mu); }},
                  {"the slope", "θ", {0, 89, "°"}, 0, 89, tilt},
                  {"the push",
                   "F",
                   {0, limits::force.max, "N"},
                   0,
                   std::min(20 * mass, limits::force.max),
                   [push](Document& d, double newtons) { push(d, "push", newtons); }},
                  {"the push's angle",
                   "φ",
                   {-90, 90, "°"},
                   -90,
                   90,
                   [push](Document& d, double angle) { push(d, "push_angle", angle); }},
                  {"the slide", "s", {0, 1000, "m"}, 0, 20, lay_out},
                  {"the launch speed", "v₀", limits::speed, 0, 20, set_launch},
                  {"the mass", "m", limits::mass, std::max(limits::mass.min, mass / 20),
                   std::min(limits::mass.max, mass * 20), set_mass},
                  gravity};
    if (!is_block(document.scene) || incline_of(document.scene) == 0) return aims;
    // A block's foot is the origin, whatever is changed.
    aims.goals[1].name = "it stops at x from the foot";
    std::swap(aims.goals[0], aims.goals[1]);
    aims.goals.push_back({"its speed at the foot is…", {{"speed_m_s", body, Reaching{"x_m"}}}});
    aims.goals.push_back({"its time to the foot is…", {{"t_s", body, Reaching{"x_m"}}}});
    return aims;
}

}  // namespace linelab::incline
