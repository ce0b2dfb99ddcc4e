#include "physics/dynamics/impact.hpp"

namespace linelab::solver {

Impulse single_impact(const Constraint& constraint, const Vector& velocity, double restitution) {
    const double friction = constraint.surface.friction;
    const double normal_normal = constraint.normal.jacobian.squared();
    const double normal_tangent = dot(constraint.normal.jacobian, constraint.tangent.jacobian);
    const double tangent_tangent = constraint.tangent.jacobian.squared();
    double opening = dot(constraint.normal.jacobian, velocity);
    double slip = dot(constraint.tangent.jacobian, velocity);
    const bool may_slip = friction > 0 && tangent_tangent > tolerance::parallel * tolerance::parallel;
    if (normal_tangent == 0 || !may_slip) {
        // As for any round body: friction then has no say in the rebound, and the construction is a formula.
        const double push = -(1 + restitution) * opening / normal_normal;
        const double grip =
            may_slip ? std::max(-friction * push, std::min(-slip / tangent_tangent, friction * push)) : 0;
        return {push, grip, -push * (1 - restitution) * opening / 2 - grip * (slip + tangent_tangent * grip / 2)};
    }
    double stored = 0;  // the elastic energy in the contact
    bool compressing = true;
    bool slip_has_stopped = slip == 0;
    Impulse impulse;
    // Both speeds are linear in the normal impulse, with one change of slope when the slip stops.
    for (int stage = 0; stage < 3; ++stage) {
        const double ratio = slip_has_stopped ? std::clamp(-normal_tangent / tangent_tangent, -friction, friction)
                                              : -std::copysign(friction, slip);
        const double opening_rate = normal_normal + ratio * normal_tangent;
        const double slip_rate = normal_tangent + ratio * tangent_tangent;
        // On a hinge, the contact cannot open without slipping, so friction that stops the slip locks it.
        if (slip_has_stopped && opening_rate <= tolerance::parallel * normal_normal) break;
        const double until_slip_stops = !slip_has_stopped && slip * slip_rate < 0 ? -slip / slip_rate : HUGE_VAL;
        const double final_opening = compressing ? 0 : std::sqrt(opening * opening + 2 * opening_rate * stored);
        const double until_stage_ends = opening_rate > 0 ? (final_opening - opening) / opening_rate : HUGE_VAL;

        const double push = std::min(until_slip_stops, until_stage_ends);
        impulse = {impulse.normal + push, impulse.friction + ratio * push,
                   impulse.heat - ratio * push * (slip + slip_rate * push / 2)};
        stored = std::max(0.0, stored - push * (opening + opening_rate * push / 2));
        opening += opening_rate * push;
        slip += slip_rate * push;
        slip_has_stopped = slip_has_stopped || until_slip_stops <= push * (1 + tolerance::impulse);
        if (push < until_stage_ends) continue;
        if (!compressing) return impulse;
        compressing = false;
        opening = 0;
        impulse.heat += stored * (1 - restitution * restitution);
        stored *= restitution * restitution;
    }
    impulse.heat += stored;
    return impulse;
}

}  // namespace linelab::solver
