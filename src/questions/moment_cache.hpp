#pragma once

#include "questions/readings.hpp"

namespace linelab {

/// Remembers the moments of a recording until that changes, since a window asks for them in every frame.
class MomentCache {
public:
    /// It fails while the recording is being solved.
    Result<Instant> find(const Recording& recording, std::size_t body, const When& when);

private:
    struct Entry {
        std::size_t body;
        When when;
        Result<Instant> found;
    };

    std::shared_ptr<const Keyframe> last_keyframe_;  ///< which no other recording's keyframes end with
    std::vector<Entry> entries_;
};

}  // namespace linelab
