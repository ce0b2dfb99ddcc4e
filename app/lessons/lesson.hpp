#pragma once

#include <any>
#include <functional>

#include "editing/session.hpp"
#include "widgets/canvas/canvas.hpp"
#include "widgets/controls.hpp"
#include "widgets/motion/graphs.hpp"
#include "widgets/motion/map_view.hpp"
#include "widgets/numbers.hpp"
#include "widgets/slider.hpp"

namespace linelab {

/// What a lesson works with for one frame. Widgets that are given `ui` become rows of the side panel.
struct LessonFrame {
    Ui& ui;
    Canvas& canvas;
    Session& session;
    Document& document;
    std::any& scratch;

    // The document's own values. Every name in the lesson's defaults is there.
    double& number(const std::string& name) { return document.values.numbers[name]; }
    bool& flag(const std::string& name) { return document.values.switches[name]; }
    Vec2& point(const std::string& name) { return document.values.points[name]; }
    std::vector<Vec2>& outline(const std::string& name) { return document.values.outlines[name]; }

    /// The motion of the scene as it has been edited so far, and a body's sample of it at the present time.
    const Recording& recording() {
        session.apply_edits();
        return session.recording();
    }
    Sample sample(std::size_t body = 0) {
        const Recording& motion = recording();
        return motion.sample(body, session.time());
    }

    /// What the lesson keeps between frames that is neither saved nor undone, such as a selection or a cache.
    template <typename State>
    State& state() {
        return scratch.has_value() ? std::any_cast<State&>(scratch) : scratch.emplace<State>();
    }
};

/// A one-click "try this".
struct SetUp {
    std::string name;
    std::string note;                       ///< what to look for; becomes the document's notes
    std::function<void(Document&)> change;  ///< of the lesson's defaults
};

struct Lesson {
    std::string title;  ///< in lower case, also its name in files and on the command line
    std::string explanation;
    Document defaults;
    std::vector<SetUp> set_ups;
    Rect home{{-1, -1}, {11, 7}};  ///< the least that an automatic view shows
    bool can_flip_y = false;       ///< offers screen coordinates, kept as the flag "y_down"
    bool is_free_form = false;     ///< its set-ups are a gallery, and any edit is the user's own work
    /// Edits and draws. It runs again within the frame after any edit, so the order of the two does not matter.
    void (*show)(LessonFrame&) = nullptr;
    /// Whether `show` can work on a document from a file, after missing values are filled in. Null: if it has no
    /// walls or bodies.
    bool (*accepts)(const Document&) = nullptr;
    std::vector<GraphSpec> graphs;  ///< beside those against time, which every scene with a body gets
    std::optional<MapSpec> map;
    std::vector<std::string> steps;  ///< what predict mode reveals one by one, before the answers; see Ui::hides_step
};

/// In the order of the tabs.
std::vector<Lesson> all_lessons();

}  // namespace linelab
