#include "editing/pinned_runs.hpp"

#include <algorithm>

#include "document/limits.hpp"
#include "editing/edited_run.hpp"

namespace linelab {

PinnedRuns::PinnedRuns(std::span<const PinnedRun> saved) {
    for (const PinnedRun& run : saved) {
        add(unedited(run.front().scene));
        for (const TimedScene& edit : std::span(run).subspan(1)) {
            if (!add_keyframe(runs_.back(), {.start = edit.from, .scene = edit.scene})) break;
        }
        runs_.back().solve(effort_per_edit);
    }
}

std::vector<PinnedRun> PinnedRuns::saved() const {
    std::vector<PinnedRun> all;
    for (const Recording& recording : runs_) {
        PinnedRun& run = all.emplace_back();
        for (const auto& keyframe : recording.keyframes()) {
            Scene& scene = run.emplace_back(TimedScene{keyframe->start, keyframe->scene}).scene;
            scene.title = scene.notes = scene.answer = "";
        }
    }
    return all;
}

void PinnedRuns::add(Keyframes keyframes) {
    if (runs_.size() == limits::pinned_runs) runs_.pop_front();
    runs_.emplace_back(std::move(keyframes)).solve(effort_per_edit);
}

void PinnedRuns::solve(Effort effort) {
    for (Recording& run : runs_) run.solve(effort / static_cast<Effort>(limits::pinned_runs));
}

bool PinnedRuns::solving() const {
    return std::ranges::any_of(runs_, &Recording::solving);
}

double PinnedRuns::end_time() const {
    double end = 0;
    for (const Recording& run : runs_) end = std::max(end, run.end_time());
    return end;
}

}  // namespace linelab
