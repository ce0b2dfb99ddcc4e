#include "physics/solver/support.hpp"

#include <algorithm>

#include "physics/solver/tolerances.hpp"

namespace linelab::solver {
namespace {

/// Before the contacts' drift is added. The second term is the rounding in that drift, for when nothing else acts.
double force_scale(const Model& model, Vec3 velocity) {
    return model.pull + 1e-16 / tolerance::force * dot(velocity, velocity) / model.gyration;
}

double heating_of(const Forces& forces, Vec3 velocity) {
    double power = 0;
    for (std::size_t i = 0; i < forces.contacts.size(); ++i) {
        const Load& load = forces.response.loads[i];
        if (load.grip.slip != 0) power -= load.friction * dot(forces.contacts[i].slipping, velocity);
    }
    return power;
}

/// Contacts that nearly repeat each other can ask for a long move, which is no longer rounding and is not made.
bool nudge(const Model& model, Vec3 shift, State& state) {
    if (length(shift) > tolerance::nearby / 2) return false;
    state.position += Vec2{shift};
    state.angle += shift.z / model.gyration;
    return true;
}

/// The conditions that a support puts on the velocity.
Few<Equation> velocity_equations(const Support& support, const Few<Contact>& contacts) {
    Few<Equation> equations;
    for (std::size_t i = 0; i < contacts.size(); ++i) {
        equations.push_back({contacts[i].opening, 0, contacts[i].opening});
        if (support.footholds[i].grip.sticks) equations.push_back({contacts[i].slipping, 0, contacts[i].slipping});
    }
    return equations;
}

}  // namespace

std::optional<Forces> forces_of(const Model& model, const Support& support, const State& state) {
    Forces forces{.scale = force_scale(model, model.velocity_of(state))};
    Few<Constraint> constraints;
    const Vec2 turn = support.footholds.empty() ? Vec2{} : model.turn_of(state);
    for (const Foothold& foothold : support.footholds) {
        const std::size_t i = constraints.size();
        forces.contacts.push_back(contact_at(model, foothold.feature, state.position, turn));
        constraints.push_back({&forces.contacts[i], drift_of(model, forces.contacts[i], state)});
        forces.response.loads.push_back({i, foothold.grip});
        forces.scale += std::abs(constraints[i].offset.opening) + std::abs(constraints[i].offset.slipping);
    }
    if (!solve_loads({constraints.data(), constraints.size()}, model.applied, forces.response)) return {};
    forces.heating = heating_of(forces, model.velocity_of(state));
    return forces;
}

double settle(const Model& model, const Support& support, const Few<Contact>& contacts, State& state) {
    if (contacts.empty()) return 0;
    Few<Equation> gaps;
    bool open = false;
    for (const Contact& contact : contacts) {
        gaps.push_back({contact.opening, contact.gap, contact.opening});
        open |= std::abs(contact.gap) > model.resolution / 4;
    }
    if (const auto shift = open ? solve_equations(gaps, {}) : std::nullopt) nudge(model, shift->result, state);
    const Vec3 velocity = model.velocity_of(state);
    const auto held = solve_equations(velocity_equations(support, contacts), velocity);
    if (!held) return 0;
    model.set_velocity(state, held->result);
    return dot(velocity - held->result, velocity - held->result) / 2;
}

std::optional<Choice> Supports::choose(std::span<const Contact> closed, const State& state, double leeway,
                                       double doubt) {
    const Vec3 velocity = model_.velocity_of(state);
    const double still = stillness(velocity);
    // The integrator stops a slip only so well.
    const double step_rounding = 10 * tolerance::step_error / tolerance::still * still;
    double scale = force_scale(model_, velocity);
    constraints_.clear();
    for (const Contact& contact : closed) {
        if (dot(contact.opening, velocity) > leeway * still) continue;
        const Surface surface = model_.surface_of(contact.feature.wall);
        const double slip = dot(contact.slipping, velocity);
        const double stopped = step_rounding + std::min(doubt, 100 * step_rounding) * length(contact.slipping);
        const Drift drift = drift_of(model_, contact, state);
        constraints_.push_back(
            {&contact, drift, surface.friction, surface.static_friction, (slip > stopped) - (slip < -stopped)});
        scale += std::abs(drift.opening) + std::abs(drift.slipping);
    }
    const double tolerance = tolerance::force * scale;
    auto response =
        constraints_.empty()
            ? Response{model_.applied}
            : solve_coulomb({constraints_, model_.applied, tolerance, tolerance::sound_push * scale}, attempts_);
    // Walls that are parallel but for rounding leave more unbalanced than the usual tolerance.
    if (!response)
        response = solve_coulomb({constraints_, model_.applied, 10 * tolerance::parallel * scale}, attempts_);
    if (!response) return {};
    const bool rests = !closed.empty() && velocity == Vec3{} && length(response->result) <= 10 * tolerance;
    Choice choice = describe(rests ? least_friction(*response, tolerance) : *response, state, scale);
    if (rests) choice.support.motion = Motion::resting;
    return choice;
}

bool Supports::mend(std::span<const Contact> closed, State& state) {
    if (std::ranges::all_of(closed, [](const Contact& contact) { return contact.gap >= -tolerance::touch; }))
        return false;
    constraints_.clear();
    for (const Contact& contact : closed) constraints_.push_back({&contact, {.opening = contact.gap}});
    const auto shift = solve_coulomb({constraints_, {}, model_.resolution}, attempts_);
    return shift && nudge(model_, shift->result, state);
}

/// Where several walls could share a load in many ways, reports the way that asks least of friction.
Response Supports::least_friction(Response holding, double tolerance) {
    const auto like_the_first = [&](const Load& load) {
        const Constraint& first = constraints_[holding.loads[0].index];
        const Constraint& other = constraints_[load.index];
        return distance(first.contact->normal(), other.contact->normal()) <= tolerance::parallel &&
               first.holding == other.holding;
    };
    if (std::ranges::all_of(holding.loads, like_the_first)) return holding;
    // Squeezing harder also spares friction, and in a wedge there is no end to that.
    const double most_push = 2 * total_push(holding);
    double enough = 1;
    double too_little = 0;
    for (double share = 0; enough - too_little > 1e-6; share = (enough + too_little) / 2) {
        for (Constraint& constraint : constraints_) {
            constraint.holding = share * model_.surface_of(constraint.contact->feature.wall).static_friction;
            constraint.kinetic = constraint.holding;
        }
        const auto trial = solve_coulomb(
            {constraints_, model_.applied, tolerance, share == 0 ? 100 * most_push : most_push}, attempts_);
        const bool holds = trial && length(trial->result) <= 10 * tolerance;
        if (holds) holding = *trial;
        (holds ? enough : too_little) = share;
    }
    return holding;
}

Choice Supports::describe(const Response& response, const State& state, double scale) const {
    Choice choice{.forces = {.response = response, .scale = scale}};
    bool slips = false;
    for (const Load& load : response.loads) {
        const Contact& contact = *constraints_[load.index].contact;
        choice.support.footholds.push_back({contact.feature, load.grip});
        choice.forces.contacts.push_back(contact);
        slips |= load.grip.slip != 0;
    }
    choice.forces.heating = heating_of(choice.forces, model_.velocity_of(state));
    const Motion gripping = model_.is_round() ? Motion::rolling : Motion::pivoting;
    if (!response.loads.empty()) choice.support.motion = slips ? Motion::sliding : gripping;
    return choice;
}

std::optional<Vec3> Supports::without_hop(std::span<const Contact> closed, const Choice& choice, const State& state,
                                          double leeway) const {
    const Vec3 velocity = model_.velocity_of(state);
    for (const Contact& contact : closed) {
        const double speed = dot(contact.opening, velocity);
        if (speed <= stillness(velocity)) continue;
        const double pressing =
            -dot(contact.opening, choice.forces.response.result) - drift_of(model_, contact, state).opening;
        if (speed * speed > 2 * pressing * 4 * model_.rounding(leeway)) continue;
        Few<Equation> equations = velocity_equations(choice.support, choice.forces.contacts);
        if (equations.size() == freedoms) continue;
        equations.push_back({contact.opening, 0, contact.opening});
        const auto held = solve_equations(equations, velocity);
        // Contacts that nearly repeat each other would take far more energy than the hop has.
        const Vec3 lost = held ? velocity - held->result : Vec3{};
        if (held && dot(lost, lost) <= 2 * (model_.pull + pressing) * tolerance::nearby) return held->result;
    }
    return {};
}

}  // namespace linelab::solver
