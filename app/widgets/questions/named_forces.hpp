#pragma once

#include "physics/scene/sample.hpp"
#include "widgets/prediction.hpp"

namespace linelab {

/// One press of predict mode's button, which may reveal a force.
struct RevealStep {
    std::string label;
    std::optional<ForceKind> force;  ///< the next of its kind; the last such step reveals the rest
};

struct NamedForce {
    ForceKind kind = ForceKind::weight;
    Vec2 force{};
    std::string source;  ///< "slope", "rope 2"
    Formula symbol;      ///< with its source as a subscript, if another force has the same letter
};

/// The forces on a body, but for those that are 0.
std::vector<NamedForce> named_forces(const Scene& scene, const Sample& sample);

/// One step for each force, and one for their sum.
std::vector<RevealStep> steps_for(std::span<const NamedForce> forces);

/// Those that the class may see by now. A force that no step reveals is given.
std::vector<NamedForce> revealed(std::vector<NamedForce> forces, const Prediction& prediction,
                                 std::span<const RevealStep> steps);

}  // namespace linelab
