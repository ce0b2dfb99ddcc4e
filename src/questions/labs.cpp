#include "questions/labs.hpp"

#include "editing/recording.hpp"
#include "questions/givens.hpp"
#include "questions/wording.hpp"
#include "text/message.hpp"

namespace linelab {
namespace {

/// How far each body has gone, at some times in the first seconds.
std::vector<double> progress_of(const Scene& scene) {
    constexpr Effort most_effort = 20'000;
    Scene opening = scene;
    opening.duration = std::min(scene.duration, 4.0);
    Recording recording(unedited(opening));
    recording.solve(most_effort);
    std::vector<double> distances;
    for (std::size_t body = 0; body < scene.bodies.size(); ++body) {
        for (const double share : {0.125, 0.25, 1.0})
            distances.push_back(
                recording.distance_at(body, std::min(share * opening.duration, recording.run_end(body))));
    }
    return distances;
}

/// The share by which the motion differs between the unknown made smaller and larger by `change`, over twice that.
double sensitivity(const Topic& topic, const Document& document, std::string_view key, double change) {
    const Result<Variable> unknown = find_variable(topic, document, key);
    if (!unknown) return 0;
    const auto progress_with = [&](double way) {
        const double size = unknown->value == 0 ? 1 : std::abs(unknown->shown.value_or(unknown->value));
        return progress_of(
            with_value(document, *unknown, unknown->value + way * change * size).value_or(document).scene);
    };
    const std::vector<double> less = progress_with(-1);
    const std::vector<double> more = progress_with(1);
    double greatest = 0;
    for (std::size_t i = 0; i < less.size(); ++i)
        greatest = std::max(greatest, std::abs(more[i] - less[i]) / (more[i] + less[i] + 1e-3));
    return greatest / change;
}

// Static friction shows only where some setting makes the body slip.
bool is_measurable(const Topic& topic, const Document& document, const std::string& key) {
    constexpr int steps = 16;
    const auto shows_in = [&](const Document& trial) { return sensitivity(topic, trial, key, 0.3) > 1e-5; };
    if (shows_in(document)) return true;
    for (const Given& given : givens_of(topic, document, {}, keys_tied_to(topic, document, {&key, 1}))) {
        const Result<Variable> setting = find_variable(topic, document, given.key);
        for (int step = 0; setting && step <= steps; ++step) {
            if (with_value(document, *setting, std::lerp(setting->least, setting->most, 1.0 * step / steps))
                    .map(shows_in)
                    .value_or(false))
                return true;
        }
    }
    return false;
}

}  // namespace

double lab_slack(const Topic& topic, const Document& document, std::string_view key) {
    constexpr double least = 0.05;  // the small-swing formula is 3.4% off in g at 30°
    const double spread = 2.5 * document.assignment.scatter / 100;
    return std::max(least, spread / std::clamp(sensitivity(topic, document, key, 0.01), 0.25, 1.0));
}

Result<> check_measurable(const Topic& topic, const Document& document) {
    for (const Variation& variation : document.assignment.variations) {
        if (!variation.is_hidden || is_measurable(topic, document, variation.key)) continue;
        return failure(fmt::format(
            "The motion does not depend on {unknown}, so no pupil could measure it.",
            "unknown"_a = find_variable(topic, document, variation.key).map(phrase_of).value_or(variation.key)));
    }
    return {};
}

}  // namespace linelab
