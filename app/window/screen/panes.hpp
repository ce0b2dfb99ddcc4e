#pragma once

#include "window/workspace/appearance.hpp"
#include "window/workspace/visit.hpp"

namespace linelab {

/// While it lives the window has a slide's panes, and a change of them is the slide's. The preferences stay as they
/// are.
class LentPanes {
public:
    LentPanes(Ui& ui, Appearance& appearance, std::shared_ptr<Visit> visit)
        : visit_(std::move(visit)),
          flags_{{{Pane::graph, &appearance.shows_graph()},
                  {Pane::energy, &appearance.shows_energy()},
                  {Pane::code, &ui.code.is_open}}} {
        swap();
    }
    ~LentPanes() { swap(); }
    LentPanes(const LentPanes&) = delete;
    LentPanes& operator=(const LentPanes&) = delete;

    /// Those that the window keeps, as they stand. A tab keeps the others.
    [[nodiscard]] Panes panes() const {
        Panes panes;
        for (const auto& [pane, flag] : flags_) panes[bit_of(pane)] = *flag;
        return panes;
    }

private:
    void swap() {
        if (!visit_ || !visit_->panes) return;
        for (const auto& [pane, flag] : flags_)
            (*visit_->panes)[bit_of(pane)] = std::exchange(*flag, (*visit_->panes)[bit_of(pane)]);
    }

    std::shared_ptr<Visit> visit_;
    std::array<std::pair<Pane, bool*>, 3> flags_;
};

}  // namespace linelab
