#include "physics/sample.hpp"

#include <array>

namespace linelab {

Energy energy_of(const Body& body, const State& state, double gravity) {
    return {.moving = body.mass * dot(state.velocity, state.velocity) / 2,
            .turning = body.mass * inertia_per_mass(body.shape) * state.spin * state.spin / 2,
            .potential = body.mass * gravity * state.position.y};
}

std::string_view name_of(Motion motion) {
    constexpr std::array names{"flying", "resting", "sliding", "rolling", "pivoting"};
    return names.at(static_cast<std::size_t>(motion));
}

std::string_view name_of(EventKind kind) {
    constexpr std::array names{"impact", "slip", "stick", "lift-off", "rest", "contact"};
    return names.at(static_cast<std::size_t>(kind));
}

}  // namespace linelab
