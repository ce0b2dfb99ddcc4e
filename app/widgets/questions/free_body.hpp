#pragma once

#include "editing/session.hpp"
#include "widgets/questions/named_forces.hpp"

namespace linelab {

struct FreeBodyMemory {
    bool is_open = false;
    std::optional<double> axes_deg;  ///< with none, the axes lie along and across whatever holds the body
};

/// The rows of the watched body's free-body diagram: a dot with its arrows, and ΣF = ma for each axis. The last of the
/// steps reveals those sums.
void free_body_rows(Ui& ui, Session& session, const Prediction& prediction, std::span<const RevealStep> steps,
                    FreeBodyMemory& memory, double height);

}  // namespace linelab
