#pragma once

#include "editing/session.hpp"
#include "widgets/canvas/canvas.hpp"

namespace linelab {

/// The outline in the plane; of a round body, points on its rim.
std::vector<Vec2> outline_at(const Shape& shape, const State& state);

/// Bodies do not touch each other, so several are drawn one behind another, in lanes. This is how far a lane is from
/// the true place, which the first body keeps. Among very many walls, lanes would be a tangle, and there are none.
Vec2 lane_offset(const Canvas& canvas, const Scene& scene, std::size_t body);
Ink lane_ink(std::size_t body);
/// The same for a curve or for type, where the first body's own colour is too pale.
Ink racer_ink(std::size_t body);
/// Its name, or else its number.
std::string body_title(const Scene& scene, std::size_t body);

void draw_walls(Canvas& canvas, const Scene& scene);
/// Shades the ground under a slope, down to y = 0, and marks the slope's angle.
void draw_slope(Canvas& canvas, Segment slope);
void draw_body(Canvas& canvas, const Shape& shape, const State& state, Ink ink = Ink::body);
void draw_ghost(Canvas& canvas, const Shape& shape, const State& state, Ink ink = Ink::body);

/// Metres of arrow for each newton. Use it for every force on the body.
double force_scale(const Canvas& canvas, const Scene& scene, std::size_t body);
/// Labelled "NAME = 4.39 N". Nothing is drawn for no force.
void draw_force(Canvas& canvas, Vec2 point, Vec2 force, double scale, Ink ink, const std::string& name);
/// Weight, push, and each contact's normal force and friction.
void draw_forces(Canvas& canvas, const Scene& scene, std::size_t body, const Sample& sample);

struct RunLook {
    bool ghosts = true;  ///< at the impacts, and where it stops
    bool forces = true;  ///< on the watched body
};

/// The scene at the session's time, with predicted paths and pinned runs. The view follows the watched body.
void draw_run(Canvas& canvas, Session& session, const RunLook& look = {});

/// Lets a body be dragged, by the handle `name`, and turned, by "Turn NAME". Either changes where it starts.
bool body_handles(Canvas& canvas, Session& session, std::size_t body, const std::string& name, bool turns = true);
bool is_body_dragged(const Canvas& canvas, const std::string& name);

/// "pin A", "pin B" and so on.
std::string pin_name(std::size_t pin);
/// "pin A: µ = 0.25": a pinned run's letter, and its settings that differ from the present ones.
std::string pin_title(const Session& session, std::size_t pin);

}  // namespace linelab
