#pragma once

#include "analysis/outcome_map.hpp"
#include "editing/session.hpp"
#include "widgets/motion/plot.hpp"

namespace linelab {

/// A textbook's line between two outcomes, in the map's two settings.
struct Boundary {
    Formula name;
    std::vector<Vec2> points;
};

/// A lesson's outcome map. A Vec2 here is a value of each of the two settings.
struct MapSpec {
    std::string title;
    Axis x;
    Axis y;
    /// The scene to run for a cell. The map restarts when these scenes change.
    Scene (*trial)(const Document&, Vec2) = nullptr;
    Vec2 (*present)(const Document&) = nullptr;
    /// Sets the document up as the cell that was clicked.
    void (*load)(Document&, Vec2) = nullptr;
    std::vector<Boundary> (*boundaries)(const Document&) = nullptr;
};

struct MapMemory {
    std::vector<Scene> probes;  ///< the trials of a few cells, by which a change is noticed
    std::optional<OutcomeMap> map;
};

/// Rows with the map, the control "Map", which also takes the arrow keys, and its progress.
void outcome_map(Ui& ui, Session& session, const Prediction& prediction, const MapSpec& spec, MapMemory& memory);

}  // namespace linelab
