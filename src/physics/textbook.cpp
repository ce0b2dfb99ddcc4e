#include "physics/textbook.hpp"

#include <algorithm>

#include "physics/scene/placement.hpp"

namespace linelab {
namespace {

/// A speed, a spin or an angle this small is the rounding of a run.
constexpr double negligible = 1e-7;

/// Equality holds, to within rounding.
bool within(double force, double limit, const SlopeProblem& problem) {
    return std::abs(force) <= limit + 1e-10 * length(problem.applied());
}

double sign_of(double value) {
    return value < 0 ? -1 : 1;
}

/// The centre of a box that swings about a corner is drawn towards it. That of a round body is not.
Vec2 centripetal(const SlopeProblem& problem, Vec2 arm) {
    return std::holds_alternative<Round>(problem.shape) ? Vec2{} : -problem.state.spin * problem.state.spin * arm;
}

/// The point of contact stays put, so take moments about it.
SlopeAnswer gripping(const SlopeProblem& problem, Vec2 arm) {
    const double alpha = cross(arm, problem.applied()) / (problem.inertia() + problem.mass * dot(arm, arm));
    const Vec2 acceleration = alpha * perp(arm) + centripetal(problem, arm);
    const Vec2 contact = problem.mass * acceleration - problem.applied();
    const Regime regime = std::holds_alternative<Round>(problem.shape) ? Regime::rolls : Regime::tips;
    return {regime, contact.y, contact.x, acceleration, alpha, false, contact.x, {}, arm};
}

/// The point of contact slips `way` along the slope, against µk N, and N is what keeps it on the surface.
std::optional<SlopeAnswer> slipping(const SlopeProblem& problem, Vec2 arm, double way) {
    const Vec2 per_normal{-way * problem.surface.friction, 1};
    const double turning = cross(per_normal, arm) / problem.inertia();
    const double yielding = 1 - problem.mass * arm.x * turning;
    const double pressing = problem.mass * centripetal(problem, arm).y - problem.applied().y;
    if (yielding <= 0 || pressing < 0) return std::nullopt;
    const Vec2 contact = per_normal * pressing / yielding;
    const Regime regime = std::holds_alternative<Round>(problem.shape) ? Regime::skids : Regime::tips;
    const Vec2 acceleration = (problem.applied() + contact) / problem.mass;
    return SlopeAnswer{regime, contact.y, contact.x, acceleration, turning * contact.y, true, {}, {}, arm};
}

bool can_grip(const SlopeProblem& problem, const SlopeAnswer& grip) {
    // A box that swings up to its limit goes on through it.
    const bool swinging = grip.regime == Regime::tips && std::abs(problem.state.spin) > negligible;
    return within(grip.friction, problem.surface.static_friction * grip.normal * (swinging ? 1 - 1e-6 : 1), problem);
}

std::optional<SlopeAnswer> on_a_point(const SlopeProblem& problem, Vec2 arm) {
    const double slip = problem.state.velocity.x + problem.state.spin * arm.y;
    if (std::abs(slip) > negligible) return slipping(problem, arm, sign_of(slip));
    SlopeAnswer grip = gripping(problem, arm);
    if (length(grip.acceleration) + std::abs(problem.state.spin) < 1e-12) grip.regime = Regime::holds;
    if (can_grip(problem, grip)) return grip;
    auto answer = slipping(problem, arm, -sign_of(grip.friction));
    if (answer) answer->friction_needed = grip.friction;
    return answer;
}

/// N can act no further out than a corner, so the box tips if friction is more than N w/h.
std::optional<SlopeAnswer> lying_flat(const SlopeProblem& problem, Vec2 size) {
    const SlopeAnswer block = block_answer(problem);
    const auto upright = [&](double friction) { return within(friction, block.normal * size.x / size.y, problem); };
    const double way = sign_of(-block.friction_needed.value_or(block.friction));
    const Vec2 arm = Vec2{-way, 1} * size / 2.0;
    if (block.friction_needed && !upright(*block.friction_needed)) {
        const SlopeAnswer grip = gripping(problem, arm);
        if (can_grip(problem, grip)) return grip;
    }
    return upright(block.friction) ? block : slipping(problem, arm, way);
}

/// The centre from the lowest corner; of two that are level, from the one that the spin is lowering.
Vec2 arm_of_lowest_corner(const SlopeProblem& problem) {
    const double soon = problem.state.angle + negligible * sign_of(problem.state.spin);
    const auto height = [&](Vec2 corner) { return rotated(corner, soon).y; };
    return -rotated(std::ranges::min(corners_of(problem.shape), {}, height), problem.state.angle);
}

}  // namespace

double inertia_factor(const Round& round) {
    return inertia_per_mass(Shape{round}) / (round.radius * round.radius);
}

double grip_factor(const Shape& shape) {
    const auto* round = std::get_if<Round>(&shape);
    return round == nullptr ? 1 : inertia_factor(*round) / (1 + inertia_factor(*round));
}

SlopeAnswer block_answer(const SlopeProblem& problem) {
    const double pull = problem.applied().x;
    const double normal = -problem.applied().y;
    const bool still = std::abs(problem.state.velocity.x) <= negligible;
    SlopeAnswer answer{.regime = Regime::holds, .normal = normal, .friction = -pull};
    if (still) answer.friction_needed = -pull;
    if (still && within(pull, problem.surface.static_friction * normal, problem)) return answer;
    answer.regime = Regime::slides;
    answer.slipping = true;
    answer.friction = -sign_of(still ? pull : problem.state.velocity.x) * problem.surface.friction * normal;
    answer.acceleration.x = (pull + answer.friction) / problem.mass;
    return answer;
}

std::optional<SlopeAnswer> textbook_answer(const SlopeProblem& problem) {
    const auto* box = std::get_if<Box>(&problem.shape);
    const auto* round = std::get_if<Round>(&problem.shape);
    if (box == nullptr && round == nullptr) return std::nullopt;
    const Vec2 turn = direction(problem.state.angle);
    const bool on_a_corner = box != nullptr && std::abs(turn.x * turn.y) + std::abs(problem.state.spin) > negligible;
    if (!problem.touching || (!on_a_corner && problem.applied().y > 0)) {
        return SlopeAnswer{.regime = Regime::flies, .acceleration = problem.applied() / problem.mass};
    }
    if (round != nullptr) return on_a_point(problem, {0, round->radius});
    if (on_a_corner) return on_a_point(problem, arm_of_lowest_corner(problem));
    const Vec2 size = std::abs(turn.x) > std::abs(turn.y) ? box->size : Vec2{box->size.y, box->size.x};
    auto answer = lying_flat(problem, size);
    if (answer) answer->lying_size = size;
    return answer;
}

std::optional<SlopeProblem> problem_at(const Scene& scene, std::size_t body, const Sample& sample, std::size_t slope) {
    const Wall& wall = scene.walls.at(sample.contacts.empty() ? slope : sample.contacts[0].wall);
    const Body& posed = scene.bodies.at(body);
    const double theta = 0 - slope_of(wall);
    const auto askew = [&](const ContactForce& contact) {
        return distance(rotated(contact.normal, theta), {0, 1}) > 1e-9;
    };
    if (theta < 0 || std::ranges::any_of(sample.contacts, askew)) return std::nullopt;
    const State& state = sample.state;
    return SlopeProblem{.shape = posed.shape,
                        .mass = posed.mass,
                        .gravity = scene.gravity,
                        .theta = theta,
                        .surface = surface_between(posed.surface, wall.surface),
                        .push = rotated(posed.force, theta),
                        .state = {{}, state.angle + theta, rotated(state.velocity, theta), state.spin},
                        .touching = !sample.contacts.empty()};
}

}  // namespace linelab
