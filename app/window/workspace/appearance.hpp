#pragma once

#include "settings/preferences.hpp"

namespace linelab {

/// How the window looks, whatever the lesson.
struct Appearance {
    Preferences preferences;
    bool presenting = false;
    bool blanked = false;
    /// Present mode starts with neither, and leaves the preferences alone.
    bool presents_graph = false;
    bool presents_energy = false;

    bool& shows_graph() { return presenting ? presents_graph : preferences.graph; }
    bool& shows_energy() { return presenting ? presents_energy : preferences.energy; }
};

enum class PictureOf { canvas, graph };

}  // namespace linelab
