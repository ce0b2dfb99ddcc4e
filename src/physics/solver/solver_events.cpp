// How the solver lists impacts and changes of motion.
#include <algorithm>

#include "physics/solver/solver.hpp"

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

void Solver::note_impact(const Contact& hardest, Vec2 arm, State before) {
    const Vec3 change = model_.velocity_of(state_) - model_.velocity_of(before);
    // The taps that make up for rounding are not worth a line in the list.
    const double least_worth_noting = 8 * (1 + model_.pull) * model_.resolution;
    if (dot(change, change) <= least_worth_noting) return;
    State after = state_;
    before.angle = after.angle = state_.angle + whole_turns_;
    record_.events.push_back({record_.end_time, EventKind::impact, Motion::flying, before, after, hardest.feature.wall,
                              state_.position + arm, hardest.normal(), mass_ * Vec2{change},
                              mass_ * model_.gyration * change.z});
}

void Solver::note_change(const Choice& next, bool after_impact) {
    const auto kind = change_between(now_, next, after_impact);
    if (!kind) return;
    // The place is that of the contact gained or lost, where there is one.
    const bool lost = *kind == EventKind::lift_off;
    const Few<Contact>& contacts = (lost ? now_ : next).forces.contacts;
    const Few<Contact>& others = (lost ? next : now_).forces.contacts;
    const auto changed = std::ranges::find_if(contacts, [&](const Contact& contact) {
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

}  // namespace linelab::solver
