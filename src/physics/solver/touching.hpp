#pragma once

#include <vector>

#include "physics/solver/contact.hpp"

namespace linelab::solver {

/// A corner at a wall's end, where it is free as long as it is clear of either of two features.
struct Tip {
    std::size_t corner = 0;
    Vec2 end{};
};

/// Names a corner and a wall (`end` = no_end), or a side and a wall's end. A round body is corner 0.
inline constexpr int no_end = 2;
inline std::uint64_t pair_key(std::uint32_t wall, std::size_t part, int end) {
    return (std::uint64_t{wall} << 32U) | (part << 2U) | static_cast<std::uint64_t>(end);
}

inline constexpr auto wall_of_key = [](std::uint64_t key) { return static_cast<std::uint32_t>(key >> 32U); };

/// What is within tolerance::nearby of the body at one instant.
struct Touching {
    std::vector<Contact> nearby;         ///< the features that keep the body out of the walls here
    std::vector<Contact> closed;         ///< those with no gap; of several in a row, only the outer two
    std::vector<Feature> grazing;        ///< with no gap either, but about to pass without a hit
    std::vector<std::uint64_t> covered;  ///< sorted keys of the pairs that `nearby` stands for
    std::vector<Tip> tips;
    bool depends_on_velocity = false;  ///< at a wall's end, where the way the body is going picks the feature
    std::vector<Feature> undecided;    ///< picked by `tendency`, since the point is not moving
    std::vector<std::uint32_t> walls;  ///< within reach of the centre
};

/// How far a round body can move before it passes an end of `wall` or touches any other wall.
double room_around(const Model& model, std::uint32_t wall, Vec2 centre);

/// Fills `touching`, reusing its memory. `tendency` is the acceleration that the body is expected to have.
void find_touching(const Model& model, const State& state, Vec2 turn, Vec3 tendency, Touching& touching);

}  // namespace linelab::solver
