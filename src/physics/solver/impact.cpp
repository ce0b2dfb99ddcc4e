#include "physics/solver/impact.hpp"

#include <algorithm>
#include <tuple>

#include "physics/solver/tolerances.hpp"

namespace linelab::solver {

Impulse single_impact(const Contact& contact, Vec3 velocity, double friction, double restitution) {
    const double normal_normal = dot(contact.opening, contact.opening);
    const double normal_tangent = dot(contact.opening, contact.slipping);
    const double tangent_tangent = dot(contact.slipping, contact.slipping);
    double opening = dot(contact.opening, velocity);
    double slip = dot(contact.slipping, velocity);
    if (normal_tangent == 0) {
        // As for any round body: friction then has no say in the rebound, and the construction is a formula.
        const double push = -(1 + restitution) * opening / normal_normal;
        const double grip = std::max(-friction * push, std::min(-slip / tangent_tangent, friction * push));
        return {push, grip, -push * (1 - restitution) * opening / 2 - grip * (slip + tangent_tangent * grip / 2)};
    }
    double stored = 0;  // the elastic energy in the contact
    bool compressing = true;
    Impulse impulse;
    // Both speeds are linear in the normal impulse, with one change of slope when the slip stops.
    for (int stage = 0; stage < 3; ++stage) {
        const double ratio = slip != 0 ? -std::copysign(friction, slip)
                                       : std::clamp(-normal_tangent / tangent_tangent, -friction, friction);
        const double opening_rate = normal_normal + ratio * normal_tangent;
        const double slip_rate = normal_tangent + ratio * tangent_tangent;
        const double until_slip_stops = slip * slip_rate < 0 ? -slip / slip_rate : HUGE_VAL;
        const double final_opening = compressing ? 0 : std::sqrt(opening * opening + 2 * opening_rate * stored);
        const double until_stage_ends = opening_rate > 0 ? (final_opening - opening) / opening_rate : HUGE_VAL;

        const double push = std::min(until_slip_stops, until_stage_ends);
        const double slip_before =
            dot(contact.slipping, velocity) + normal_tangent * impulse.normal + tangent_tangent * impulse.friction;
        impulse = {impulse.normal + push, impulse.friction + ratio * push,
                   impulse.heat - ratio * push * (slip_before + slip_rate * push / 2)};
        stored = std::max(0.0, stored - push * (opening + opening_rate * push / 2));
        opening += opening_rate * push;
        slip = slip == 0 || push == until_slip_stops ? 0 : slip + slip_rate * push;
        if (push < until_stage_ends) continue;
        if (!compressing) break;
        compressing = false;
        opening = 0;
        impulse.heat += stored * (1 - restitution * restitution);
        stored *= restitution * restitution;
    }
    return impulse;
}

void Impacts::begin(const State& state) {
    impact_ = {model_.velocity_of(state)};
    largest_push_ = -HUGE_VAL;
    hits_ = 0;
}

bool Impacts::may_bounce(double time, double speed, double restitution, double pressing) {
    if (speed * (time - last_time_) > tolerance::rattle) rattles_ = 0;
    last_time_ = time;
    const double rebound = restitution * speed;
    return ++rattles_ <= tolerance::hits_in_a_rattle && rebound > 100 * tolerance::still &&
           rebound * rebound > 2 * pressing * tolerance::lowest_bounce;
}

bool Impacts::hit(std::span<const Contact> contacts, const State& state, double time) {
    const double still = stillness(impact_.velocity) / 2;
    const Contact* liveliest = nullptr;
    std::pair<double, double> most;  // its rebound, and its speed of approach
    for (const Contact& contact : contacts) {
        const double speed = -dot(contact.opening, impact_.velocity);
        const std::pair liveliness{surface_at(contact).restitution * speed, speed};
        if (speed > still && liveliness > most) std::tie(liveliest, most) = std::pair{&contact, liveliness};
    }
    // One plastic hit leaves nothing closing; the cap is there in case rounding disagrees.
    if (liveliest == nullptr || ++hits_ > tolerance::hits_in_a_rattle + 8) return false;
    const double pressing = model_.pull + std::max(0.0, -drift_of(model_, *liveliest, state).opening);
    const bool bounces =
        may_bounce(time, most.second, surface_at(*liveliest).restitution, pressing) && most.first > 100 * still;
    if (contacts.size() == 1) {
        hit_alone(contacts[0], bounces);
    } else {
        hit_together(contacts, bounces);
    }
    return true;
}

bool Impacts::jam(std::span<const Contact> contacts) {
    constrain(contacts);
    const auto response = solve(true);
    if (response) apply(*response, 1);
    return response.has_value();
}

Impact Impacts::finish() {
    impact_.arm = impact_.total_push > 0 ? impact_.arm / impact_.total_push : impact_.hardest.arm;
    return impact_;
}

void Impacts::apply(const Contact& contact, Impulse impulse) {
    impact_.velocity += impulse.normal * contact.opening + impulse.friction * contact.slipping;
    impact_.heat += impulse.heat;
    impact_.total_push += impulse.normal;
    impact_.arm += impulse.normal * contact.arm;
    if (impulse.normal > largest_push_) {
        largest_push_ = impulse.normal;
        impact_.hardest = contact;
    }
}

void Impacts::apply(const Response& response, double share) {
    // Impulses that grow together work against the mean of the velocities before and after.
    const Vec3 mean = impact_.velocity + share / 2 * (response.result - impact_.velocity);
    for (const Load& load : response.loads) {
        const Contact& contact = *constraints_[load.index].contact;
        const double work = load.normal * dot(contact.opening, mean) + load.friction * dot(contact.slipping, mean);
        apply(contact, {share * load.normal, share * load.friction, -share * work});
    }
}

void Impacts::constrain(std::span<const Contact> contacts) {
    constraints_.clear();
    for (const Contact& contact : contacts) {
        const double friction = surface_at(contact).friction;
        constraints_.push_back({&contact, {}, friction, friction});
    }
}

void Impacts::hit_alone(const Contact& contact, bool bounces) {
    const Surface surface = surface_at(contact);
    apply(contact, single_impact(contact, impact_.velocity, surface.friction, bounces ? surface.restitution : 0));
}

void Impacts::hit_together(std::span<const Contact> contacts, bool bounces) {
    const Vec3 before = impact_.velocity;
    constrain(contacts);
    auto compressed = solve();
    if (!compressed || compressed->loads.empty()) ++impact_.fallbacks;
    if (!compressed) {
        // An answer exists, so rounding has hidden it. Without friction it is a plain projection.
        for (Constraint& constraint : constraints_) constraint.kinetic = constraint.holding = 0;
        compressed = solve();
    }
    if (!compressed || compressed->loads.empty()) {
        impact_ = {{}, 0, {}, contacts[0], impact_.heat + dot(before, before) / 2, impact_.fallbacks};
        return;
    }
    const Contact& first = *constraints_[compressed->loads[0].index].contact;
    if (compressed->loads.size() == 1 && dot(first.opening, before) < 0) {
        // One contact takes it all, so the exact construction applies, unless that would start an endless exchange.
        const Impulse alone = single_impact(first, before, surface_at(first).friction, 0);
        const Vec3 after = before + alone.normal * first.opening + alone.friction * first.slipping;
        const auto parts = [&](const Contact& other) { return dot(other.opening, after) >= -stillness(after) / 2; };
        if (bounces || std::ranges::all_of(contacts, parts)) return hit_alone(first, bounces);
    }
    apply(*compressed, 1);
    if (bounces) expand(*compressed, before);
}

/// Each contact that took load leaves at e times the speed it came with, as far as the stored energy allows.
void Impacts::expand(const Response& compressed, Vec3 before) {
    Few<Constraint> loaded;
    double restitution = 0;
    for (const Load& load : compressed.loads) {
        Constraint constraint = constraints_[load.index];
        const double own = surface_at(*constraint.contact).restitution;
        constraint.offset.opening = own * dot(constraint.contact->opening, before);
        restitution = std::max(restitution, own);
        loaded.push_back(constraint);
    }
    constraints_.assign(loaded.begin(), loaded.end());
    const auto expanded = solve();
    if (!expanded) return;

    const Vec3 middle = impact_.velocity;
    const Vec3 change = expanded->result - middle;
    const double allowed = restitution * restitution * std::max(0.0, dot(before - middle, before + middle));
    const double linear = dot(middle, change);
    const double square = dot(change, change);
    const bool affordable = square + 2 * linear <= allowed + tolerance::impulse * dot(before, before);
    apply(*expanded, affordable ? 1 : (std::sqrt(linear * linear + square * allowed) - linear) / square);
}

std::optional<Response> Impacts::solve(bool must_push) {
    double scale = length(impact_.velocity);
    for (const Constraint& constraint : constraints_) scale += std::abs(constraint.offset.opening);
    return solve_coulomb({constraints_, impact_.velocity, tolerance::impulse * scale, HUGE_VAL, must_push}, attempts_);
}

Surface Impacts::surface_at(const Contact& contact) const {
    return model_.surface_of(contact.feature.wall);
}

}  // namespace linelab::solver
