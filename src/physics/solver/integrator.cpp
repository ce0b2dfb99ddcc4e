#include "physics/solver/integrator.hpp"

#include <algorithm>

#include <boost/numeric/odeint/stepper/runge_kutta_dopri5.hpp>

#include "physics/solver/margins.hpp"
#include "physics/solver/tolerances.hpp"
#include "physics/solver/track.hpp"

namespace linelab::solver {
namespace {

/// The change of x, y and angle since the step began; their rates; the heat. Changes keep their digits in tiny steps.
using Variables = std::array<double, 7>;

Vec3 triple(const Variables& variables, std::size_t first) {
    return {variables[first], variables[first + 1], variables[first + 2]};
}

Vec3 pose_acceleration(const Model& model, const Forces& forces) {
    return forces.response.result / Vec3{1, 1, model.gyration};
}

Variables rates_of(const Model& model, const Forces& forces, const State& state) {
    const Vec3 acceleration = pose_acceleration(model, forces);
    return {state.velocity.x, state.velocity.y, state.spin,    acceleration.x,
            acceleration.y,   acceleration.z,   forces.heating};
}

/// The polynomials that match position, velocity and acceleration at both ends of a step.
Arc hermite_arc(const State& state, const Variables& first_rates, const Variables& last, const Variables& last_rates,
                double h) {
    Arc arc = arc_from(state, triple(first_rates, 3));
    arc.quadratic = false;
    const double per_h = 1 / h;
    const Vec3 place = ((triple(last, 0) * per_h - arc.pose[1]) * per_h - arc.pose[2]) * per_h;
    const Vec3 rate = ((triple(last, 3) - arc.pose[1]) * per_h - 2.0 * arc.pose[2]) * per_h;
    const Vec3 curve = (triple(last_rates, 3) - 2.0 * arc.pose[2]) * per_h;
    arc.pose[3] = 10.0 * place - 4.0 * rate + 0.5 * curve;
    arc.pose[4] = (-15.0 * place + 7.0 * rate - curve) * per_h;
    arc.pose[5] = (6.0 * place - 3.0 * rate + 0.5 * curve) * per_h * per_h;
    return arc;
}

/// The polynomial that matches the heat half way through a step and at its end, and the rate at both ends.
std::array<double, 5> heat_polynomial(double first_rate, double half_way, double last, double last_rate, double h) {
    const double mean = last / h;
    const double bulge = 16 * (half_way / h - mean / 2 - (first_rate - last_rate) / 8);
    return {0, first_rate, (3 * mean - 2 * first_rate - last_rate + bulge) / h,
            (first_rate + last_rate - 2 * mean - 2 * bulge) / (h * h), bulge / (h * h * h)};
}

/// A corner and a wall's end can pass each other. Their forces then go through infinity and look lawful again,
/// even though the motion is smooth, so a step may take them only half way.
double time_to_halve_the_stance(const Forces& forces, const State& state) {
    double time = HUGE_VAL;
    for (const Contact& corner : forces.contacts) {
        for (const Contact& end : forces.contacts) {
            if (corner.feature.pairing != Pairing::on_wall || end.feature.pairing != Pairing::end_on_side) continue;
            const double speed = length(state.velocity + state.spin * perp(corner.arm));
            const double stance = std::max(distance(corner.arm, end.arm), tolerance::nearby);
            time = std::min(time, first_root(stance / 2, -speed, -length(forces.response.result)));
        }
    }
    return time;
}

}  // namespace

bool is_steady(const Model& model, const Forces& forces, const State& state) {
    const bool turns = std::abs(state.spin) * model.gyration > stillness({state.velocity, 0}) / 100 ||
                       std::abs(forces.response.result.z) > tolerance::force * forces.scale / 100;
    return std::ranges::all_of(forces.contacts, [&](const Contact& contact) {
        return contact.feature.pairing == Pairing::on_wall && (model.is_round() || !turns);
    });
}

Stretch steady_stretch(const Model& model, const Choice& choice, const State& state, double time_left) {
    const Forces& forces = choice.forces;
    const bool rests = choice.support.motion == Motion::resting;
    Stretch stretch{arc_from(state, rests ? Vec3{} : pose_acceleration(model, forces)), time_left, true};
    if (rests) return stretch;
    if (!model.is_round() && !forces.contacts.empty()) stretch.arc.pose[1].z = stretch.arc.pose[2].z = 0;
    for (std::size_t i = 0; i < forces.contacts.size(); ++i) {
        const Load& load = forces.response.loads[i];
        if (load.grip.slip == 0) continue;
        const double slip = dot(forces.contacts[i].slipping, model.velocity_of(state));
        const double slip_rate = dot(forces.contacts[i].slipping, forces.response.result);
        stretch.arc.heat[1] -= load.friction * slip;
        stretch.arc.heat[2] -= load.friction * slip_rate / 2;
        if (load.grip.slip * slip_rate < 0) {
            stretch.duration =
                std::min(stretch.duration, std::max(std::abs(slip), tolerance::still) / std::abs(slip_rate));
        }
    }
    return stretch;
}

void Integrator::begin(const Forces& forces, const State& state) {
    const double pace = length(model_.velocity_of(state)) + std::sqrt(forces.scale * model_.gyration);
    step_ = 0.04 * model_.gyration / pace;
}

std::optional<Stretch> Integrator::step(const Choice& now, const State& state, double time_left) {
    constexpr int max_retries = 30;
    std::optional<Forces> latest;
    bool bounded = true;
    const auto system = [&](const Variables& y, Variables& rates, double) {
        const State at{state.position + Vec2{y[0], y[1]}, state.angle + y[2], {y[3], y[4]}, y[5]};
        latest = forces_of(model_, now.support, at);
        bounded = bounded && latest;
        rates = latest ? rates_of(model_, *latest, at) : Variables{};
    };
    const Variables first{0, 0, 0, state.velocity.x, state.velocity.y, state.spin, 0};
    const Variables first_rates = rates_of(model_, now.forces, state);
    const Vec3 weights{1, 1, model_.gyration};
    const double pace = length(model_.velocity_of(state)) + std::sqrt(now.forces.scale * model_.gyration);
    boost::numeric::odeint::runge_kutta_dopri5<Variables> stepper;

    for (int retry = 0; retry < max_retries; ++retry) {
        if (step_ * pace < tolerance::touch * model_.gyration) break;
        const double h = std::min({step_, time_left, time_to_halve_the_stance(now.forces, state)});
        Variables last{};
        Variables last_rates{};
        Variables errors{};
        bounded = true;
        stepper.do_step(system, first, first_rates, 0.0, last, last_rates, h, errors);
        attempts_ += 6;
        const double error =
            std::max({length(triple(errors, 0) * weights) / std::min(model_.gyration, 1.0),
                      length(triple(errors, 3) * weights) / pace, std::abs(errors[6]) / (pace * pace)}) /
            tolerance::step_error;
        const bool usable = bounded && std::isfinite(error);
        const double growth = usable ? std::clamp(0.85 * std::pow(error + 1e-10, -0.2), 0.1, 5.0) : 0.1;
        // A step that was cut short for other reasons says nothing against a longer one.
        step_ = growth < 1 ? h * growth : std::max(step_, h * growth);
        if (!usable || error > 1) continue;

        Variables half_way{};
        stepper.calc_state(h / 2, half_way, first, first_rates, 0.0, last, last_rates, h);
        Arc arc = hermite_arc(state, first_rates, last, last_rates, h);
        arc.heat = heat_polynomial(first_rates[6], half_way[6], last[6], last_rates[6], h);
        const auto failure = support_fails_at(model_, now, arc, h, *latest, attempts_);
        if (failure == 0.0) break;
        return failure ? Stretch{arc, *failure, true} : Stretch{arc, h, false, latest};
    }
    return {};
}

}  // namespace linelab::solver
