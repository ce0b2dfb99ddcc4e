#include "analysis/peaks.hpp"

#include <algorithm>
#include <utility>

namespace linelab {
namespace {

constexpr double most_stretches = 400;

}  // namespace

bool Peaks::search(const Recording& recording, std::size_t body, const Measure& measure, int most) {
    if (last_keyframe_ != recording.keyframes().back()) *this = {};
    last_keyframe_ = recording.keyframes().back();
    const double end = recording.solved_until();
    if (searched_until_ >= end || most == 0) return searched_until_ < end;
    if (starts_.empty() || starts_.back() <= searched_until_) {
        starts_ = recording.segment_starts(body);
        starts_until_ = end;
    }
    auto next = std::ranges::upper_bound(starts_, searched_until_);
    for (; searched_until_ < end; --most) {
        if (most == 0) return true;
        while (next != starts_.end() && *next <= searched_until_) ++next;
        // The last piece that is known may not be the last that is solved.
        if (next == starts_.end() && starts_until_ < end) return true;
        if (next == starts_.end() && recording.solving()) break;
        const double to = next == starts_.end() ? end : std::min(*next, end);
        search_between(std::exchange(searched_until_, to), to,
                       [&](double time) { return measure(recording.sample(body, time)); });
    }
    return false;
}

// Within a piece most quantities follow a parabola, so three values say where the peak is.
void Peaks::search_between(double from, double to, const std::function<double(double)>& value_at) {
    const auto point_at = [&](double fraction) {
        const double time = std::min(std::lerp(from, to, fraction), std::nextafter(to, from));
        return Vec2{time, value_at(time)};
    };
    const Vec2 first = point_at(0);
    const Vec2 middle = point_at(0.5);
    const Vec2 last = point_at(1);
    const double bend = first.y - 2 * middle.y + last.y;
    const bool turns = std::abs(first.y - last.y) < 2 * std::abs(bend);
    add(first);
    add(turns ? point_at(0.5 + (first.y - last.y) / (4 * bend)) : middle);
    add(last);
}

void Peaks::add(Vec2 point) {
    while (point.x > width_ * most_stretches) {
        const std::vector<Vec2> known = points();
        width_ *= 2;
        stretches_.clear();
        for (const Vec2 old : known) add(old);
    }
    if (stretches_.empty() || std::floor(stretches_.back().low.x / width_) != std::floor(point.x / width_)) {
        stretches_.push_back({point, point});
    }
    Stretch& stretch = stretches_.back();
    if (point.y < stretch.low.y) stretch.low = point;
    if (point.y > stretch.high.y) stretch.high = point;
}

std::vector<Vec2> Peaks::points() const {
    std::vector<Vec2> points;
    for (const auto& [low, high] : stretches_) {
        points.push_back(low.x < high.x ? low : high);
        if (low != high) points.push_back(low.x < high.x ? high : low);
    }
    return points;
}

}  // namespace linelab
