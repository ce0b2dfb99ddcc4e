#pragma once

#include <cstdint>
#include <utility>

#include "physics/dice.hpp"
#include "physics/scene/scene.hpp"

namespace linelab {

Surface random_surface(Dice& dice);
Shape grid_shape(Dice& dice);
Shape free_shape(Dice& dice, double size);

/// The first seed and how many. LINELAB_FIRST_ROOM and LINELAB_ROOMS choose another batch.
std::pair<std::uint64_t, std::uint64_t> batch_of_rooms(std::uint64_t usual_count);

/// One body shut in by walls, with more walls inside.
struct Room {
    Scene scene;
    std::vector<Vec2> outline;
};

/// Even seeds are on a half-metre grid with angles in steps of 45°, where parts meet exactly. Odd seeds are not.
/// Both cover the whole range of friction, restitution, mass, speed and spin; odd ones every size and place too.
Room random_room(std::uint64_t seed);

/// A round or wavy room of 20 to 300 short walls. Half have pegs in them.
Room many_walled_room(std::uint64_t seed);

/// A grid room in which parts only nearly meet, as when digits are typed: every number is off by 1e-12 to 1e-4. Its
/// walls leave cracks, and half the bodies are laid on a wall.
Scene nearly_aligned_room(std::uint64_t seed);

}  // namespace linelab
