#include "editing/session.hpp"

#include <utility>

namespace linelab {
namespace {

constexpr std::size_t most_steps = 300;

}  // namespace

Session::Session(Document opened) : document(std::move(opened)), finished_(document) {}

void Session::finish_step() {
    finished_.view = document.view;
    if (document == finished_) return;
    past_.push_back(std::exchange(finished_, document));
    if (past_.size() > most_steps) past_.pop_front();
    future_.clear();
}

void Session::replace(Document other) {
    finish_step();
    document = std::move(other);
    finish_step();
}

void Session::undo() {
    travel(past_, future_);
}

void Session::redo() {
    travel(future_, past_);
}

void Session::travel(std::deque<Document>& from, std::deque<Document>& to) {
    finish_step();
    if (from.empty()) return;
    to.push_back(std::exchange(finished_, std::move(from.back())));
    from.pop_back();
    finished_.view = document.view;
    document = finished_;
}

}  // namespace linelab
