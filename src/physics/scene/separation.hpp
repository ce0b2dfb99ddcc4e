#pragma once

#include <cmath>
#include <optional>
#include <span>
#include <tuple>
#include <vector>

#include "physics/scene/overlap.hpp"
#include "physics/scene/sample.hpp"

/// Bodies that overlap each other. `states` has one state for each body of the scene.
namespace linelab {

/// Whether they are two bodies of one lane, with no hinge between them.
bool can_touch(const Scene& scene, std::size_t first, std::size_t second);

/// A key that sorts bodies by what they are, so that their order in the scene cannot change the rounding.
inline auto rank_of(const Scene& scene, std::size_t body, const State& state) {
    return std::tuple{state.position.y, scene.bodies[body].mass, std::abs(state.position.x), state.position.x, body};
}

/// Of the bodies that this one can touch.
std::vector<Outline> outlines_that_touch(const Scene& scene, std::span<const State> states, std::size_t body);

struct PairOverlap {
    std::size_t first = 0;
    std::size_t second = 0;  ///< after `first` in the scene
    Overlap overlap;         ///< with the way out for `second`
};

/// Every pair that can touch, and overlaps by more than rounding.
std::vector<PairOverlap> overlapping_pairs(const Scene& scene, std::span<const State> states);

/// Moves the bodies, without turning and as little as may be, clear of each other and of the walls and tracks. False,
/// with none moved, if that takes more than a few centimetres.
bool part_gently(const Scene& scene, std::vector<State>& start, std::span<const Approach> approaches);

/// The same at the start. If a pair is deeper than allowed_overlap, or has no room to part, it gives that pair.
std::optional<PairOverlap> separate(const Scene& scene, std::vector<State>& states);

}  // namespace linelab
