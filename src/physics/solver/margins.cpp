#include "physics/solver/margins.hpp"

#include <algorithm>

#include <boost/math/tools/toms748_solve.hpp>

#include "physics/solver/tolerances.hpp"

namespace linelab::solver {
namespace {

/// For each foothold: its normal force, the room left in its cone, and its slip. Each is positive while lawful.
using Margins = std::array<double, 3 * freedoms>;

Margins margins_of(const Model& model, const Forces& forces, const State& state) {
    Margins margins;
    margins.fill(1);
    for (std::size_t i = 0; i < forces.contacts.size(); ++i) {
        const Load& load = forces.response.loads[i];
        const double holding = model.surface_of(forces.contacts[i].feature.wall).static_friction;
        margins[3 * i] = load.normal;
        if (load.grip.sticks) margins[3 * i + 1] = holding * load.normal - std::abs(load.friction);
        const Vec3 velocity = model.velocity_of(state);
        const double slip = dot(forces.contacts[i].slipping, velocity);
        if (load.grip.slip != 0) {
            margins[3 * i + 2] = load.grip.slip * slip;
        } else if (!load.grip.sticks) {
            // Only the other contacts hold it still, and they may cease to.
            margins[3 * i + 2] = 2000 * stillness(velocity) - std::abs(slip);
        }
    }
    return margins;
}

/// Forces fail a little past their limit, so that the next choice of support cannot be the same one again. A slip
/// that starts from nothing is armed just below zero.
double failing_level(std::size_t margin, double first, double force_scale) {
    const double slack = 100 * tolerance::force * force_scale;
    if (margin % 3 != 2) return std::clamp(first, -30 * slack, 0.0) - slack;
    return first > tolerance::still ? 0 : first - tolerance::still / 2;
}

/// Where, from 0 to 1, the parabola through three evenly spaced values dips below zero between its ends.
std::optional<double> dip_of(double first, double middle, double last) {
    const double bend = 2 * (first - 2 * middle + last);
    const double slope = last - first - bend;
    if (bend <= 0 || slope >= 0 || -slope >= 2 * bend || slope * slope < 2 * bend * first) return {};
    return -slope / (2 * bend);
}

}  // namespace

std::optional<double> support_fails_at(const Model& model, const Choice& now, const Arc& arc, double duration,
                                       const Forces& last, std::int64_t& attempts) {
    const auto margins_at = [&](double t) {
        ++attempts;
        const State state = arc.state_at(t);
        if (const auto forces = forces_of(model, now.support, state)) return margins_of(model, *forces, state);
        Margins unbounded;
        unbounded.fill(-1 - now.forces.scale);
        return unbounded;
    };
    const Margins at_start = margins_of(model, now.forces, arc.state_at(0));
    const Margins at_middle = margins_at(duration / 2);
    const Margins at_end = margins_of(model, last, arc.state_at(duration));

    std::optional<double> earliest;
    for (std::size_t i = 0; i < 3 * last.contacts.size(); ++i) {
        const double level = failing_level(i, at_start[i], std::max(now.forces.scale, last.scale));
        const auto margin = [&](double t) { return margins_at(t)[i] - level; };
        const double first = at_start[i] - level;
        if (first <= 0) return 0.0;
        double until = duration;
        double there = at_end[i] - level;
        if (at_middle[i] < level) {
            until = duration / 2;
            there = at_middle[i] - level;
        } else if (const auto dip = dip_of(first, at_middle[i] - level, there); dip && there >= 0) {
            until = *dip * duration;
            there = margin(until);
        }
        if (there >= 0) continue;
        const auto close_enough = [&](double low, double high) { return high - low <= 1e-13 * duration; };
        std::uintmax_t max_iterations = 60;
        const double root =
            boost::math::tools::toms748_solve(margin, 0.0, until, first, there, close_enough, max_iterations).second;
        earliest = std::min(root, earliest.value_or(root));
    }
    return earliest;
}

}  // namespace linelab::solver
