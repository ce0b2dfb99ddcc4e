#pragma once

#include <glm/common.hpp>
#include <optional>
#include <span>
#include <vector>

#include "document/document.hpp"
#include "text/result.hpp"

// What can be done to any part of a scene, and to several at once.
namespace linelab {

/// A body, wall, track, spring, rope, hinge or force.
using Part = Source;
using Parts = std::vector<Part>;

std::size_t count_of(const Scene& scene, SourceKind kind);
inline bool has_part(const Scene& scene, Part part) {
    return part.index < count_of(scene, part.kind);
}

/// The bodies first.
Parts parts_of(const Scene& scene);
/// Goes round parts_of(), then nothing.
std::optional<Part> next_part(const Scene& scene, std::optional<Part> part, bool forward);

/// What is attached to a body goes with it, and so do its readings. A body that lay on a wall or a track stays where it
/// was, and a rounded corner becomes sharp again.
void remove_parts(Document& document, Parts parts);

/// Without the rounding of the sum, so that a saved file stays pleasant to read.
inline Vec2 shifted(Vec2 point, Vec2 shift) {
    return glm::round((point + shift) * 1e12) / 1e12 + 0.0;
}

/// A body goes with what it lies on. Of a spring or a rope, the fixed points move; a force stays with its body.
void move_parts(Scene& scene, std::span<const Part> parts, Vec2 shift);

/// Adds copies beside the parts, a whole number of steps away, with all that is attached to their bodies alone.
Result<Parts> duplicate_parts(Scene& scene, Parts parts, double step);

}  // namespace linelab
