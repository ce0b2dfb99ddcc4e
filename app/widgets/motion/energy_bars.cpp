#include "widgets/motion/energy_bars.hpp"

#include "widgets/controls.hpp"
#include "widgets/numbers.hpp"
#include "widgets/slider.hpp"

namespace linelab {

bool is_shown(const EnergyAccount& account, const Recording& recording, std::size_t body) {
    const auto has_some = [&](const Sample& sample) { return std::abs(account.of(sample.energy)) > 1e-9; };
    return account.is_always_shown || std::ranges::any_of(recording.trace(body), has_some);
}

void energy_bars(Ui& ui, const Session& session, const Prediction& prediction, double most_height) {
    if (prediction.hides(Answer::graphs) || prediction.hides(Answer::values))
        return paragraph(ui, "Where will the energy go?");
    const Recording& recording = session.recording();
    const std::size_t body = session.playback.watched_body;
    std::vector accounts{moving_energy, turning_energy};
    std::ranges::copy_if(other_energies, std::back_inserter(accounts),
                         [&](const EnergyAccount& account) { return is_shown(account, recording, body); });

    Range scale{0, 1e-9};
    const auto take_in = [&](const Energy& energy) {
        for (const EnergyAccount& account : accounts)
            scale = {std::min(scale.min, account.of(energy)), std::max(scale.max, account.of(energy))};
    };
    // The future is left out: a body that later falls out of the scene would dwarf everything.
    const Energy energy = recording.sample(body, session.time()).energy;
    take_in(energy);
    for (const Sample& sample : recording.trace(body)) {
        if (sample.time <= session.time()) take_in(sample.energy);
    }
    const double largest = std::max(scale.max, -scale.min);
    const int decimals = largest < 0.1 ? 4 : largest < 1000 ? 2 : 0;
    std::vector<Bar> rows;
    rows.reserve(accounts.size());
    for (const EnergyAccount& account : accounts) {
        const double joules = account.of(energy);
        rows.push_back({account.name, scale.fraction_of(0), scale.fraction_of(joules), account.ink,
                        quantity(joules, "J", decimals)});
    }
    const double pitch = std::floor(most_height / static_cast<double>(rows.size())) - ui.px(6);
    bars(ui, rows, std::min(19.0, pitch / ui.scale));
}

}  // namespace linelab
