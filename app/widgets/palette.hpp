#pragma once

#include <cstdint>

namespace linelab {

/// What a colour is for. A quantity has the same ink on the canvas, in a formula and in a graph.
enum class Ink {
    // Surfaces and type
    text,
    muted,
    canvas,
    panel,
    card,
    border,
    track,
    grid,
    axis,
    ground,
    accent,
    on_accent,
    // Geometry
    line,      ///< a line, its points, its normal and a, b, c
    second,    ///< the other segment, the circle, the stand-in
    distance,  ///< a tested point and its distance
    positive,  ///< the + side; yes
    negative,  ///< the − side; no; a hit
    // Mechanics
    body,
    weight,
    normal,
    friction,
    push,
    net,
    velocity,
    spin,
    impulse,
};

enum class Theme { light, dark };

/// An ink, and how much of it covers what lies beneath.
struct Colour {
    Ink ink;
    double opacity;

    constexpr Colour(Ink which = Ink::text, double cover = 1) : ink(which), opacity(cover) {}
    [[nodiscard]] constexpr Colour faded(double factor) const { return {ink, opacity * factor}; }
};

/// Packed as Dear ImGui wants it.
std::uint32_t packed(Colour colour, Theme theme);

}  // namespace linelab
