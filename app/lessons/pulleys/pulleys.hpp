#pragma once

#include "lessons/shared/bench.hpp"

// The parts of the Pulleys lesson. Body 0 is mass 1, and body 1 is mass 2, which hangs. Its way down is positive.
namespace linelab::pulleys {

enum class Kind { atwood, table, ramp, movable, heavy };
enum Controls { start_controls, more_controls, no_controls };

inline constexpr Parameter kind = option_parameter("kind", 5);
inline constexpr Parameter first_mass = mass_parameter("mass_1", "Mass m₁", 2);
inline constexpr Parameter second_mass = mass_parameter("mass_2", "Mass m₂", 2.4);
inline constexpr Parameter wheel_mass = mass_parameter("wheel_mass", "Wheel's mass M", 4);
inline constexpr Parameter slope{
    "slope", "Incline θ", 30, {{5, 60}, 1, "°", 0, Ink::accent, Range{0, 60}}, Parameter::Kind::layout};
inline constexpr Parameter friction{"friction", "Kinetic µk", 0.3, {{0, 1.2}, 0.01, "", 2, Ink::friction, Range{0, 2}}};
inline constexpr Parameter static_friction{"static_friction", "Static µs", 0.3, friction.spec};
inline constexpr Parameter drop{
    "drop", "Drop h", 1.2, {{0.1, 1.2}, 0.05, "m", 2, Ink::weight, Range{0.01, 1.2}}, Parameter::Kind::layout};
inline constexpr Parameter launch{
    "launch", "Speed v₀", 0, {{-3, 3}, 0.1, "m/s", 1, Ink::velocity, Range{-10, 10}}, Parameter::Kind::layout};
inline constexpr Parameter duration = duration_parameter(2);

// rig.cpp

inline constexpr Vec2 ramp_top{0, 3.3};
inline constexpr double ramp_length = 3.6;
inline constexpr Vec2 weight_size{0.4, 0.4};
inline constexpr std::size_t ramp_wall = 1;

Kind kind_of(const Document& document);
/// Whether mass 1 lies on a table or a ramp.
bool slides(const Document& document);
/// The unit vector up the ramp, which holds cos θ and sin θ.
Vec2 uphill(const Document& document);
Scene build(const Document& document);

/// Newton's second law for each body, added up.
struct Sum {
    double load = 0;      ///< what the weight of mass 1 would make of the tension at rest
    double inertia = 0;   ///< what the net force is divided by
    double normal = 0;    ///< on mass 1
    double friction = 0;  ///< positive against the way down of mass 2
    bool holds = false;
    double acceleration = 0;
    double tension = 0;  ///< at mass 2
};

/// For that mass 2, at that speed.
Sum sum_for(const Document& document, double hanging_mass, double speed);
/// The values of mass 2 for which it stays at rest.
Range holding_masses(const Document& document);

// controls.cpp

void edit(const EditFrame& frame);

// working.cpp

std::vector<RevealStep> steps(const Document& document);
/// The headline too.
void show_working(const ViewFrame& frame);

}  // namespace linelab::pulleys
