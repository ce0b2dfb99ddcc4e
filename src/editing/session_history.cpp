// The part of a session that remembers: undo, redo, and what was saved.
#include <algorithm>
#include <utility>

#include "editing/session.hpp"

namespace linelab {
namespace {

constexpr std::size_t most_steps = 300;

}  // namespace

bool Session::has_unsaved_changes() const {
    if (!origin_->saved || !same_work(document, *origin_->saved)) return true;
    return has_later_edits() && recording_.keyframes().back() != origin_->last_keyframe;
}

void Session::mark_saved(std::filesystem::path file, std::string text) {
    *origin_ = {document, std::move(file), std::move(text), true, recording_.keyframes().back()};
}

void Session::mark_unsaved(std::filesystem::path file) {
    *origin_ = {.file = std::move(file), .is_the_users = true};
}

void Session::finish_step() {
    apply_edits();
    finished_.document.view = document.view;
    const bool same_keyframes =
        std::ranges::equal(finished_.keyframes, recording_.keyframes(), [](const auto& a, const auto& b) {
            return a == b || (a->start == b->start && same_motion(a->scene, b->scene));
        });
    edited_ = false;
    if (same_keyframes && document == finished_.document) {
        finished_.time = time_;
        finished_.origin = origin_;
        return;
    }
    past_.push_back(std::exchange(finished_, {document, recording_.keyframes(), time_, origin_}));
    if (past_.size() > most_steps) past_.pop_front();
    future_.clear();
}

void Session::undo() {
    travel(past_, future_);
}

void Session::redo() {
    travel(future_, past_);
}

void Session::travel(std::deque<Snapshot>& from, std::deque<Snapshot>& to) {
    finish_step();
    if (from.empty()) return;
    to.push_back(std::exchange(finished_, std::move(from.back())));
    from.pop_back();
    finished_.document.view = document.view;
    document = finished_.document;
    time_ = finished_.time;
    origin_ = finished_.origin;
    playing_ = false;
    record(finished_.keyframes);
}

}  // namespace linelab
