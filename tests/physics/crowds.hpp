#pragma once

#include "physics/rooms.hpp"

namespace linelab {

/// Two to six bodies of any shapes in one lane, in a closed room or else in empty space, where there is no outline.
/// Half have ropes, springs or hinges, and some stick. Even seeds are on a half-metre grid, where many bodies start
/// touching.
Room random_crowd(std::uint64_t seed);

/// Sixteen boxes that tumble into a bin, for 10 s.
Scene random_heap(std::uint64_t seed);

/// Left for right. The bodies must have free starts.
Scene mirrored(Scene scene);

/// With its bodies in the opposite order.
Scene reversed(Scene scene);

}  // namespace linelab
