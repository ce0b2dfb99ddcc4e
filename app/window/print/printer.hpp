#pragma once

#include <memory>

#include "widgets/questions/plain_figure.hpp"
#include "window/workspace/workspace.hpp"

struct ImGuiContext;

namespace linelab {

/// Draws figures as SVG. It has a Dear ImGui context of its own, so it may be used at any time, with or without a
/// window.
class Printer {
public:
    Printer();
    ~Printer();
    Printer(const Printer&) = delete;
    Printer& operator=(const Printer&) = delete;

    /// At its start, for a worksheet.
    std::string plain_figure(const Document& document, const PlainFigure& figure, std::string_view title);

    /// The figure that the screen has, with no handles. `scale` is the screen's.
    std::string figure_in_front(Workspace& workspace, double scale, bool with_formulas);

private:
    /// Lays out passes until the view has settled. `draw` fills the box.
    std::string trace(const Rect& box, bool with_formulas, std::string_view title, const std::function<void()>& draw);

    Platform no_screen_;
    Ui ui_{no_screen_};
    ImGuiContext* context_ = nullptr;
};

}  // namespace linelab
