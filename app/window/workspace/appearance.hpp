#pragma once

#include <optional>

#include "platform/rect.hpp"
#include "settings/preferences.hpp"

namespace linelab {

/// How the window looks, whatever the lesson.
struct Appearance {
    Preferences preferences;
    bool presenting = false;
    bool blanked = false;
    bool figure_only = false;           ///< the canvas and the timeline alone, for a course page
    std::optional<bool> large_targets;  ///< the first touch turns them on, unless the user has chosen
    bool snaps = true;                  ///< for those who have no Shift key to hold
    /// Present mode and a figure start with neither, and leave the preferences alone.
    bool presents_graph = false;
    bool presents_energy = false;

    bool& shows_graph() { return presenting || figure_only ? presents_graph : preferences.graph; }
    bool& shows_energy() { return presenting || figure_only ? presents_energy : preferences.energy; }
};

/// Where the two things are that a picture may be of.
struct ScreenLayout {
    Rect canvas;
    Rect graph;
};

enum class PictureOf { canvas, graph };

}  // namespace linelab
