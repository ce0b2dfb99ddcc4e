#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "geometry/vec.hpp"

namespace linelab {

/// The values that a quantity may take, both ends included.
struct Limit {
    double min = 0;
    double max = 0;
    std::string_view unit;

    /// False for nan.
    [[nodiscard]] constexpr bool allows(double value) const { return value >= min && value <= max; }
    /// Both components.
    [[nodiscard]] bool allows(Vec2 value) const { return allows(value.x) && allows(value.y); }
    /// The unit as it is written in a sentence.
    [[nodiscard]] std::string_view unit_name() const { return unit == "°" ? "degrees" : unit; }
    /// Like "from 0.01 to 100 m".
    [[nodiscard]] std::string text() const;
};

/// What a scene may hold, whether it comes from a file or is made in the window.
namespace limits {

inline constexpr std::size_t file_bytes = 1 << 20;
inline constexpr std::size_t walls = 2000;  ///< with the pieces of tracks
inline constexpr std::size_t bodies = 16;
inline constexpr std::size_t attachments = 32;  ///< each of springs, ropes, hinges and forces
inline constexpr std::size_t contacts = bodies * (bodies - 1) / 2;
inline constexpr std::size_t rope_places = 16;
inline constexpr std::size_t polygon_points = 64;
inline constexpr std::size_t pinned_runs = 4;
inline constexpr std::size_t readings = 8;
inline constexpr std::size_t questions = 32;  ///< of one scene
inline constexpr std::size_t variations = 16;
inline constexpr double variation_steps = 1e6;
inline constexpr std::size_t slides = 100;
/// The part_count() of one pinned run, added up over its edits in mid-run. It bounds the time and memory that a small
/// file can ask for.
inline constexpr std::size_t pinned_parts = 400'000;

inline constexpr Limit coordinate{-1e4, 1e4, "m"};
/// A polygon's points may be about any origin from which a double still holds them to under a micrometre.
inline constexpr Limit polygon_point{-1e9, 1e9, "m"};
inline constexpr Limit wall_length{1e-6, 3e4, "m"};
inline constexpr Limit size{0.01, 100,
                            "m"};  ///< a box's side, a radius, a rod's length, or how far a polygon is across
inline constexpr Limit mass{0.001, 1e9, "kg"};
inline constexpr Limit inertia{1e-12, 1e15, "kg·m²"};
inline constexpr Limit lane{0, 1000, ""};
inline constexpr Limit track_radius{0.01, 1e4, "m"};
inline constexpr Limit turn{-360, 360, "°"};
inline constexpr Limit stiffness{0, 1e12, "N/m"};
inline constexpr Limit spring_length{0, 3e4, "m"};
inline constexpr Limit rope_length{0.001, 1e6, "m"};
inline constexpr Limit drag{0, 1e12, "N·s/m"};  ///< also a spring's damping
inline constexpr Limit quadratic_drag{0, 1e12, "N·s²/m²"};
inline constexpr Limit applied_force{-1e12, 1e12, "N"};
inline constexpr Limit torque{-1e12, 1e12, "N·m"};
inline constexpr Limit friction{0, 2, ""};
inline constexpr Limit restitution{0, 1, ""};
inline constexpr Limit gravity{0, 1000, "m/s²"};
inline constexpr Limit speed{-1000, 1000, "m/s"};  ///< also for the length of a velocity
inline constexpr Limit spin{-1000, 1000, "rad/s"};
inline constexpr Limit angle{-1e6, 1e6, "°"};
inline constexpr Limit force{-1e9, 1e9, "N"};  ///< each component
inline constexpr Limit duration{0.001, 3600, "s"};
inline constexpr Limit time{0, duration.max, "s"};
inline constexpr Limit view_centre{-1e12, 1e12, "m"};  ///< also for the ruler and the protractor
inline constexpr Limit view_width{1e-9, 1e12, "m"};
inline constexpr Limit lesson_value{-1e12, 1e12, ""};
inline constexpr Limit variation_step{1e-12, 1e12, ""};
inline constexpr Limit scatter{0, 20, "%"};

}  // namespace limits

/// Why these points cannot be a body, like "the polygon crosses itself: …"; nothing if they can.
std::optional<std::string> polygon_fault(std::span<const Vec2> points);

}  // namespace linelab
