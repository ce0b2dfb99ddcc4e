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

Keyframes single_keyframe(const Scene& scene) {
    return {std::make_shared<const Keyframe>(Keyframe{.scene = scene})};
}

/// Whether its keyframes may hold 40 MB.
bool is_bulky(const Recording& recording) {
    constexpr std::size_t bytes_in_a_run = 5000;
    constexpr std::size_t bytes_in_a_wall = 200;
    const std::size_t walls = recording.keyframes().back()->scene.walls.size();
    return recording.keyframes().size() * (recording.body_count() * bytes_in_a_run + walls * bytes_in_a_wall) >
           40'000'000;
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
      recording_(single_keyframe(document.scene)),
      applied_values_(document.values),
      origin_(std::make_shared<Origin>(Origin{document})),
      finished_{document, recording_.keyframes(), 0, origin_} {}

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

void Session::record(Keyframes keyframes) {
    recording_.set_keyframes(std::move(keyframes));
    recording_.solve(effort_per_edit);
    applied_values_ = document.values;
    if (watched_body >= recording_.body_count()) watched_body = 0;
}

void Session::record_from_start() {
    time_ = 0;
    record(single_keyframe(document.scene));
}

// A second edit at the same moment takes the first one's place, so a wall dragged there and back leaves no trace.
bool Session::record_from_now() {
    Keyframes keyframes = recording_.keyframes();
    keyframes.resize(recording_.keyframe_at(time_) + 1);
    Keyframe keyframe{
        .start = time_, .scene = document.scene, .values_before = applied_values_, .values_after = document.values};
    if (keyframes.back()->start == time_) {
        repeat_change(keyframes.back()->values_after, keyframes.back()->values_before, keyframe.values_before);
        keyframes.pop_back();
    }
    const Keyframes unedited = recording_.keyframes();
    recording_.set_keyframes(keyframes);
    while (recording_.solving() && recording_.solved_until() < time_) recording_.solve(effort_per_edit);
    for (std::size_t body = 0; body < recording_.body_count(); ++body) {
        auto initial = carried_over(keyframes.back()->scene, keyframe.scene, body, recording_.sample(body, time_));
        if (!initial) {
            recording_.set_keyframes(unedited);
            return false;
        }
        initial->time = time_;
        keyframe.initial_conditions.push_back(*initial);
    }
    if (!same_motion(keyframes.back()->scene, keyframe.scene))
        keyframes.push_back(std::make_shared<const Keyframe>(std::move(keyframe)));
    record(std::move(keyframes));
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
    // Edits at one moment take each other's place, so holding the motion still keeps a drag from filling the
    // memory.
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
    if (recording_.keyframes().size() == 1) return seek(0);
    record_from_start();
    edited_ = true;
}

void Session::seek(double time) {
    apply_edits();
    const Keyframes& keyframes = recording_.keyframes();
    std::size_t keyframe = recording_.keyframe_at(time_);
    time_ = std::clamp(time, 0.0, recording_.solving() ? std::max(time_, recording_.solved_until()) : end_time());
    const std::size_t reached = recording_.keyframe_at(time_);
    if (reached != keyframe) {
        for (; keyframe > reached; --keyframe)
            repeat_change(keyframes[keyframe]->values_after, keyframes[keyframe]->values_before, document.values);
        while (++keyframe <= reached)
            repeat_change(keyframes[keyframe]->values_before, keyframes[keyframe]->values_after, document.values);
        copy_motion(keyframes[reached]->scene, document.scene);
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
    pinned_.emplace_back(recording_.keyframes()).solve(effort_per_edit);
}

}  // namespace linelab
