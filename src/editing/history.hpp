#pragma once

#include <deque>

#include "editing/snapshot.hpp"

namespace linelab {

/// The steps of undo and redo.
class History {
public:
    explicit History(Snapshot first) : present_(std::move(first)) {}

    /// Adds a step, unless no more has changed since the last than the view and the time.
    void add(Snapshot now);
    /// Moving along the timeline is no step, even where it brings other settings.
    void move_to(double time, const Document* settings);

    [[nodiscard]] bool can_undo() const { return !past_.empty(); }
    [[nodiscard]] bool can_redo() const { return !future_.empty(); }
    /// These return the state to go to, or null if there is none.
    const Snapshot* undo() { return travel(past_, future_); }
    const Snapshot* redo() { return travel(future_, past_); }

private:
    const Snapshot* travel(std::deque<Snapshot>& from, std::deque<Snapshot>& to);

    Snapshot present_;
    std::deque<Snapshot> past_;
    std::deque<Snapshot> future_;
};

}  // namespace linelab
