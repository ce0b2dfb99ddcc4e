#pragma once

#include "widgets/layout.hpp"

namespace linelab {

struct Range {
    double min = 0;
    double max = 1;

    [[nodiscard]] double clamp(double value) const { return std::max(min, std::min(value, max)); }
    [[nodiscard]] double at(double fraction) const { return min + fraction * (max - min); }
    [[nodiscard]] double fraction_of(double value) const { return (value - min) / (max - min); }
    bool operator==(const Range&) const = default;
};

struct SliderSpec {
    Range range;         ///< of the track
    double step = 0.01;  ///< dragging and the arrow keys land on its multiples; with Shift, on tenths of it
    std::string_view unit;
    int decimals = 2;
    Ink ink = Ink::accent;
    std::optional<Range> typed_range;  ///< where typing may go beyond the track
};

/// A label, a value that can be typed (tests know it as "LABEL value"), and a track.
bool slider(Ui& ui, const WidgetName& name, double& value, const SliderSpec& spec);

/// The same without a track.
bool number_field(Ui& ui, const WidgetName& name, double& value, const SliderSpec& spec);

/// Lets a value that is drawn in `box` already be typed over, after a click or its own key.
bool typed_over(Ui& ui, const WidgetName& name, const Rect& box, KeyPress key, double& value, const SliderSpec& spec);

/// Draws a track with its knob. `rail` is the line along which the knob's centre moves.
void draw_track(Ui& ui, const Rect& rail, double fraction, Ink ink);
void draw_knob(Ui& ui, Vec2 centre, Ink ink, bool lit);

}  // namespace linelab
