#include "physics/solver/solver.hpp"

#include <algorithm>

#include "physics/solver/tolerances.hpp"

namespace linelab::solver {

Solver::Solver(const Model& model, double mass, const State& state, Record& record)
    : model_(model), mass_(mass), record_(record), state_(state) {
    // Most runs need no more.
    record.arcs.reserve(128);
    record.events.reserve(64);
}

void Solver::advance(double duration) {
    if (!in_phase_) {
        begin_phase();
        if (bounce_in_the_open(duration)) return;
    }
    const double time_left = duration - record_.end_time;
    auto stretch = steady_ || time_left <= 0 ? std::nullopt : integrator_.step(now_, state_, time_left);
    if (!stretch) {
        if (!steady_ && time_left > 0) fall_back();
        stretch = steady_stretch(model_, now_, state_, time_left);
    }
    Arc& arc = stretch->arc;
    const bool rests = now_.support.motion == Motion::resting;
    const double lasts = rests ? time_left : search_.follow(arc, stretch->duration);
    travel(arc, lasts);
    if (lasts >= time_left) record_.end_time = duration;
    in_phase_ = !stretch->ends_phase && lasts == stretch->duration;
    if (steady_) return;
    const auto forces = in_phase_ ? stretch->final_forces : forces_of(model_, now_.support, state_);
    if (!forces) return;
    now_.forces = *forces;
    const double heat = settle(model_, now_.support, forces->contacts, state_);
    heat_ += heat;
    if (!in_phase_) doubt_ = std::sqrt(2 * heat);
}

void Solver::travel(Arc& arc, double time) {
    arc.start = record_.end_time;
    arc.heat[0] = heat_;
    arc.impact_heat = impact_heat_;
    arc.whole_turns = whole_turns_;
    arc.support = now_.support.motion == Motion::flying ? 0 : static_cast<std::uint32_t>(record_.supports.size() - 1);
    record_.arcs.push_back(arc);
    record_.end_time += time;
    state_ = arc.state_at(time);
    heat_ = arc.heat_at(time);
}

/// A ball that hops on one face meets the same contact every time, so while nothing else is in reach its hops need no
/// search. The last, lowest ones are left to the general method. Says whether there were any.
bool Solver::bounce_in_the_open(double duration) {
    if (!model_.is_round() || now_.support.motion != Motion::flying || touching_.closed.size() != 1) return false;
    const Contact& contact = touching_.closed[0];
    const double pressing = -dot(contact.opening, model_.applied);
    if (contact.feature.pairing != Pairing::on_wall || !(pressing > 0) || touching_.nearby.size() != 1) return false;
    const ModelWall& wall = model_.walls[contact.feature.wall];
    const Surface surface = model_.surface_of(contact.feature.wall);
    const double per_speed = 2 / pressing;
    double room = room_around(model_, contact.feature.wall, state_.position);
    attempts_ += 4;

    const std::size_t arcs_before = record_.arcs.size();
    for (int hop = 0; hop < tolerance::search_steps; ++hop, ++attempts_) {
        const double speed = dot(contact.normal(), state_.velocity);
        const double time = speed * per_speed;
        const double drift =
            std::abs(dot(state_.velocity, wall.along)) + std::abs(dot(Vec2{model_.applied}, wall.along)) * time / 2;
        room -= drift * time;
        if (speed * time / 4 >= room || record_.end_time + time >= duration) break;
        if (!impacts_.may_bounce(record_.end_time + time, speed, surface.restitution, model_.pull)) break;
        Arc arc = arc_from(state_, model_.applied);
        travel(arc, time);
        const State before = state_;
        const Vec3 velocity = model_.velocity_of(state_);
        const Impulse impulse = single_impact(contact, velocity, surface.friction, surface.restitution);
        model_.set_velocity(state_, velocity + impulse.normal * contact.opening + impulse.friction * contact.slipping);
        book_impact(impulse.heat);
        note_impact(contact, contact.arm, before);
    }
    const std::size_t hops = record_.arcs.size() - arcs_before;
    in_phase_ = hops == 0;
    return hops > 0;
}

void Solver::begin_phase() {
    if (std::abs(state_.angle) > 8 * pi) {
        const double turns = 2 * pi * std::round(state_.angle / (2 * pi));
        state_.angle -= turns;
        whole_turns_ += turns;
    }
    turn_ = model_.turn_of(state_);
    find_contacts(model_.applied);
    const std::size_t earlier_events = record_.events.size();
    const auto choice = choose_support();
    doubt_ = 0;
    const Choice next = choice.value_or(Choice{.forces = {.response = {model_.applied}}});
    if (!choice) ++record_.fallback_steps;

    if (next.support.motion != Motion::flying) record_.supports.push_back(next.support);
    const bool after_impact = record_.events.size() > earlier_events;
    if (after_impact) record_.events.back().motion = next.support.motion;
    if (after_impact || !record_.arcs.empty()) note_change(next, after_impact);

    idle_phases_ = record_.events.size() > earlier_events && choice ? 0 : idle_phases_ + 1;
    leeway_ = idle_phases_ > tolerance::idle_phases ? std::min(2 * leeway_, tolerance::most_leeway) : 1;

    now_ = next;
    steady_ = next.support.motion == Motion::resting || is_steady(model_, next.forces, state_);
    if (!steady_) {
        // The integrator compares forces finely, so its first ones must be those of the settled state.
        now_.forces = forces_of(model_, next.support, state_).value_or(next.forces);
        integrator_.begin(now_.forces, state_);
    }
    search_.begin(touching_, now_, leeway_);
    in_phase_ = true;
}

/// Every change of velocity can call for another impact, so this goes round until the forces can take over.
std::optional<Choice> Solver::choose_support() {
    constexpr int max_rounds = 8;
    bool jammed = false;
    for (int round = 0; round < max_rounds; ++round) {
        collide(jammed);
        if (const State sunk = state_; round == 0 && supports_.mend(touching_.closed, state_)) {
            book_nudge(sunk);
            find_contacts(model_.applied);
            continue;
        }
        const Vec3 velocity = model_.velocity_of(state_);
        if (!touching_.closed.empty() && length(velocity) <= stillness(velocity)) lose_speed({});
        // Rounding must not set a level box spinning: its next bounce would magnify that.
        if (!touching_.closed.empty() && std::abs(velocity.z) <= stillness(velocity) / 2) state_.spin = 0;
        if (!touching_.undecided.empty()) {
            // See where the body would go without the doubtful features, and pick those that are least in that way.
            std::erase_if(touching_.closed, [&](const Contact& contact) {
                return std::ranges::find(touching_.undecided, contact.feature) != touching_.undecided.end();
            });
            const auto unhindered = supports_.choose(touching_.closed, state_, leeway_, doubt_);
            find_contacts(unhindered ? unhindered->forces.response.result : model_.applied);
        }
        auto choice = supports_.choose(touching_.closed, state_, leeway_, doubt_);
        if (!choice && jammed) break;
        jammed = !choice;
        if (jammed) continue;
        const auto held =
            round < max_rounds / 2 ? supports_.without_hop(touching_.closed, *choice, state_, leeway_) : std::nullopt;
        if (held) {
            lose_speed(*held);
        } else if (settle_on(*choice)) {
            return choice;
        }
    }
    return {};
}

/// False if the contacts lock and stop the body, so that the choice must be made again.
bool Solver::settle_on(const Choice& choice) {
    if (choice.support.footholds.empty()) return true;
    const State unsettled = state_;
    heat_ += settle(model_, choice.support, choice.forces.contacts, state_);
    // A body wedged by no more than rounding has its forces only where they were found.
    if (choice.support.motion == Motion::resting && !forces_of(model_, choice.support, state_)) state_ = unsettled;
    book_nudge(unsettled);
    const Vec3 before = model_.velocity_of(unsettled);
    if (distance(model_.velocity_of(state_), before) <= (1000 + 10 * leeway_) * stillness(before)) return true;
    note_impact(choice.forces.contacts[0], choice.forces.contacts[0].arm, unsettled);
    find_contacts(model_.applied);
    return false;
}

/// Closing a gap of rounding size is a tiny plastic fall. Over many thousands of events its heat adds up.
void Solver::book_nudge(const State& before) {
    if (before.angle != state_.angle) turn_ = model_.turn_of(state_);
    if (!record_.arcs.empty())
        heat_ = std::max(0.0, heat_ + dot(Vec2{model_.applied}, state_.position - before.position));
}

void Solver::find_contacts(Vec3 tendency) {
    find_touching(model_, state_, turn_, tendency, touching_);
    attempts_ += 4 + static_cast<std::int64_t>(touching_.walls.size() * (1 + model_.sides.size() / 8));
}

/// Leaves no contact closing.
void Solver::collide(bool jammed) {
    const State before = state_;
    impacts_.begin(state_);
    if (!(jammed ? impacts_.jam(touching_.closed) : impacts_.hit(touching_.closed, state_, record_.end_time))) return;
    do {
        ++attempts_;
        model_.set_velocity(state_, impacts_.velocity());
        if (touching_.depends_on_velocity) find_contacts(model_.applied);
    } while (impacts_.hit(touching_.closed, state_, record_.end_time));
    const Impact impact = impacts_.finish();
    book_impact(impact.heat);
    record_.fallback_steps += impact.fallbacks;
    note_impact(impact.hardest, impact.arm, before);
}

void Solver::book_impact(double heat) {
    heat_ += heat;
    impact_heat_ += heat;
}

/// A projection of the velocity loses the energy of the change alone (Carnot), so any other loss shows in the sums.
void Solver::lose_speed(Vec3 velocity) {
    const Vec3 before = model_.velocity_of(state_);
    heat_ += dot(before - velocity, before - velocity) / 2;
    model_.set_velocity(state_, velocity);
}

/// Lets the body fall freely until a gap is below zero by rounding. The plastic impact that follows is the short
/// velocity-level step that always has an answer.
void Solver::fall_back() {
    ++record_.fallback_steps;
    turn_ = model_.turn_of(state_);
    find_contacts(model_.applied);
    now_ = {.forces = {.response = {model_.applied}}};
    steady_ = true;
    search_.begin(touching_, now_, leeway_);
}

}  // namespace linelab::solver
