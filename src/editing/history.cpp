#include "editing/history.hpp"

#include <algorithm>
#include <utility>

namespace linelab {
namespace {

constexpr std::size_t most_steps = 300;

bool same_run(const Keyframes& one, const Keyframes& other) {
    return std::ranges::equal(one, other, [](const auto& a, const auto& b) {
        return a == b || (a->start == b->start && same_motion(a->scene, b->scene));
    });
}

}  // namespace

void History::add(Snapshot now) {
    std::swap(present_, now);
    if (same_work(now.document, present_.document) && same_run(now.keyframes, present_.keyframes)) return;
    past_.push_back(std::move(now));
    if (past_.size() > most_steps) past_.pop_front();
    future_.clear();
}

void History::move_to(double time, const Document* settings) {
    present_.time = time;
    if (settings != nullptr) present_.document = *settings;
}

const Snapshot* History::travel(std::deque<Snapshot>& from, std::deque<Snapshot>& to) {
    if (from.empty()) return nullptr;
    to.push_back(std::exchange(present_, std::move(from.back())));
    from.pop_back();
    return &present_;
}

}  // namespace linelab
