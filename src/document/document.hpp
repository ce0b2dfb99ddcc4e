#pragma once

#include <algorithm>
#include <array>
#include <bitset>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "document/question.hpp"
#include "document/reading.hpp"
#include "physics/scene/scene.hpp"

namespace linelab {

/// The part of the plane that the canvas shows.
struct View {
    Vec2 centre{};
    double width = 10;  ///< m across the canvas

    bool operator==(const View&) const = default;
};

/// A lesson's own values beside the scene, by lower-case name. A name is in one map only.
struct LessonValues {
    std::map<std::string, double, std::less<>> numbers;
    std::map<std::string, bool, std::less<>> switches;
    std::map<std::string, Vec2, std::less<>> points;
    std::map<std::string, std::vector<Vec2>, std::less<>> outlines;

    bool operator==(const LessonValues&) const = default;
};

/// Calls `visit` with a pointer to each of the maps in LessonValues.
void for_each_kind(auto visit) {
    visit(&LessonValues::numbers);
    visit(&LessonValues::switches);
    visit(&LessonValues::points);
    visit(&LessonValues::outlines);
}

/// A scene from one moment of a run on.
struct TimedScene {
    double from = 0;  ///< s
    Scene scene;

    bool operator==(const TimedScene&) const = default;
};

/// A run that is kept for comparison: its scene from 0, then the scene after each edit in mid-run, in order of time.
/// All have the same number of bodies, and no title or notes.
using PinnedRun = std::vector<TimedScene>;

/// The parts of the screen that a slide may show beside its figure.
enum class Pane { graph, energy, diagram, map, code };
using Panes = std::bitset<5>;

constexpr std::size_t bit_of(Pane pane) {
    return static_cast<std::size_t>(pane);
}

/// How a slide is put before the class.
struct Staging {
    std::optional<Panes> panes;  ///< by Pane; with none, the graph and the energy bars are as the window has them
    std::bitset<4> revealed;     ///< which of the answers that predict mode hides: verdict, path, values and graphs
    std::size_t steps = 0;       ///< how many of the lesson's own are revealed
    std::string graph;           ///< its name

    bool operator==(const Staging&) const = default;
};

/// The classroom tools as they were left. Like the view, they are saved, but using them is no edit.
struct Tools {
    bool predict = false;  ///< it opens with its answers hidden
    std::optional<std::array<Vec2, 2>> ruler;
    std::optional<std::array<Vec2, 3>> protractor;  ///< the corner, then the two arms
    std::vector<PinnedRun> pinned;
    Staging staging;  ///< of a slide only

    bool operator==(const Tools&) const = default;
};

/// Everything that a scene file holds. A geometry lesson's scene has no walls and no bodies.
struct Document {
    Scene scene;
    std::string lesson;  ///< in lower case; empty in a plain scene file
    LessonValues values;
    std::optional<View> view;  ///< none: fit the view to the scene
    Tools tools;
    std::vector<Reading> readings;
    Assignment assignment;
    std::vector<Document> slides;  ///< a document that has any has nothing else but a title

    bool operator==(const Document&) const = default;
};

/// Whether Body::starts_rolling means anything. A file cannot say it of another body.
inline bool can_start_rolling(const Body& body) {
    return std::holds_alternative<Round>(body.shape) && !std::holds_alternative<FreeStart>(body.start);
}

/// The walls and the pieces of tracks, for limits::walls.
inline std::size_t edge_count(const Scene& scene) {
    std::size_t count = scene.walls.size();
    for (const Track& track : scene.tracks) count += track.pieces.size();
    return count;
}

/// The size of a scene for limits::pinned_parts, in walls. A body takes about ten times as long to check, and is
/// checked against each piece of track.
inline std::size_t part_count(const Scene& scene) {
    const std::size_t pieces = edge_count(scene) - scene.walls.size();
    const std::size_t attached = scene.springs.size() + scene.ropes.size() + scene.hinges.size() + scene.forces.size();
    return 10 + edge_count(scene) + (10 + pieces) * scene.bodies.size() + 4 * attached + scene.contacts.size();
}

/// For a figure on its own, which has no room to ask anything.
inline Document as_figure(Document document) {
    document.assignment = {};
    document.tools.staging = {};
    return document;
}

inline bool same_slide(const Document& a, const Document& b);

/// Equal but for the view and the tools.
inline bool same_work(const Document& a, const Document& b) {
    return a.scene == b.scene && a.lesson == b.lesson && a.values == b.values && a.readings == b.readings &&
           a.assignment == b.assignment && std::ranges::equal(a.slides, b.slides, same_slide);
}

/// Equal but for the view. A slide's tools are part of the work.
inline bool same_slide(const Document& a, const Document& b) {
    return same_work(a, b) && a.tools == b.tools;
}

}  // namespace linelab
