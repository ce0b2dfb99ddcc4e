#pragma once

#include <cstddef>
#include <cstdint>

/// Every tolerance and cap of the solver. The lengths follow from `touch`.
namespace linelab::tolerance {

/// m. A gap this small is closed. It is 500 times the rounding of a coordinate at the limit of 10 km.
inline constexpr double touch = 1e-9;

/// m. Parts this close are watched as a pair, and a corner this close to a wall's end is at that end.
inline constexpr double nearby = 100 * touch;

/// m. A hit whose rebound would rise less is plastic, which ends endless bouncing: 8e-5 m/s on Earth.
inline constexpr double lowest_bounce = 0.3 * touch;

/// m. Past this much travel an arc starts afresh, so that its rounding stays far below `touch`.
inline constexpr double longest_arc = 1e13 * touch;

/// The rounding of a gap, as a share of the scene's largest coordinate.
inline constexpr double gap_rounding = 4e-15;

/// m/s, and also a share of the body's speed. A contact that closes or slips more slowly does neither.
inline constexpr double still = 1e-10;

/// A share of the applied force. Forces balance, and friction is at its limit, to within this.
inline constexpr double force = 1e-10;

/// Normal forces of more than this many times the applied force are a last resort: they rest on a sliver of leverage.
inline constexpr double sound_push = 1e5;

/// A share of the body's speed: the same for the impulses of an impact.
inline constexpr double impulse = 1e-12;

/// rad. Directions this close are parallel.
inline constexpr double parallel = 1e-9;

/// Three directions that span less than this differ only by magnified rounding.
inline constexpr double volume = 1e-13;

/// Pushes that act less than this along the directions that they must control would have to be infinite.
inline constexpr double pivot = 1e-13;

/// The integrator's error in one step, as a share of the body's size and speed.
inline constexpr double step_error = 1e-9;

/// After this many hits in a row with less than `rattle` (m) of travel before each, the body is jammed or chattering
/// without loss. Hits are then plastic until it has room again.
inline constexpr int hits_in_a_rattle = 2000;
inline constexpr double rattle = 1000 * touch;

/// After this many phases in a row with nothing to list, the solver is splitting hairs: parts that miss each other by
/// rounding are taking turns. Each further one doubles what counts as rounding, up to `most_leeway` times.
inline constexpr int idle_phases = 32;
inline constexpr double most_leeway = 1e4;

/// The search for the next event hands back after this many steps, or this much work (a few ms), so that a run can be
/// solved in slices.
inline constexpr int search_steps = 1000;
inline constexpr std::int64_t search_attempts = 40'000;

/// The arcs and events that the bodies of a scene may keep between them: about 200 MB.
inline constexpr std::size_t records = 1'000'000;

/// The effort that the bodies of a scene may take between them: about 20 s.
inline constexpr std::int64_t effort = 20'000'000;

}  // namespace linelab::tolerance
