#pragma once

#include <deque>

#include "editing/recording.hpp"

namespace linelab {

/// Runs that are kept for comparison.
class PinnedRuns {
public:
    PinnedRuns() = default;
    /// Runs them again, with their edits. A run is kept up to any edit that would leave a body no room.
    explicit PinnedRuns(std::span<const PinnedRun> saved);
    [[nodiscard]] std::vector<PinnedRun> saved() const;

    /// When there are too many, the oldest gives way.
    void add(Keyframes keyframes);
    void clear() { runs_.clear(); }
    [[nodiscard]] const std::deque<Recording>& runs() const { return runs_; }

    /// Shares the effort out among them.
    void solve(Effort effort);
    [[nodiscard]] bool solving() const;
    [[nodiscard]] double end_time() const;

private:
    std::deque<Recording> runs_;
};

}  // namespace linelab
