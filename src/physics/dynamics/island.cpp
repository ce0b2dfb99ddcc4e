#include "physics/dynamics/island.hpp"

#include "physics/collision/sweep.hpp"

namespace linelab::solver {

Island::Island(const Model& model, Configuration start, Trajectory& trajectory, std::int64_t& work)
    : model_(model),
      trajectory_(trajectory),
      work_(work),
      now_(std::move(start)),
      totals_(model.bodies.size()),
      manifolds_(model.bodies.size()) {}

void Island::advance(double end) {
    const bool begins = !in_phase_;
    expand();
    Few<Motion, 1> motions;
    for (int i = 0; i < model_.size(); ++i) motions.push_back(motion_of(i));
    if (begins || !in_phase_) {
        log_.note_phase(now_, active_, {motions.data(), motions.size()},
                        closed_.empty() ? std::nullopt : std::optional(closed_[0].feature));
        trajectory_.begin_phase(active_, now_);
    }
    trajectory_.add_segment(now_, expansion_, {totals_.data(), totals_.size()}, {motions.data(), motions.size()});
    if (bad_formula_) return;

    end = std::min(end, expansion_.applied().next_switch());
    const double time_left = end - now_.time;
    const double accurate = std::min(expansion_.accurate_for(), expansion_.turn_accurate_for());
    const double lasts = step_length(std::min(time_left, expansion_.accurate_for()));
    const double speed_before = size_of(model_.velocity_of(now_));
    travel(lasts);
    // The clock must move, or a formula in t would never get past its event.
    if (lasts > 0)
        now_.time =
            lasts >= time_left ? end : std::min(end, std::max(now_.time + lasts, std::nextafter(now_.time, end)));
    trajectory_.end_time = now_.time;

    phase_time_ += lasts;
    idle_phases_ = phase_time_ > 0 ? 0 : idle_phases_ + 1;
    const double next = lasts >= accurate
                            ? tolerance::step_growth * accurate
                            : std::max(tolerance::phase_growth * phase_time_, horizon_ / tolerance::step_growth);
    horizon_ = std::max(tolerance::least_horizon, next);
    const double speed = size_of(model_.velocity_of(now_));
    is_setting_off_ = speed > speed_before && speed <= tolerance::stopped * tolerance::still;
    const bool creeps = speed > 0 && speed <= tolerance::still && !is_setting_off_;
    in_phase_ = lasts == expansion_.accurate_for() && !expansion_.has_drifted() && !creeps;
}

/// Leaves `in_phase_` false if it has changed the active set.
void Island::expand() {
    bool has_answer = true;
    if (!in_phase_) {
        phase_time_ = 0;
        auto chosen = resolve();
        has_answer = chosen && idle_phases_ < tolerance::rounds;
        if (has_answer) active_ = std::move(*chosen);
        // A formula's terms at one point can miss what it does a long step later.
        if (expansion_.applied().has_formulas()) horizon_ = std::min(horizon_, tolerance::formula_horizon);
    }
    has_answer = has_answer && expansion_.expand(now_, active_, horizon_);
    if (!model_.forces.empty()) bad_formula_ = expansion_.applied().bad_formula();
    if (has_answer) return;
    // The bodies move freely until a gap is below zero by rounding. The plastic impact that follows is the short
    // velocity-level step that always has an answer.
    if (!bad_formula_) ++trajectory_.fallbacks;
    if (in_phase_) find_closed(free_.acceleration);
    in_phase_ = false;
    idle_phases_ = 0;
    active_.clear();
    expansion_.expand(now_, active_, horizon_);
}

/// To the first event, or `limit`.
double Island::step_length(double limit) {
    const double longest = limit;
    limit = expansion_.holds_until(limit);
    for (int i = 0; i < model_.size(); ++i) {
        const BodySeries& path = expansion_.bodies()[i];
        if (path.position.size() == 1 && path.angle.size() == 1) continue;
        Sweep sweep(model_, i, path, limit, expansion_.turn_accurate_for(), work_);
        sweep.watch(manifolds_[i], active_);
        sweep.find_impact(manifolds_[i]);
        limit = sweep.limit();
    }
    const auto goes_far = [&](const BodySeries& path) {
        return path.position.excursion(limit) > tolerance::longest_step;
    };
    return limit < longest && std::ranges::any_of(expansion_.bodies(), goes_far) ? tolerance::nearly_all * limit
                                                                                 : limit;
}

void Island::travel(double time) {
    for (int i = 0; i < model_.size(); ++i) {
        const BodySeries& path = expansion_.bodies()[i];
        static_cast<State&>(now_.bodies[i]) = {path.position.at(time), path.angle.at(time), path.velocity.at(time),
                                               path.spin.at(time)};
        const Vec2 gained = model_.mass * expansion_.accounts()[i].at(time);
        totals_[i].heat += gained.x;
        totals_[i].work += gained.y;
    }
    model_.refresh(now_);
    for (int i = 0; i < model_.size(); ++i) {
        if (!model_.bodies[i].is_thin()) continue;
        const BodyState& state = now_.bodies[i];
        const BodySeries& path = expansion_.bodies()[i];
        const double speed = size_of(state.velocity) + model_.bodies[i].reach * std::abs(state.spin);
        const double earlier = speed * time > tolerance::look_back ? time - tolerance::look_back / speed : 0;
        const Vec3 way_back{path.position.change(time, earlier), path.angle.change(time, earlier)};
        remember_way(model_, i, manifolds_[i], way_back, now_);
    }
}

Motion Island::motion_of(int body) const {
    const BodySeries& path = expansion_.bodies()[body];
    const auto acts = [&](const auto& row) { return acts_on(model_, row.feature, body); };
    const bool is_still = path.position.size() == 1 && path.angle.size() == 1;
    if (is_still && (model_.bodies[body].is_suspended || std::ranges::any_of(closed_, acts))) return Motion::resting;
    Motion motion = Motion::flying;
    for (const Active& row : active_) {
        if (!acts(row)) continue;
        if (!row.feature.is_joint() && row.grip.slip != 0) return Motion::sliding;
        if (motion != Motion::rolling)
            motion = !row.feature.is_joint() && model_.bodies[body].is_round() ? Motion::rolling : Motion::pivoting;
    }
    return motion;
}

}  // namespace linelab::solver
