#include "physics/trajectory/trajectory.hpp"

namespace linelab::solver {
namespace {

/// Gathers numbers, so that the long list grows only once for each segment.
class Writer {
public:
    explicit Writer(std::vector<double>& numbers) : numbers_(numbers) {}

    void put(double value) { buffer_[count_++] = value; }

    /// Without the zeros at its end.
    template <class Term>
    void put(int size, Term term) {
        while (size > 1 && term(size - 1) == 0) --size;
        put(size);
        for (int k = 0; k < size; ++k) put(term(k));
    }

    void put(const Series<Vec2>& series, Vec2 start = {}, double factor = 1) {
        for (const int axis : {0, 1})
            put(series.size(), [&](int k) { return factor * series[k][axis] + (k == 0 ? start[axis] : 0); });
    }

    void flush() {
        numbers_.insert(numbers_.end(), buffer_.begin(), buffer_.begin() + count_);
        count_ = 0;
    }

private:
    std::vector<double>& numbers_;
    std::array<double, std::size_t{6} * (most_terms + 1)> buffer_;
    int count_ = 0;
};

struct Reader {
    const double* next;

    double number() { return *next++; }
    Polynomial polynomial() {
        const Polynomial read{next + 1, static_cast<int>(*next)};
        next += 1 + read.size;
        return read;
    }
    BodySegment body() {
        return {polynomial(), polynomial(), polynomial(), polynomial(),
                polynomial(), number(),     number(),     static_cast<Motion>(static_cast<int>(number()))};
    }
};

template <class T>
void make_room_in(std::vector<T>& list, double share_done, std::size_t most_bytes) {
    constexpr std::size_t short_list = 40'000;  // bytes
    constexpr double long_list = 10'000'000;
    if (list.size() * sizeof(T) < short_list || list.size() < list.capacity() / 10 * 9) return;
    const double expected = static_cast<double>(list.size() * sizeof(T)) / std::clamp(0.75 * share_done, 0.01, 0.5);
    list.reserve((expected > long_list ? most_bytes : std::min(most_bytes, static_cast<std::size_t>(expected))) /
                 sizeof(T));
}

template <class T>
void keep_first(std::vector<T>& list, std::size_t count) {
    list = std::vector<T>(list.begin(), list.begin() + static_cast<std::ptrdiff_t>(count));
}

}  // namespace

Trajectory::Trajectory(const Model& model, double start_time)
    : events(model.bodies.size()), end_time(start_time), model_(model) {
    // Most runs need no more.
    constexpr std::size_t usual_events = 64;
    segments_.reserve(usual_events);
    numbers_.reserve(usual_events * 32);
    for (std::vector<Event>& list : events) list.reserve(usual_events);
}

void Trajectory::begin_phase(const ActiveSet& active, const Configuration& at) {
    phase_.first_active = static_cast<std::uint32_t>(active_.size());
    phase_.active_count = static_cast<std::uint32_t>(active.size());
    if (!active.empty()) active_.insert(active_.end(), active.begin(), active.end());
    const std::span last = std::span(approaches_).subspan(phase_.first_approach);
    if (std::ranges::equal(last, at.bodies, {}, {}, &BodyState::approach)) return;
    phase_.first_approach = static_cast<std::uint32_t>(approaches_.size());
    for (const BodyState& body : at.bodies) approaches_.push_back(body.approach);
}

void Trajectory::add_segment(const Configuration& at, const Expansion& step, std::span<const Totals> totals,
                             std::span<const Motion> motions) {
    phase_.start = at.time;
    phase_.first_number = static_cast<std::uint32_t>(numbers_.size());
    segments_.push_back(phase_);
    Writer writer(numbers_);
    for (int i = 0; i < model_.size(); ++i) {
        const BodySeries& body = step.bodies()[i];
        writer.put(body.position);
        writer.put(body.angle.size(), [&](int k) { return body.angle[k]; });
        writer.put(step.accounts()[i], {totals[i].heat, totals[i].work}, model_.mass);
        writer.put(at.bodies[i].whole_turns);
        writer.put(totals[i].impact_heat);
        writer.put(static_cast<int>(motions[i]));
        writer.flush();
    }
    for (std::size_t i = 0; i < phase_.active_count; ++i) {
        writer.put(step.load(i), {}, model_.mass);
        writer.flush();
    }
}

void Trajectory::cut_at(double time) {
    const Segment& last = segment_at(time);
    const auto kept = static_cast<std::size_t>(&last - segments_.data()) + 1;
    keep_first(numbers_, kept < segments_.size() ? segments_[kept].first_number : numbers_.size());
    keep_first(active_, last.first_active + last.active_count);
    keep_first(approaches_, last.first_approach + model_.bodies.size());
    keep_first(segments_, kept);
    for (std::vector<Event>& list : events) {
        keep_first(list,
                   static_cast<std::size_t>(std::ranges::upper_bound(list, time, {}, &Event::time) - list.begin()));
    }
}

void Trajectory::make_room(double share_done, std::size_t most_bytes) {
    make_room_in(segments_, share_done, most_bytes / 4);
    make_room_in(numbers_, share_done, most_bytes);
    make_room_in(active_, share_done, most_bytes / 4);
    make_room_in(approaches_, share_done, most_bytes / 4);
    for (std::vector<Event>& list : events) make_room_in(list, share_done, most_bytes);
}

std::size_t Trajectory::bytes() const {
    std::size_t total = std::span(segments_).size_bytes() + std::span(numbers_).size_bytes() +
                        std::span(active_).size_bytes() + std::span(approaches_).size_bytes();
    for (const std::vector<Event>& list : events) total += std::span(list).size_bytes();
    return total;
}

const Trajectory::Segment& Trajectory::segment_at(double time) const {
    if (time >= segments_.back().start) return segments_.back();
    return *(std::ranges::upper_bound(segments_.begin() + 1, segments_.end(), time, {}, &Segment::start) - 1);
}

BodySegment Trajectory::body_in(const Segment& segment, int body) const {
    Reader reader{&numbers_[segment.first_number]};
    for (int i = 0; i < body; ++i) reader.body();
    return reader.body();
}

Few<Vec2> Trajectory::loads_in(const Segment& segment, double t) const {
    Reader reader{&numbers_[segment.first_number]};
    for (int i = 0; i < model_.size(); ++i) reader.body();
    Few<Vec2> loads(segment.active_count);
    for (Vec2& load : loads) load = {reader.polynomial().at(t), reader.polynomial().at(t)};
    return loads;
}

}  // namespace linelab::solver
