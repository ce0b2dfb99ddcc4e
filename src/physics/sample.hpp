#pragma once

#include <string_view>
#include <vector>

#include "physics/scene.hpp"
#include "physics/state.hpp"

namespace linelab {

enum class Motion { flying, resting, sliding, rolling, pivoting };

/// The word for it in CSV files.
std::string_view name_of(Motion motion);

/// A wall's push on the body. Where a side lies on a wall there is one, at the centre of pressure.
struct ContactForce {
    std::size_t wall = 0;
    Vec2 point{};
    Vec2 normal{};            ///< unit, from the wall into the body
    double normal_force = 0;  ///< at lift-off, rounding can leave it a little below zero
    Vec2 friction{};
    bool slipping = false;
    Surface surface;
};

/// In joules. moving + turning + potential + heat − work is constant.
struct Energy {
    double moving = 0;
    double turning = 0;
    double potential = 0;  ///< m g y
    double heat = 0;
    double work = 0;         ///< done by the body's constant force
    double impact_heat = 0;  ///< the part of `heat` that hits made

    [[nodiscard]] double kinetic() const { return moving + turning; }
    [[nodiscard]] double mechanical() const { return kinetic() + potential; }
    /// Grows by exactly the work that is put in.
    [[nodiscard]] double total() const { return mechanical() + heat; }
};

/// The energy that a body has in a state. Heat and work depend on the way there, and are left at zero.
Energy energy_of(const Body& body, const State& state, double gravity);

/// Everything about one body at one time.
struct Sample {
    double time = 0;
    State state;
    Vec2 acceleration{};
    double angular_acceleration = 0;
    Motion motion = Motion::flying;
    std::vector<ContactForce> contacts;
    Vec2 normal{};    ///< the sum of the normal forces
    Vec2 friction{};  ///< the sum of the friction forces
    Energy energy;
};

enum class EventKind { impact, slip, stick, lift_off, rest, contact };

/// The word for it in CSV files.
std::string_view name_of(EventKind kind);

/// An impact or a change of motion. `contact` is any other change, such as landing for good or starting to tip.
struct Event {
    double time = 0;
    EventKind kind = EventKind::impact;
    Motion motion = Motion::flying;  ///< from here on
    State before;
    State after;
    std::size_t wall = 0;  ///< of an impact at several contacts, the wall that pushed hardest
    Vec2 point{};          ///< of an impact at several contacts, the centre of the pushes
    Vec2 normal{};
    Vec2 impulse{};              ///< N·s, summed over the contacts; zero unless an impact
    double angular_impulse = 0;  ///< N·m·s about the centre of mass
};

}  // namespace linelab
