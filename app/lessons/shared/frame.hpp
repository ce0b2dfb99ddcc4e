#pragma once

#include <any>

#include "editing/session.hpp"
#include "widgets/canvas/canvas.hpp"
#include "widgets/prediction.hpp"

// What a lesson works with for one frame. Widgets that are given `ui` become rows of the side panel.
namespace linelab {

/// `Held` is Session for a lesson that edits, and const Session for one that shows.
template <typename Held, typename Values>
struct LessonFrame {
    Ui& ui;
    Canvas& canvas;
    const Prediction& prediction;
    Held& session;
    Values& display;  ///< those of the lesson's values that Lesson::display_values names
    std::any& scratch;

    [[nodiscard]] auto& document() const { return session.document; }
    [[nodiscard]] auto& scene() const { return session.document.scene; }

    // The lesson's own values. Every name in its defaults is there.
    [[nodiscard]] auto& number(const std::string& name) const { return value(&LessonValues::numbers, name); }
    [[nodiscard]] auto& flag(const std::string& name) const { return value(&LessonValues::switches, name); }
    [[nodiscard]] auto& point(const std::string& name) const { return value(&LessonValues::points, name); }
    [[nodiscard]] auto& outline(const std::string& name) const { return value(&LessonValues::outlines, name); }

    /// While the lesson edits, these are still as they were before this frame's edits.
    [[nodiscard]] const Recording& recording() const { return session.recording(); }
    [[nodiscard]] Sample sample(std::size_t body = 0) const { return recording().sample(body, session.time()); }

    /// What the lesson keeps between frames that is neither saved nor undone, such as a selection or a cache.
    template <typename State>
    [[nodiscard]] State& state() const {
        return scratch.has_value() ? std::any_cast<State&>(scratch) : scratch.emplace<State>();
    }

    [[nodiscard]] LessonFrame<const Session, const LessonValues> view() const {
        return {ui, canvas, prediction, session, display, scratch};
    }

private:
    [[nodiscard]] auto& value(auto kind, const std::string& name) const {
        return ((display.*kind).contains(name) ? display.*kind : session.document.values.*kind).at(name);
    }
};

using EditFrame = LessonFrame<Session, LessonValues>;
using ViewFrame = LessonFrame<const Session, const LessonValues>;

}  // namespace linelab
