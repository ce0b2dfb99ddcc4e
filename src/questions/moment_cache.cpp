#include "questions/moment_cache.hpp"

#include <algorithm>
#include <utility>

namespace linelab {

Result<Instant> MomentCache::find(const Recording& recording, std::size_t body, const When& when) {
    constexpr std::size_t most_entries = 64;  // a dragged gate leaves one in each frame
    if (recording.solving()) return failure("The run is still being solved…");
    const auto& keyframe = recording.keyframes().back();
    if (std::exchange(last_keyframe_, keyframe) != keyframe || entries_.size() == most_entries) entries_.clear();
    const auto known =
        std::ranges::find_if(entries_, [&](const Entry& entry) { return entry.body == body && entry.when == when; });
    if (known != entries_.end()) return known->found;
    entries_.push_back({body, when, find_moment(recording, body, when)});
    return entries_.back().found;
}

}  // namespace linelab
