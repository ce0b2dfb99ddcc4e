#include "physics/solver/solver.hpp"

#include <algorithm>

#include "physics/solver/tolerances.hpp"

namespace linelab::solver {
namespace {

bool reverses_slip(const Choice& before, const Choice& after) {
    if (before.forces.contacts.empty() || after.forces.contacts.empty()) return false;
    const auto slip_of = [](const Choice& choice) {
        return static_cast<double>(choice.support.footholds[0].grip.slip) * Vec2{choice.forces.contacts[0].slipping};
    };
    return dot(slip_of(before), slip_of(after)) < -0.99;
}

std::optional<EventKind> change_between(const Choice& before, const Choice& after, bool after_impact) {
    const Motion was = before.support.motion;
    const Motion is = after.support.motion;
    if (is == Motion::resting) return EventKind::rest;
    if (after_impact) return {};
    if (is != was) {
        if (is == Motion::flying) return EventKind::lift_off;
        if (was == Motion::flying) return EventKind::contact;
        return is == Motion::sliding ? EventKind::slip : EventKind::stick;
    }
    if (reverses_slip(before, after)) return EventKind::slip;
    const std::size_t had = before.support.footholds.size();
    const std::size_t has = after.support.footholds.size();
    if (had == has || is != Motion::sliding) return {};
    return has < had ? EventKind::lift_off : EventKind::contact;
}

}  // namespace

Solver::Solver(const Model& model, double mass, const State& state, Record& record)
    : model_(model), mass_(mass), record_(record), state_(state) {}

void Solver::advance(double duration) {
    const double time_left = duration - record_.end_time;
    if (!in_phase_) begin_phase();
    auto stretch = steady_ || time_left <= 0 ? std::nullopt : integrator_.step(now_, state_, time_left);
    if (!stretch) {
        if (!steady_ && time_left > 0) fall_back();
        stretch = steady_stretch(model_, now_, state_, time_left);
    }
    Arc& arc = stretch->arc;
    const bool rests = now_.support.motion == Motion::resting;
    const double lasts = rests ? time_left : search_.follow(arc, stretch->duration);
    arc.start = record_.end_time;
    arc.heat[0] = heat_;
    arc.whole_turns = whole_turns_;
    arc.support = now_.support.motion == Motion::flying ? 0 : static_cast<std::uint32_t>(record_.supports.size() - 1);
    record_.arcs.push_back(arc);
    record_.end_time = lasts >= time_left ? duration : record_.end_time + lasts;

    state_ = arc.state_at(lasts);
    heat_ = arc.heat_at(lasts);
    in_phase_ = !stretch->ends_phase && lasts == stretch->duration;
    if (steady_) return;
    const auto forces = in_phase_ ? stretch->final_forces : forces_of(model_, now_.support, state_);
    if (!forces) return;
    now_.forces = *forces;
    heat_ += settle(model_, now_.support, forces->contacts, state_);
}

void Solver::begin_phase() {
    if (std::abs(state_.angle) > 8 * pi) {
        const double turns = 2 * pi * std::round(state_.angle / (2 * pi));
        state_.angle -= turns;
        whole_turns_ += turns;
    }
    turn_ = model_.turn_of(state_);
    find_contacts(model_.applied);
    if (supports_.mend(touching_.closed, state_)) {
        turn_ = model_.turn_of(state_);
        find_contacts(model_.applied);
    }
    const std::size_t earlier_events = record_.events.size();
    const auto choice = choose_support();
    const Choice next = choice.value_or(Choice{.forces = {.response = {model_.applied}}});
    if (!choice) ++record_.fallback_steps;

    heat_ += settle(model_, next.support, next.forces.contacts, state_);
    if (next.support.motion != Motion::flying) record_.supports.push_back(next.support);
    const bool after_impact = record_.events.size() > earlier_events;
    if (after_impact) record_.events.back().motion = next.support.motion;
    if (after_impact || !record_.arcs.empty()) note_change(next, after_impact);

    now_ = next;
    steady_ = next.support.motion == Motion::resting || is_steady(model_, next.forces, state_);
    if (!steady_) integrator_.begin(next.forces, state_);
    search_.begin(touching_, now_);
    in_phase_ = true;
}

/// Every change of velocity can call for another impact, so this goes round until the forces can take over.
std::optional<Choice> Solver::choose_support() {
    constexpr int max_rounds = 8;
    bool jammed = false;
    for (int round = 0; round < max_rounds; ++round) {
        collide(jammed);
        const Vec3 velocity = model_.velocity_of(state_);
        if (!touching_.closed.empty() && length(velocity) <= stillness(velocity)) lose_speed({});
        // Rounding must not set a level box spinning: its next bounce would magnify that.
        if (!touching_.closed.empty() && std::abs(velocity.z) <= stillness(velocity) / 2) state_.spin = 0;
        if (!touching_.undecided.empty()) {
            // See where the body would go without the doubtful features, and pick those that are least in that way.
            std::erase_if(touching_.closed, [&](const Contact& contact) {
                return std::ranges::find(touching_.undecided, contact.feature) != touching_.undecided.end();
            });
            const auto unhindered = supports_.choose(touching_.closed, state_);
            find_contacts(unhindered ? unhindered->forces.response.result : model_.applied);
        }
        auto choice = supports_.choose(touching_.closed, state_);
        if (!choice && jammed) break;
        jammed = !choice;
        if (jammed) continue;
        const auto held =
            round < max_rounds / 2 ? supports_.without_hop(touching_.closed, *choice, state_) : std::nullopt;
        if (!held) return choice;
        lose_speed(*held);
    }
    return {};
}

void Solver::find_contacts(Vec3 tendency) {
    find_touching(model_, state_, turn_, tendency, touching_);
    attempts_ += 4 + static_cast<std::int64_t>(touching_.walls.size() * (1 + model_.sides.size() / 8));
}

/// Leaves no contact closing.
void Solver::collide(bool jammed) {
    const State before = state_;
    impacts_.begin(state_);
    if (!(jammed ? impacts_.jam(touching_.closed) : impacts_.hit(touching_.closed, state_))) return;
    do {
        ++attempts_;
        lose_speed(impacts_.velocity());
        if (touching_.depends_on_velocity) find_contacts(model_.applied);
    } while (impacts_.hit(touching_.closed, state_));
    note_impact(impacts_.finish(), before);
}

void Solver::note_impact(const Impact& impact, State before) {
    const Vec3 change = impact.velocity - model_.velocity_of(before);
    // The taps that make up for rounding are not worth a line in the list.
    const double least_worth_noting = 8 * (1 + length(model_.applied)) * model_.resolution;
    if (dot(change, change) <= least_worth_noting) return;
    State after = state_;
    before.angle = after.angle = state_.angle + whole_turns_;
    record_.events.push_back({record_.end_time, EventKind::impact, Motion::flying, before, after,
                              impact.hardest.feature.wall, state_.position + impact.arm, impact.hardest.normal(),
                              mass_ * Vec2{change}, mass_ * model_.gyration * change.z});
}

/// The heat of an impulse is the work that it does against the mean of the velocities before and after.
void Solver::lose_speed(Vec3 velocity) {
    const Vec3 before = model_.velocity_of(state_);
    heat_ += std::max(0.0, dot(before - velocity, before + velocity) / 2);
    model_.set_velocity(state_, velocity);
}

void Solver::note_change(const Choice& next, bool after_impact) {
    const auto kind = change_between(now_, next, after_impact);
    if (!kind) return;
    // The place is that of the contact gained or lost, where there is one.
    const bool lost = *kind == EventKind::lift_off;
    const Few<Contact>& contacts = (lost ? now_ : next).forces.contacts;
    const Few<Contact>& others = (lost ? next : now_).forces.contacts;
    const auto* changed = std::ranges::find_if(contacts, [&](const Contact& contact) {
        return std::ranges::find(others, contact.feature, &Contact::feature) == others.end();
    });
    const Feature feature =
        contacts.empty() ? touching_.closed[0].feature : (changed == contacts.end() ? contacts[0] : *changed).feature;
    const Contact contact = contact_at(model_, feature, state_.position, turn_);
    State state = state_;
    state.angle += whole_turns_;
    record_.events.push_back({record_.end_time, *kind, next.support.motion, state, state, feature.wall,
                              state.position + contact.arm, contact.normal()});
}

/// Lets the body fall freely until a gap is below zero by rounding. The plastic impact that follows is the short
/// velocity-level step that always has an answer.
void Solver::fall_back() {
    ++record_.fallback_steps;
    turn_ = model_.turn_of(state_);
    find_contacts(model_.applied);
    now_ = {.forces = {.response = {model_.applied}}};
    steady_ = true;
    search_.begin(touching_, now_);
}

}  // namespace linelab::solver
