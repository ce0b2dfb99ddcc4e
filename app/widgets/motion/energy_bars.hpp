#pragma once

#include <array>

#include "editing/session.hpp"
#include "widgets/motion/apparatus_drawing.hpp"
#include "widgets/prediction.hpp"

namespace linelab {

/// One row of the bars, and one curve of the energy graph.
struct EnergyAccount {
    std::string_view name;
    Ink ink;
    double (*of)(const Energy&);
    bool is_always_shown = true;  ///< or else only in a run that has some
};

// The heat of hits is told from that of friction, and work is energy that is put in: the total grows by it.
inline constexpr EnergyAccount moving_energy{"moving", Ink::velocity, [](const Energy& e) { return e.moving; }};
inline constexpr EnergyAccount turning_energy{"turning", Ink::spin, [](const Energy& e) { return e.turning; }};
inline constexpr EnergyAccount kinetic_energy{"kinetic", Ink::velocity, [](const Energy& e) { return e.kinetic(); }};
inline constexpr std::array other_energies{
    EnergyAccount{"potential", Ink::weight, [](const Energy& e) { return e.potential; }},
    EnergyAccount{"elastic", spring_ink, [](const Energy& e) { return e.elastic; }, false},
    EnergyAccount{"friction heat", Ink::friction, [](const Energy& e) { return e.heat - e.impact_heat; }},
    EnergyAccount{"impact heat", Ink::impulse, [](const Energy& e) { return e.impact_heat; }, false},
    EnergyAccount{"total", Ink::muted, [](const Energy& e) { return e.total(); }},
    EnergyAccount{"work put in", Ink::push, [](const Energy& e) { return e.work; }, false}};

bool is_shown(const EnergyAccount& account, const Recording& recording, std::size_t body);

/// Rows for the watched body's energies, on one scale, and within `most_height` screen points.
void energy_bars(Ui& ui, const Session& session, const Prediction& prediction, double most_height = HUGE_VAL);

}  // namespace linelab
