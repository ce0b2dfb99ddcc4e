#include "editing/session.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "editing/carrying.hpp"
#include "editing/scene_edits.hpp"

namespace linelab {
namespace {

constexpr std::size_t most_pinned = 4;
/// Enough for the whole of an ordinary run, so that its path follows a drag within the frame.
constexpr Effort effort_per_edit = 4000;

Takes single_take(const Scene& scene) {
    return {std::make_shared<const Take>(Take{.scene = scene})};
}

/// Whether its takes may hold 40 MB.
bool is_bulky(const Recording& recording) {
    constexpr std::size_t bytes_in_a_run = 5000;
    constexpr std::size_t bytes_in_a_wall = 200;
    const std::size_t walls = recording.takes().back()->scene.walls.size();
    return recording.takes().size() * (recording.body_count() * bytes_in_a_run + walls * bytes_in_a_wall) > 40'000'000;
}

void copy_motion(const Scene& from, Scene& to) {
    to.gravity = from.gravity;
    to.duration = from.duration;
    to.walls = from.walls;
    to.bodies = from.bodies;
}

/// A start that moves together with a wall or with the body's size is only keeping clear of it.
bool starts_anew(const Scene& before, const Scene& after) {
    if (before.bodies.size() != after.bodies.size()) return true;
    if (!std::ranges::equal(before.walls, after.walls, {}, &Wall::segment, &Wall::segment)) return false;
    return !std::ranges::equal(before.bodies, after.bodies, [](const Body& was, const Body& is) {
        return was.shape != is.shape || (was.start == is.start && was.spin == is.spin);
    });
}

/// Gives `values` whatever differs in `to` from `from`.
void repeat_change(const LessonValues& from, const LessonValues& to, LessonValues& values) {
    const auto repeat = [&](auto kind) {
        for (const auto& [name, value] : to.*kind) {
            const auto old = (from.*kind).find(name);
            if (old == (from.*kind).end() || old->second != value) (values.*kind)[name] = value;
        }
    };
    repeat(&LessonValues::numbers);
    repeat(&LessonValues::switches);
    repeat(&LessonValues::points);
    repeat(&LessonValues::outlines);
}

}  // namespace

Session::Session(Document opened)
    : document(std::move(opened)),
      recording_(single_take(document.scene)),
      applied_values_(document.values),
      origin_(std::make_shared<Origin>(Origin{document})),
      finished_{document, recording_.takes(), 0, origin_} {}

Edit Session::apply_edits() {
    const Scene& recorded = recording_.scene_at(time_);
    Edit edit = Edit::none;
    if (!same_motion(document.scene, recorded)) {
        const bool played_out = !playing_ && time_ >= end_time();
        const bool anew = starts_anew(recorded, document.scene);
        if (!clear_starts(document.scene) || !is_within_limits(document.scene)) {
            edit = Edit::refused;
        } else if (same_motion(document.scene, recorded)) {
            edit = Edit::none;
        } else if (anew || played_out || time_ == 0) {
            playing_ = playing_ && !anew;
            record_from_start();
            edit = Edit::applied;
        } else {
            edit = record_from_now() ? Edit::applied : Edit::refused;
        }
    }
    if (edit == Edit::refused) {
        refused_edit = true;
        copy_motion(recording_.scene_at(time_), document.scene);
        document.values = applied_values_;
    }
    if (document.values != applied_values_) applied_values_ = document.values;
    edited_ = edited_ || edit == Edit::applied;
    watched_body = std::min(watched_body, std::max<std::size_t>(recording_.body_count(), 1) - 1);
    return edit;
}

void Session::record(Takes takes) {
    recording_.set_takes(std::move(takes));
    recording_.solve(effort_per_edit);
    applied_values_ = document.values;
    if (watched_body >= recording_.body_count()) watched_body = 0;
}

void Session::record_from_start() {
    time_ = 0;
    record(single_take(document.scene));
}

// A second edit at the same moment takes the first one's place, so a wall dragged there and back leaves no trace.
bool Session::record_from_now() {
    Takes takes = recording_.takes();
    takes.resize(recording_.take_at(time_) + 1);
    Take take{
        .start = time_, .scene = document.scene, .values_before = applied_values_, .values_after = document.values};
    if (takes.back()->start == time_) {
        repeat_change(takes.back()->values_after, takes.back()->values_before, take.values_before);
        takes.pop_back();
    }
    const Takes unedited = recording_.takes();
    recording_.set_takes(takes);
    while (recording_.solving() && recording_.solved_until() < time_) recording_.solve(effort_per_edit);
    for (std::size_t body = 0; body < recording_.body_count(); ++body) {
        auto handover = carried_over(takes.back()->scene, take.scene, body, recording_.sample(body, time_));
        if (!handover) {
            recording_.set_takes(unedited);
            return false;
        }
        handover->time = time_;
        take.handovers.push_back(*handover);
    }
    if (!same_motion(takes.back()->scene, take.scene)) takes.push_back(std::make_shared<const Take>(std::move(take)));
    record(std::move(takes));
    return true;
}

void Session::replace(Document other) {
    finish_step();
    if (!clear_starts(other.scene)) throw std::invalid_argument("a body in this scene has no room");
    document = std::move(other);
    origin_ = std::make_shared<Origin>(Origin{document});
    playing_ = false;
    record_from_start();
    edited_ = true;
    finish_step();
}

double Session::end_time() const {
    double end = std::max({recording_.end_time(), least_end_time, time_});
    for (const Recording& pin : pinned_) end = std::max(end, pin.end_time());
    return end;
}

bool Session::busy() const {
    return playing_ || recording_.solving() || std::ranges::any_of(pinned_, &Recording::solving);
}

void Session::advance(double seconds, Effort effort) {
    recording_.solve(effort);
    for (Recording& pin : pinned_) pin.solve(effort / static_cast<Effort>(most_pinned));
    if (!playing_ || recording_.body_count() == 0) return pause();
    // Edits at one moment take each other's place, so holding the motion still keeps a drag from filling the memory.
    if (edited_ && is_bulky(recording_)) return;
    double next = time_ + seconds * speed;
    if (pauses_at_impacts) {
        const auto events = recording_.events(watched_body);
        const auto hit = std::find_if(
            std::ranges::upper_bound(events, time_, {}, &Event::time), events.end(), [&](const Event* event) {
                return event->kind == EventKind::impact && length(event->impulse) >= faintest_pause;
            });
        if (hit != events.end() && (*hit)->time <= next) {
            next = (*hit)->time;
            playing_ = false;
        }
    }
    seek(next);
    if (time_ >= end_time()) playing_ = false;
}

void Session::play() {
    if (time_ >= end_time()) seek(0);
    playing_ = true;
}

void Session::restart() {
    playing_ = false;  // or the next edit would land in mid-run
    apply_edits();
    if (recording_.takes().size() == 1) return seek(0);
    record_from_start();
    edited_ = true;
}

void Session::seek(double time) {
    apply_edits();
    const Takes& takes = recording_.takes();
    std::size_t take = recording_.take_at(time_);
    time_ = std::clamp(time, 0.0, recording_.solving() ? std::max(time_, recording_.solved_until()) : end_time());
    const std::size_t reached = recording_.take_at(time_);
    if (reached != take) {
        for (; take > reached; --take)
            repeat_change(takes[take]->values_after, takes[take]->values_before, document.values);
        while (++take <= reached) repeat_change(takes[take]->values_before, takes[take]->values_after, document.values);
        copy_motion(takes[reached]->scene, document.scene);
        applied_values_ = document.values;
        if (!edited_) finished_.document = document;
    }
    if (!edited_) finished_.time = time_;
}

void Session::step_event(bool forward) {
    pause();
    if (recording_.body_count() == 0) return;
    // The last of a run of ever smaller bounces are too close together to stop at each.
    const double least_step = 1e-3;
    const auto events = recording_.events(watched_body);
    const auto later = std::ranges::upper_bound(events, time_ + (forward ? least_step : -least_step), {}, &Event::time);
    if (forward) return seek(later == events.end() ? end_time() : (*later)->time);
    seek(later == events.begin() ? 0 : (*std::prev(later))->time);
}

void Session::pin() {
    apply_edits();
    if (pinned_.size() == most_pinned) pinned_.pop_front();
    pinned_.emplace_back(recording_.takes()).solve(effort_per_edit);
}

}  // namespace linelab
