#pragma once

#include <memory>

#include "editing/preferences.hpp"
#include "lessons/lesson.hpp"
#include "widgets/motion/measuring.hpp"
#include "window/file_menu/desk.hpp"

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
    std::optional<PictureOf> picture_of;  ///< for export: no pointer, no messages, and a tall graph
    double magnification = 1;             ///< lays out as at `size`, but this many times as large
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
    Desk desk;
    Rect canvas_box;  ///< as last laid out
    Rect graph_box;
    std::optional<PictureOf> picture_of;  ///< as in this frame's input
    bool quitting = false;
    std::function<void()> on_new_fonts;  ///< the window uploads the atlas here

    [[nodiscard]] Tab& tab() { return tabs.at(current_tab); }

    /// Present mode starts with neither, and leaves the preferences alone.
    bool& shows_graph() { return ui.presenting ? presents_graph_ : preferences.graph; }
    bool& shows_energy() { return ui.presenting ? presents_energy_ : preferences.energy; }

    /// Reads the preferences, the recent files and any unsaved work from this folder, and from now on keeps them there.
    void keep_settings_in(const std::filesystem::path& folder);
    /// Nothing is written without one, as in tests and in `linelab render`.
    [[nodiscard]] const std::optional<std::filesystem::path>& settings_folder() const { return settings_folder_; }

    [[nodiscard]] bool has_hidden_step() {
        return ui.hides(Answer::values) && ui.revealed_steps < tab().lesson.steps.size();
    }

    /// Loads a set-up of the present lesson. In predict mode, its answers start hidden.
    /// This and reset_lesson() ask first if work would be dropped.
    void try_set_up(std::size_t index);
    void reset_lesson();
    [[nodiscard]] bool pointer_is_down() const { return pointer_was_down_; }

    /// Takes the input and fills Dear ImGui's draw lists. Afterwards ui.sleep_seconds says when the next frame is due.
    void frame(const FrameInput& input);

    /// Throws std::invalid_argument, listing the lessons, if there is none of this name.
    void select(std::string_view lesson_name);

    /// A document as one of the lessons needs it, and what the user should be told of the difference.
    struct Fit {
        std::size_t tab = 0;
        Document document;
        std::vector<std::string> remarks;
    };
    /// To the lesson that it names, or else to the last one that accepts it. Throws std::invalid_argument if none does.
    [[nodiscard]] Fit fit(const Document& document) const;
    /// Puts it there, without asking, and returns the remarks.
    std::vector<std::string> open(const Document& document);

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
