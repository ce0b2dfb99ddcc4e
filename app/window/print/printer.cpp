#include "window/print/printer.hpp"

#include "platform/imgui_glue.hpp"
#include "widgets/tracing.hpp"
#include "window/pupil/pupil.hpp"
#include "window/screen/screen.hpp"

namespace linelab {
namespace {

/// Makes a context the current one while it lives.
class InContext {
public:
    explicit InContext(ImGuiContext* context) : outer_(ImGui::GetCurrentContext()) {
        ImGui::SetCurrentContext(context);
    }
    ~InContext() { ImGui::SetCurrentContext(outer_); }
    InContext(const InContext&) = delete;
    InContext& operator=(const InContext&) = delete;

private:
    ImGuiContext* outer_;
};

/// Room for all of a panel's rows, so that none is scrolled out of sight.
constexpr Vec2 panel_size{440, 3000};

}  // namespace

Printer::Printer() {
    const InContext scope(nullptr);
    context_ = ImGui::CreateContext();
    ImGui::SetCurrentContext(context_);
    ImGui::GetIO().IniFilename = ImGui::GetIO().LogFilename = nullptr;
}

Printer::~Printer() {
    const InContext scope(context_);
    ImGui::DestroyContext(context_);
}

std::string Printer::trace(const Rect& box, bool with_formulas, std::string_view title,
                           const std::function<void()>& draw) {
    constexpr int most_passes = 5;
    const InContext scope(context_);
    std::optional<Tracing> tracing;
    ui_.wants_another_pass = true;
    for (int pass = 0; pass < most_passes && ui_.wants_another_pass; ++pass) {
        ui_.tracing = &tracing.emplace(with_formulas);
        ui_.fonts.update(1, 1);
        apply_style(ui_);
        ImGui::GetIO().DisplaySize = im(box.max + panel_size);
        ImGui::NewFrame();
        ui_.begin_pass();
        draw();
        ui_.end_pass();
        ImGui::EndFrame();
    }
    ui_.tracing = nullptr;
    return tracing->svg(box, title);
}

std::string Printer::plain_figure(const Document& document, const PlainFigure& figure, std::string_view title) {
    const Rect box{{}, {600, 380}};
    Recording recording(unedited(document.scene));
    recording.solve(1);
    const auto flipped = document.values.switches.find("y_down");
    const Rect home = bounds_of(document.scene, figure);
    CanvasMemory memory;
    std::optional<View> view = document.view;
    return trace(box, false, title, [&] {
        const Region region(ui_, "canvas", box, {.shaded = false});
        Canvas canvas(ui_, memory, box, view, home, flipped != document.values.switches.end() && flipped->second);
        draw_plain_figure(canvas, figure, recording, 0);
        canvas.finish();
    });
}

std::string Printer::figure_in_front(Workspace& workspace, double scale, bool with_formulas) {
    Tab& tab = workspace.tab();
    const Rect box{{}, glm::max(glm::round(tab.canvas.camera.box.size() / scale), Vec2{320, 240})};
    const CanvasMemory on_screen = tab.canvas;
    const std::string& title = tab.session.document.scene.title;
    std::string svg = trace(box, with_formulas, title.empty() ? tab.lesson.title : title, [&] {
        if (!workspace.is_posing()) return show_lesson(ui_, workspace, box, Rect::at({box.max.x, 0}, panel_size));
        if (workspace.visit()->quiz) show_pupil_figure(ui_, *workspace.visit(), box);
    });
    tab.canvas = on_screen;
    return svg;
}

}  // namespace linelab
