#pragma once

#include <memory>

#include "editing/preferences.hpp"
#include "lessons/lesson.hpp"
#include "widgets/measuring.hpp"

struct ImGuiContext;

namespace linelab {

struct Action;

/// A lesson and the state that it keeps while other lessons are in front.
struct Tab {
    explicit Tab(Lesson described);

    Lesson lesson;
    Session session;
    CanvasMemory canvas;
    std::any scratch;
    GraphMemory graph;
    MapMemory map;
    bool shows_map = false;
    Instruments instruments;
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
    ~App();
    App(const App&) = delete;
    App& operator=(const App&) = delete;

    Ui ui;
    std::vector<Tab> tabs;
    std::vector<Action> actions;
    std::size_t current_tab = 0;
    Preferences preferences;
    Rect canvas_box;  ///< as last laid out
    bool quitting = false;
    std::function<void()> on_new_fonts;  ///< the window uploads the atlas here

    [[nodiscard]] Tab& tab() { return tabs.at(current_tab); }

    /// Present mode starts with neither, and leaves the preferences alone.
    bool& shows_graph() { return ui.presenting ? presents_graph_ : preferences.graph; }
    bool& shows_energy() { return ui.presenting ? presents_energy_ : preferences.energy; }

    /// Reads the preferences from this folder, and from now on saves each change to it.
    void keep_settings_in(const std::filesystem::path& folder);
    /// Nothing is written without one, as in tests and in `linelab render`.
    [[nodiscard]] const std::optional<std::filesystem::path>& settings_folder() const { return settings_folder_; }

    [[nodiscard]] bool has_hidden_step() {
        return ui.hides(Answer::values) && ui.revealed_steps < tab().lesson.steps.size();
    }

    /// Loads a set-up of the present lesson. In predict mode, its answers start hidden.
    void try_set_up(std::size_t index);

    /// Takes the input and fills Dear ImGui's draw lists. Afterwards ui.sleep_seconds says when the next frame is due.
    void frame(const FrameInput& input);

    /// Throws std::invalid_argument, listing the lessons, if there is none of this name.
    void select(std::string_view lesson_name);
    /// Opens it in the lesson that it names, or else in the last one that accepts it. Throws std::invalid_argument if
    /// none does.
    void open(Document document);

private:
    void pass(const FrameInput& input);
    void save_changed_preferences();

    std::unique_ptr<ImGuiContext, void (*)(ImGuiContext*)> context_;
    bool pointer_was_down_ = false;
    bool presents_graph_ = false;
    bool presents_energy_ = false;
    std::optional<std::filesystem::path> settings_folder_;
    Preferences saved_preferences_;
};

}  // namespace linelab
