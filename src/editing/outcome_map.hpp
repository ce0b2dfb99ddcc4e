#pragma once

#include <atomic>
#include <condition_variable>
#include <functional>
#include <memory>
#include <mutex>
#include <thread>
#include <vector>

#include "physics/scene/sample.hpp"

namespace linelab {

enum class Outcome : unsigned char { unknown, holds, slides, tips, rolls, lifts_off };

/// The first body, a moment after it is let go. Nothing if it has no room.
std::optional<Sample> first_moment(Scene scene);

Outcome outcome_of(const Scene& scene);

/// The scene's first body alone, laid at rest on a long slope that falls to the right.
Scene laid_on_slope(const Scene& scene, double degrees, const Surface& surface);

/// A square of real runs, filled in from coarse to fine by worker threads.
class OutcomeMap {
public:
    static constexpr int side = 128;
    /// Makes the scene for a place in the unit square. Workers call it, so it must own all that it uses.
    using Trial = std::function<Scene(Vec2)>;

    OutcomeMap() = default;
    ~OutcomeMap();
    OutcomeMap(const OutcomeMap&) = delete;
    OutcomeMap& operator=(const OutcomeMap&) = delete;

    /// Drops the present picture without waiting for its workers, and makes the coarsest new one at once.
    void start(Trial trial);

    /// Until its own run is done, a cell has the outcome of the coarser one that covers it.
    [[nodiscard]] Outcome at(int column, int row) const;
    /// From 0 to 1.
    [[nodiscard]] double progress() const;

    static Vec2 centre_of(int column, int row) { return (Vec2{column, row} + 0.5) / static_cast<double>(side); }

private:
    struct Job;
    void work();

    std::mutex mutex_;
    std::condition_variable changed_;
    std::shared_ptr<Job> job_;
    bool stopping_ = false;
    std::vector<std::thread> workers_;
};

}  // namespace linelab
