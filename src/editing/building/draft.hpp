#pragma once

#include <cstdint>
#include <string_view>

#include "editing/building/parts.hpp"
#include "editing/building/snapping.hpp"

// A part that is being drawn: the points that have been marked so far, and what comes of them.
namespace linelab {

/// The first two draw nothing. A block is a particle.
enum class Tool : std::uint8_t {
    move,
    select,
    wall,
    track,
    gate,
    block,
    box,
    ball,
    rod,
    polygon,
    rope,
    pulley,
    spring,
    hinge,
    force
};

struct Mark {
    Vec2 pointer{};    ///< as it was given
    Vec2 point{};      ///< snapped
    Place place;       ///< for what is tied
    TrackPiece piece;  ///< of a track: the one that ends here
};

struct PartDraft {
    Tool tool = Tool::move;
    std::vector<Mark> marks;

    [[nodiscard]] PartDraft with(const Mark& mark) const {
        PartDraft longer = *this;
        longer.marks.push_back(mark);
        return longer;
    }
};

/// Whether it goes on from mark to mark until it is ended.
inline bool is_a_chain(Tool tool) {
    return tool == Tool::wall || tool == Tool::track || tool == Tool::polygon || tool == Tool::rope;
}

/// Whether one click makes it, in a usual size.
inline bool is_stamped(Tool tool) {
    return tool == Tool::block || tool == Tool::box || tool == Tool::ball || tool == Tool::pulley ||
           tool == Tool::hinge;
}

/// The next mark, if the pointer is there.
Mark mark_at(const Scene& scene, const PartDraft& draft, Vec2 pointer, const Snap& snap);

/// Whether no more marks can follow: a rope is tied to a body, or an outline has closed.
bool is_complete(const PartDraft& draft);

/// One number that says where the last mark is.
struct Measure {
    std::string_view name;
    double value = 0;
    std::string_view unit;
};

/// A length and an angle, a width and a height, a radius and a turn, and so on. None for a first mark.
std::vector<Measure> measures_of(const Scene& scene, const PartDraft& draft, const Snap& snap);

/// The draft's last mark, with typed measures in place of its own. A length alone makes a piece of track straight.
Mark with_measures(const Scene& scene, const PartDraft& draft, double first, std::optional<double> second,
                   const Snap& snap);

/// The track that the marks make.
Track track_of(std::span<const Mark> marks);

/// Adds the part, ready to run, or says in a sentence why not and changes nothing. Of a chain of walls it adds the
/// last. A gate is a reading of the `watched` body, and so gives no part.
Result<std::optional<Part>> build(Document& document, const PartDraft& draft, const Snap& snap,
                                  std::size_t watched = 0);

/// A size that has two digits, and an angle that is a multiple of 5° or the slope under the body.
void aim_force(const Scene& scene, AppliedForce& force, Vec2 arrow, const Snap& snap);

}  // namespace linelab
