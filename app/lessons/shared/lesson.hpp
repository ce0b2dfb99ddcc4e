#pragma once

#include <functional>

#include "lessons/shared/frame.hpp"
#include "lessons/shared/parameter.hpp"
#include "questions/aims.hpp"
#include "questions/topic.hpp"
#include "widgets/controls.hpp"
#include "widgets/motion/graphs.hpp"
#include "widgets/motion/map_view.hpp"
#include "widgets/numbers.hpp"
#include "widgets/questions/named_forces.hpp"
#include "widgets/slider.hpp"

namespace linelab {

/// What a set-up asks the class. It becomes the document's notes and answer, and goes once an edit may have made it
/// false.
struct Note {
    std::string question;
    std::string answer;          ///< predict mode hides it
    bool invites_edits = false;  ///< the question holds whatever is changed, so only its answer goes
};

inline Note invitation(std::string question, std::string answer = {}) {
    return {std::move(question), std::move(answer), true};
}

/// A one-click "try this".
struct SetUp {
    std::string name;
    Note note;
    std::function<void(Document&)> change;  ///< of the lesson's defaults
};

struct Lesson {
    std::string id;  ///< its name in files and on the command line
    std::string title;
    std::string explanation;
    Document defaults;
    /// The values that only choose what is in sight. They are saved, but changing one is no edit.
    std::vector<std::string> display_values;
    std::vector<SetUp> set_ups;
    Rect home{{-1, -1}, {11, 7}};  ///< the least that an automatic view shows
    bool can_flip_y = false;       ///< offers screen coordinates, kept as the display value "y_down"
    bool is_free_form = false;     ///< its set-ups are a gallery, and any edit is the user's own work
    bool has_digit_key = true;     ///< the keys 1 to 9 and 0 go to such lessons, in order
    /// Where these are given, the scene is built from the settings whenever one changes, and a file is accepted only if
    /// its scene is the one that its settings give.
    std::vector<Parameter> parameters;
    Builder build = nullptr;
    /// Its handles and controls. A lesson with no bodies has no run to wait for, and may show its results here too.
    void (*edit)(const EditFrame&) = nullptr;
    /// Its picture and its results, once the edits have been applied.
    void (*show)(const ViewFrame&) = nullptr;
    /// Whether it can work on a document from a file, after missing values are filled in. Null: if that has no walls
    /// or bodies.
    bool (*accepts)(const Document&) = nullptr;
    std::vector<GraphSpec> graphs;  ///< beside those against time, which every scene with a body gets
    std::string first_graph;        ///< how the name starts of the graph that it opens with
    std::optional<MapSpec> map;
    /// The buttons that reveal its own steps one by one, before the answers; see Prediction::hides_step.
    std::vector<RevealStep> (*steps)(const Document&) = nullptr;
    /// What "Find the value" offers to bring about for a body.
    Goals (*goals)(const Document&, std::size_t) = usual_goals;
    bool invites_questions = false;  ///< the buttons that ask them are in its panel, and not only in the menu
    bool takes_apparatus = false;    ///< or else `accepts` is not asked about a scene that has any
    // The table of lessons gives these.
    std::string group;  ///< with none, it has a tab to itself
    void (*picture)(const Painter&, const Rect&) = nullptr;
    Topic topic;
};

}  // namespace linelab
