#include "editing/playback.hpp"

#include <algorithm>

namespace linelab {

std::vector<const Event*> Playback::hits(const Recording& recording) const {
    std::vector<const Event*> found;
    std::ranges::copy_if(recording.events(watched_body), std::back_inserter(found),
                         [&](const Event* event) { return is_hit(*event); });
    return found;
}

double Playback::play_on(const Recording& recording, double now, double seconds) {
    const double later = now + seconds * speed;
    if (!pauses_at_hits) return later;
    const auto events = recording.events(watched_body);
    const auto hit = std::find_if(std::ranges::upper_bound(events, now, {}, &Event::time), events.end(),
                                  [&](const Event* event) { return is_hit(*event); });
    if (hit == events.end() || (*hit)->time > later) return later;
    playing = false;
    return (*hit)->time;
}

std::optional<double> Playback::adjacent_event(const Recording& recording, double now, bool forward) const {
    // The last of a run of ever smaller bounces are too close together to stop at each.
    constexpr double least_step = 1e-3;
    const auto events = recording.events(watched_body);
    const auto later = std::ranges::upper_bound(events, now + (forward ? least_step : -least_step), {}, &Event::time);
    if (later == (forward ? events.end() : events.begin())) return std::nullopt;
    return (*(forward ? later : std::prev(later)))->time;
}

}  // namespace linelab
