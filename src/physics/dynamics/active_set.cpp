#include "physics/dynamics/active_set.hpp"

namespace linelab::solver {
namespace {

/// Whether the reactions could be shared in other ways that differ in friction.
bool is_indeterminate(const Constraints& constraints, const Response& response, bool has_joints) {
    const auto differs_from_the_first = [&](const Reaction& reaction) {
        const Constraint& first = constraints[response.reactions[0].index];
        const Constraint& other = constraints[reaction.index];
        const int body = first.feature.body;
        return other.feature.body != body || other.feature.is_between_bodies() ||
               !within(Vec2{first.normal.jacobian[body] - other.normal.jacobian[body]}, tolerance::parallel) ||
               first.surface.static_friction != other.surface.static_friction;
    };
    return has_joints || std::ranges::any_of(response.reactions, differs_from_the_first);
}

/// Of the ways to hold a body at rest, the one that asks least of friction.
Response least_friction(const CoulombProblem& problem, double scale, Response holding, std::int64_t& work) {
    const double push = holding.total_push();
    Constraints weaker = problem.constraints;
    double enough = 1;
    double too_little = 0;
    for (double share = 0; enough - too_little > tolerance::friction_share; share = (enough + too_little) / 2) {
        for (std::size_t i = 0; i < weaker.size(); ++i) {
            const double friction = share * problem.constraints[i].surface.static_friction;
            weaker[i].surface = {friction, friction};
        }
        const double most_push = push * (share == 0 ? tolerance::frictionless_push : tolerance::spare_push);
        const auto trial = solve_coulomb({weaker, problem.free, problem.tolerance, most_push}, work);
        const bool holds = trial && trial->result.norm() <= tolerance::balance * scale;
        if (holds) holding = *trial;
        (holds ? enough : too_little) = share;
    }
    for (Reaction& reaction : holding.reactions) {
        if (reaction.grip.slip != 0) reaction.grip = {Grip::Kind::held, 0, reaction.grip.ratio};
    }
    return holding;
}

/// Bodies that are about to slip stay, if the contacts that they press on can hold them. The others are left out, so
/// that what fills a slot is not clamped.
Response wedged(const CoulombProblem& problem, const Response& slipping, std::int64_t& work) {
    const auto slips = [](const Reaction& reaction) { return reaction.grip.slip != 0 && reaction.grip.ratio != 0; };
    if (std::ranges::none_of(slipping.reactions, slips)) return slipping;
    Constraints pressed;
    pressed.reserve(slipping.reactions.size());
    for (const Reaction& reaction : slipping.reactions) pressed.push_back(problem.constraints[reaction.index]);
    auto holding = solve_statics({pressed, problem.free, problem.tolerance, problem.most_push}, work);
    if (!holding) return slipping;
    for (Reaction& reaction : holding->reactions) reaction.index = slipping.reactions[reaction.index].index;
    const auto sinks = [&](const Constraint& row) { return row.normal.at(holding->result) < -problem.tolerance; };
    return std::ranges::any_of(problem.constraints, sinks) ? slipping : *holding;
}

}  // namespace

std::optional<Choice> choose_active_set(const Model& model, const Configuration& at, const Constraints& closed,
                                        const FreeMotion& free, std::int64_t& work) {
    const Vector velocity = model.velocity_of(at);
    const double still = stillness(velocity);
    double scale = free.scale;
    Constraints candidates;
    candidates.reserve(closed.size());
    for (const Constraint& constraint : closed) {
        if (!constraint.two_sided && constraint.normal.at(velocity) > still) continue;
        Constraint& added = candidates.emplace_back(constraint);
        added.add_bias(model, at);
        scale += std::abs(added.normal.bias) + std::abs(added.tangent.bias);
        const double slip = constraint.tangent.at(velocity);
        if (std::abs(slip) > tolerance::stopped * still) added.known_slip = slip > 0 ? 1 : -1;
    }
    Choice choice{.acceleration = free.acceleration};
    if (candidates.empty()) return choice;
    for (const auto& needed : eliminate_two_sided(candidates, choice.acceleration))
        choice.active.push_back({needed.first});

    const CoulombProblem problem{candidates, choice.acceleration, tolerance::force * scale,
                                 tolerance::sound_push * scale};
    auto response = solve_coulomb(problem, work);
    if (!response) response = solve_coulomb({candidates, choice.acceleration, tolerance::force_slack * scale}, work);
    if (!response && model.size() > 1) {
        // A ring of bodies that all but fills a space has no room to turn. Some contact must close slowly, and be hit.
        for (Constraint& constraint : candidates) constraint.normal.bias += tolerance::locked_ring * scale;
        response = solve_coulomb(problem, work);
    }
    if (!response) return {};
    if (model.size() > 1 && size_of(velocity) == 0 && response->result.norm() > tolerance::balance * scale)
        response = wedged(problem, *response, work);
    const bool rests = size_of(velocity) == 0 && response->result.norm() <= tolerance::balance * scale;
    if (rests && is_indeterminate(candidates, *response, !choice.active.empty()))
        response = least_friction(problem, scale, *response, work);

    choice.acceleration = response->result;
    for (const Reaction& reaction : response->reactions) {
        choice.active.push_back({candidates[reaction.index].feature, reaction.grip});
    }
    return choice;
}

}  // namespace linelab::solver
