#include "editing/outcome_map.hpp"

#include <algorithm>
#include <array>

#include "physics/run.hpp"
#include "physics/scene/placement.hpp"

namespace linelab {
namespace {

constexpr int cell_count = OutcomeMap::side * OutcomeMap::side;
constexpr int coarsest_stride = 32;
constexpr int coarsest_count = cell_count / (coarsest_stride * coarsest_stride);

/// The cell to run at this turn. Dealing the turn's bits out from the top halves the spacing again and again.
int cell_at_turn(int turn) {
    int column = 0;
    int row = 0;
    for (int stride = OutcomeMap::side / 2; turn != 0; stride /= 2, turn /= 4) {
        column += stride * (turn & 1);
        row += stride * (turn >> 1 & 1);
    }
    return row * OutcomeMap::side + column;
}

}  // namespace

std::optional<Sample> first_moment(Scene scene) {
    if (scene.bodies.empty() || !start_state(scene, scene.bodies[0])) return std::nullopt;
    scene.duration = 0.01;
    Run run(scene, 0);
    run.solve(2000);
    return run.sample(scene.duration / 2);
}

Outcome outcome_of(const Scene& scene) {
    const auto sample = first_moment(scene);
    if (!sample) return Outcome::unknown;
    if (sample->motion == Motion::resting) return Outcome::holds;
    if (sample->motion == Motion::flying) return Outcome::lifts_off;
    if (sample->motion == Motion::rolling) return Outcome::rolls;
    const bool round = std::holds_alternative<Round>(scene.bodies[0].shape);
    return !round && std::abs(sample->state.spin) > 1e-10 ? Outcome::tips : Outcome::slides;
}

Scene laid_on_slope(const Scene& scene, double degrees, const Surface& surface) {
    const Body& body = scene.bodies.at(0);
    const double half = 4 * reach_of(body.shape);
    const Vec2 foot = half * direction(-radians(degrees));
    return {.gravity = scene.gravity,
            .walls = {{-foot, foot, surface}},
            .bodies = {{.shape = body.shape, .mass = body.mass, .start = OnWall{.along = half}}}};
}

struct OutcomeMap::Job {
    Trial trial;
    std::array<std::atomic<Outcome>, cell_count> cells{};
    std::atomic<int> next_turn = 0;
    std::atomic<int> done = 0;

    bool run_one() {
        const int turn = next_turn++;
        if (turn >= cell_count) return false;
        const int cell = cell_at_turn(turn);
        cells[static_cast<std::size_t>(cell)] = outcome_of(trial(centre_of(cell % side, cell / side)));
        ++done;
        return true;
    }
};

OutcomeMap::~OutcomeMap() {
    {
        const std::lock_guard lock(mutex_);
        stopping_ = true;
        if (job_) job_->next_turn = cell_count;
    }
    changed_.notify_all();
    for (std::thread& worker : workers_) worker.join();
}

void OutcomeMap::start(Trial trial) {
    if (job_) job_->next_turn = cell_count;
    auto job = std::make_shared<Job>();
    job->trial = std::move(trial);
    for (int turn = 0; turn < coarsest_count; ++turn) job->run_one();
    {
        const std::lock_guard lock(mutex_);
        job_ = std::move(job);
    }
    changed_.notify_all();
    // One core is left to the window.
    const unsigned wanted = std::clamp(std::thread::hardware_concurrency(), 2U, 9U) - 1;
    while (workers_.size() < wanted) workers_.emplace_back(&OutcomeMap::work, this);
}

void OutcomeMap::work() {
    for (std::shared_ptr<Job> job;;) {
        {
            std::unique_lock lock(mutex_);
            changed_.wait(lock, [&] { return stopping_ || job_ != job; });
            if (stopping_) return;
            job = job_;
        }
        while (job->run_one()) {
        }
    }
}

Outcome OutcomeMap::at(int column, int row) const {
    for (int stride = 1; job_ && stride <= coarsest_stride; stride *= 2) {
        const int cell = (row - row % stride) * side + column - column % stride;
        const Outcome outcome = job_->cells.at(static_cast<std::size_t>(cell));
        if (outcome != Outcome::unknown || job_->done == cell_count) return outcome;
    }
    return Outcome::unknown;
}

double OutcomeMap::progress() const {
    return job_ ? static_cast<double>(job_->done) / cell_count : 0;
}

}  // namespace linelab
