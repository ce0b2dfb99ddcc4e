#include "questions/slips.hpp"

#include <array>

namespace linelab {
namespace {

constexpr const char* swapped_hint =
    "That comes from using sin for cos, or cos for sin. Which side of the triangle lies next to the angle?";
constexpr const char* radian_hint = "That comes from a calculator that is set to radians. The angle is in degrees.";

/// Each takes a search, for a question with an unknown.
constexpr int most_angles = 2;

/// Calls change(µk, µs) for every surface of a scene.
Distortion on_each_surface(void (*change)(double& kinetic, double& limit)) {
    return [change](Scene& scene) {
        const auto own = [&](OwnSurface& surface) {
            if (!surface.friction) return;
            surface.static_friction = surface.static_friction.value_or(*surface.friction);
            change(*surface.friction, *surface.static_friction);
        };
        for (Wall& wall : scene.walls) change(wall.surface.friction, wall.surface.static_friction);
        for (Track& track : scene.tracks) {
            change(track.surface.friction, track.surface.static_friction);
            for (TrackPiece& piece : track.pieces) own(piece.surface);
        }
        for (Body& body : scene.bodies) own(body.surface);
        for (BodyContact& contact : scene.contacts) own(contact.surface);
    };
}

/// The answer as a function of an acute angle, in degrees; nan where it has none.
using OfAngle = std::function<double(double)>;

/// A textbook's answer is nearly always a power of A + B sin θ + C cos θ. Knowing those gives the answer for a sine and
/// a cosine that no scene can have.
struct Sinusoid {
    double power = 1;
    double constant = 0;
    Vec2 weights{};  ///< of the cosine and the sine

    [[nodiscard]] double at(Vec2 cos_sin) const {
        return std::pow(std::abs(constant + dot(weights, cos_sin)), 1 / power);
    }
};

/// From three angles, and only if a fourth bears it out.
std::optional<Sinusoid> sinusoid_of(const OfAngle& answer, double angle) {
    constexpr std::array offsets{0.0, 0.5, 1.0, -0.5};
    std::array<double, 4> values{};
    std::array<Vec2, 4> ways{};
    for (std::size_t i = 0; i < offsets.size(); ++i) {
        values[i] = std::abs(answer(angle + offsets[i]));
        ways[i] = direction(radians(angle + offsets[i]));
    }
    for (const double power : {1, 2, -1, -2}) {
        const auto rise = [&](std::size_t i) { return std::pow(values[i], power) - std::pow(values[0], power); };
        const Vec2 first = ways[1] - ways[0];
        const Vec2 second = ways[2] - ways[0];
        const Vec2 weights = (rise(2) * perp(first) - rise(1) * perp(second)) / cross(first, second);
        if (std::abs(dot(weights, ways[3] - ways[0]) - rise(3)) < 2e-6 * std::abs(rise(3)))
            return Sinusoid{power, std::pow(values[0], power) - dot(weights, ways[0]), weights};
    }
    return std::nullopt;
}

void add_angle_slips(const OfAngle& answer, double angle, double exact, std::vector<Slip>& slips) {
    if (const auto curve = sinusoid_of(answer, angle)) {
        slips.push_back({std::copysign(curve->at(direction(radians(90 - angle))), exact), swapped_hint});
        for (const double sign : {1, -1}) slips.push_back({sign * curve->at(direction(angle)), radian_hint});
        slips.push_back({std::copysign(curve->at(direction(radians(90 - angle))), -exact), swapped_hint});
    } else {
        slips.push_back({answer(90 - angle), swapped_hint});
    }
}

void add_limit_slips(const Scene& scene, const Reading& reading, std::vector<Slip>& slips) {
    const Sample sample = sample_for(scene, reading).value_or(Sample{});
    for (const ContactForce& contact : sample.contacts) {
        if (contact.slipping) continue;
        for (const double mu : {contact.surface.static_friction, contact.surface.friction})
            slips.push_back({mu * contact.normal_force,
                             "That is µN, but it does not slip. Static friction is only as large as it needs to be."});
    }
}

void add_scene_slips(const Topic& topic, const Document& document, const Problem& problem, std::vector<Slip>& slips) {
    const auto answer_for = [&](const Document& changed, const Distortion& distort = {}) {
        const Result<Solution> solution = solution_of(topic, changed, *problem.asks, distort);
        return solution ? solution->value.value_or(NAN) : NAN;
    };
    const auto add = [&](void (*change)(double&, double&), const char* hint) {
        slips.push_back({answer_for(document, on_each_surface(change)), hint});
    };
    if (const auto* reading = problem.as<Reading>(); reading != nullptr && reading->column == "friction_N")
        add_limit_slips(document.scene, *reading, slips);
    add([](double& kinetic, double& limit) { kinetic = limit; },
        "That comes from using µs. Once it slides, friction is µkN.");
    add([](double& kinetic, double& limit) { limit = kinetic; },
        "That comes from using µk. Until it slips, the limit of friction is µsN.");
    int angles = 0;
    for (const Variable& variable : listed(topic.variables, document)) {
        const double from_level = std::remainder(variable.value, 180);
        const bool is_told = std::ranges::count(problem.givens, variable.key, &Given::key) > 0;
        if (variable.limit.unit != "°" || from_level == 0 || !is_told || ++angles > most_angles) continue;
        const OfAngle answer = [&](double acute) {
            const auto turned =
                with_value(document, variable, variable.value - from_level + std::copysign(acute, from_level));
            return turned ? answer_for(*turned) : NAN;
        };
        add_angle_slips(answer, std::abs(from_level), *problem.solution.value, slips);
    }
    add([](double& kinetic, double& limit) { kinetic = limit = 0; }, "That is the answer with no friction.");
}

}  // namespace

std::vector<Slip> slips_of(const Topic& topic, const Document& document, const Problem& problem) {
    const double exact = problem.solution.value.value();
    const std::string_view unit = problem.solution.unit;
    std::vector<Slip> slips{{-exact, "The size is right, but not the sign. Which way is positive?"}};
    if (unit == "°") slips.push_back({radians(exact), "That is in radians, and the answer is wanted in degrees."});
    if (unit.starts_with("rad"))
        slips.push_back({degrees(exact), "That is in degrees, and the answer is wanted in radians."});
    if (const auto* result = problem.as<LessonResult>()) {
        std::ranges::move(find_result(topic, document, result->name).value().slips, std::back_inserter(slips));
    } else if (problem.asks) {
        add_scene_slips(topic, document, problem, slips);
    }
    if (unit == "m/s" || unit == "s")
        slips.push_back({exact * exact, "That is the square of the answer. Take its root."});
    std::erase_if(slips, [](const Slip& slip) { return !std::isfinite(slip.value); });
    return slips;
}

}  // namespace linelab
