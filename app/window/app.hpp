#pragma once

#include <memory>

#include "lessons/lesson.hpp"

struct ImGuiContext;

namespace linelab {

/// A lesson and the state that it keeps while other lessons are in front.
struct Tab {
    explicit Tab(Lesson described);

    Lesson lesson;
    Session session;
    CanvasMemory canvas;
    std::any scratch;
    std::optional<std::size_t> set_up;  ///< the last one chosen

    /// Each of these is one step of undo.
    void load(Document document);
    void load_set_up(std::size_t index);
    void reset();

    void fit_view();
};

/// What the window, or a test, gives the app for a frame. The pointer and typed text go straight to Dear ImGui.
struct FrameInput {
    Vec2 size{1600, 900};  ///< in screen points
    double density = 1;    ///< pixels per point
    double seconds = 1.0 / 60;
    std::vector<KeyPress> keys;
    bool free_drag = false;
};

/// The whole program but for the window itself. It owns the Dear ImGui context, so there is one at a time.
class App {
public:
    explicit App(std::vector<Lesson> lessons = all_lessons());

    Ui ui;
    std::vector<Tab> tabs;
    std::size_t current_tab = 0;
    double text_size = 1;
    Rect canvas_box;  ///< as last laid out
    bool quitting = false;
    std::function<void()> on_new_fonts;  ///< the window uploads the atlas here

    [[nodiscard]] Tab& tab() { return tabs.at(current_tab); }

    /// Takes the input and fills Dear ImGui's draw lists. Afterwards ui.sleep_seconds says when the next frame is due.
    void frame(const FrameInput& input);

    /// Throws std::invalid_argument, listing the lessons, if there is none of this name.
    void select(std::string_view lesson_name);
    /// Opens it in the lesson that it names, or else in the last one that accepts it. Throws std::invalid_argument if
    /// none does.
    void open(Document document);

private:
    void pass(const FrameInput& input);

    std::unique_ptr<ImGuiContext, void (*)(ImGuiContext*)> context_;
    bool pointer_was_down_ = false;
};

}  // namespace linelab
