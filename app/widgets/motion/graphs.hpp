#pragma once

#include <functional>
#include <map>

#include "analysis/peaks.hpp"
#include "editing/session.hpp"
#include "widgets/motion/plot.hpp"

namespace linelab {

/// A lesson's own graph, offered after those against time. It is made again whenever the document changes.
struct GraphSpec {
    std::string name;
    std::function<Plot(const Document&)> plot;
};

struct GraphMemory {
    std::size_t chosen = 0;
    std::optional<Document> plotted;  ///< what `plot` was made from
    Plot plot;
    std::map<std::tuple<const Recording*, std::size_t, std::size_t>, Peaks> peaks;  ///< by body and series
};

/// The chosen graph, under the button "Graph of" that chooses it. For print it has a title instead, and no cursor.
void graph(Ui& ui, Session& session, const Prediction& prediction, std::span<const GraphSpec> own_graphs,
           GraphMemory& memory, Rect box, bool for_print);

}  // namespace linelab
