#pragma once

#include "analysis/system.hpp"
#include "editing/session.hpp"
#include "widgets/motion/apparatus_drawing.hpp"
#include "widgets/prediction.hpp"

namespace linelab {

/// Whose energy and momentum are shown: the watched body's, or those of all the bodies together.
class Subject {
public:
    /// Until the user chooses, it is all of them wherever they act on each other.
    [[nodiscard]] bool is_all(const Session& session) const;
    [[nodiscard]] const std::vector<Sample>& trace(const Session& session, Detail detail = Detail::whole);
    [[nodiscard]] Sample now(const Session& session) const;
    /// The menu "Of which body". A body that is picked becomes the watched one.
    void choose(Ui& ui, Session& session, const Rect& box);

private:
    std::optional<bool> wants_all_;
    SystemTrace system_;
};

/// One row of the bars, and one curve of the energy graph.
struct EnergyAccount {
    std::string_view name;
    Ink ink;
    double (*of)(const Energy&);
};

/// Those after the kinetic energy, less the rarer ones of which the trace has none.
std::vector<EnergyAccount> other_energies(const Recording& recording, std::span<const Sample> trace);

/// Rows for the subject's energies, on one scale, and within `height` screen points.
void energy_bars(Ui& ui, const Session& session, const Prediction& prediction, Subject& subject, double height);

}  // namespace linelab
