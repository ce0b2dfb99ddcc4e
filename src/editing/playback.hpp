#pragma once

#include "editing/recording.hpp"

namespace linelab {

/// How the user moves through a run.
struct Playback {
    bool playing = false;
    double speed = 1;
    std::size_t watched_body = 0;  ///< whose forces, energies and events are shown
    double least_end_time = 0;     ///< for a lesson that draws something else along the timeline
    bool pauses_at_hits = false;
    double faintest_hit = 0;  ///< N·s: a weaker impact is a tap, and does not count as a hit

    [[nodiscard]] bool is_hit(const Event& event) const {
        return event.kind == EventKind::impact && length(event.impulse) >= faintest_hit;
    }
    /// The watched body's.
    [[nodiscard]] std::vector<const Event*> hits(const Recording& recording) const;
    /// The time that it has reached `seconds` of the clock after `now`. It may pause on the way.
    double play_on(const Recording& recording, double now, double seconds);
    /// When the watched body's next or previous event is, if it has one.
    [[nodiscard]] std::optional<double> adjacent_event(const Recording& recording, double now, bool forward) const;
};

}  // namespace linelab
