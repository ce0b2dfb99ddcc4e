#pragma once

#include "document/limits.hpp"
#include "physics/scene/sample.hpp"
#include "widgets/controls.hpp"
#include "widgets/slider.hpp"

namespace linelab {

/// A slider with this track, which takes typed values up to the limit.
SliderSpec spec_within(const Limit& limit, Range track, double step, Ink ink = Ink::accent);

// Rows for a scene's settings. They take typed values up to the limits of a scene file, and return true on a change.

/// "Friction µ" while `linked`, when µs follows it; otherwise "Kinetic µk", which pushes µs up ahead of it.
bool friction_slider(Ui& ui, Surface& surface, bool linked);
/// "Static µs", which pushes µk down ahead of it.
bool static_friction_slider(Ui& ui, Surface& surface);
/// The switch "µs differs from µk" and, while it is on, "Static µs".
bool static_friction_controls(Ui& ui, Surface& surface, bool& linked);
/// "Bounce e".
bool restitution_slider(Ui& ui, Surface& surface);
/// "Gravity g", and a button for each of four worlds.
bool gravity_controls(Ui& ui, double& gravity);
/// "Mass m".
bool mass_slider(Ui& ui, double& mass);
/// "Width" and "Height", or "Radius"; nothing for a polygon.
bool size_sliders(Ui& ui, Shape& shape);

/// The verdict row for what a body is doing, such as "Sliding".
void motion_verdict(Ui& ui, const Prediction& prediction, Motion motion, const Formula& reason = {});

/// A button for each body of a race, unless there are too many.
void choose_body(Ui& ui, const Scene& scene, std::size_t& chosen);

}  // namespace linelab
