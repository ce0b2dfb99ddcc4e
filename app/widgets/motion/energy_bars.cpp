#include "widgets/motion/energy_bars.hpp"

#include "widgets/controls.hpp"
#include "widgets/numbers.hpp"
#include "widgets/slider.hpp"

namespace linelab {

double total_of(const Energy& energy) {
    return energy.kinetic() + energy.potential + energy.heat - energy.work;
}

void energy_bars(Ui& ui, const Session& session) {
    if (ui.hides(Answer::graphs) || ui.hides(Answer::values)) return paragraph(ui, "Where will the energy go?");
    const Recording& recording = session.recording();
    Range scale{0, 1e-9};
    bool works = false;
    const auto take_in = [&](const Energy& e) {
        scale = {std::min({scale.min, e.potential, -e.work, total_of(e)}),
                 std::max({scale.max, e.kinetic(), e.potential, e.heat, -e.work, total_of(e)})};
    };
    // The future is left out: a body that later falls out of the scene would dwarf everything.
    const Energy energy = recording.sample(session.watched_body, session.time()).energy;
    take_in(energy);
    for (const Sample& sample : recording.trace(session.watched_body)) {
        if (sample.time <= session.time()) take_in(sample.energy);
        works = works || std::abs(sample.energy.work) > 1e-9;
    }
    const auto row = [&](std::string_view name, double joules, Ink ink) {
        bar(ui, name, scale.fraction_of(0), scale.fraction_of(joules), ink,
            quantity(joules, "J",
                     scale.max < 0.1    ? 4
                     : scale.max < 1000 ? 2
                                        : 0));
    };
    row("moving", energy.moving, Ink::velocity);
    row("turning", energy.turning, Ink::spin);
    row("potential", energy.potential, Ink::weight);
    row("heat", energy.heat, Ink::friction);
    if (works) row("− work", -energy.work, Ink::push);
    row("total", total_of(energy), Ink::muted);
}

}  // namespace linelab
