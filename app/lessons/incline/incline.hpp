#pragma once

#include "editing/laying.hpp"
#include "lessons/shared/slope_parts.hpp"
#include "physics/textbook.hpp"

// The parts of the Incline lesson.
namespace linelab::incline {

/// The order in which predict mode reveals the forces.
enum Step : std::size_t { weight_step, parts_step, normal_step, friction_step, net_step };

/// The controls that are unfolded, kept as the number "controls".
enum Controls : std::size_t {
    weight_controls,
    shape_controls,
    push_controls,
    launch_controls,
    ramp_controls,
    no_controls
};

/// From the plane to metres up the slope and away from it.
inline Vec2 on_slope(const Scene& scene, Vec2 v) {
    return rotated(v, radians(incline_of(scene))) * Vec2{-1, 1};
}

inline Vec2 from_slope(const Scene& scene, Vec2 v) {
    return rotated(v * Vec2{-1, 1}, -radians(incline_of(scene)));
}

// ramp.cpp

/// Whether the body is the textbook's block, which has no size.
bool is_block(const Scene& scene);
/// How far up the slope a body's centre is when it first touches the foot.
double foot_along(const Document& document, std::size_t body = 0);
/// From the start to there. The functions that follow keep it.
double slide_of(const Document& document);
/// Fits the foot to the slope and the bodies, and starts them so far above it. The ramp grows if it must.
void lay_out(Document& document, double slide);
/// Whether the scene has that foot, and no other apparatus.
bool is_laid_out(const Document& document);
/// A body at the top stays at the top.
void set_length(Document& document, double length);
/// What the lesson's values "push", "push_angle" and "push_uphill" come to, in the plane.
Vec2 push_of(const Document& document);
/// The push turns with the slope.
void tilt(Document& document, double incline_deg);
void set_push(Document& document, double newtons, double angle_deg, bool uphill);
void set_friction(Document& document, double kinetic, double limit);
void set_launch(Document& document, double speed_uphill);
void set_mass(Document& document, double mass);
/// One body for each shape, otherwise like the first.
void set_shapes(Document& document, const std::vector<Shape>& shapes);
std::vector<Shape> racers();

// controls.cpp

/// The handles and the sliders.
void edit(const EditFrame& frame);

/// One body at the present time, by measurement and on paper.
struct Case {
    Sample sample;
    SlopeProblem problem;
    SlopeAnswer answer;
    bool on_floor = false;  ///< beyond a slope, whose angles θ and φ then mean nothing

    [[nodiscard]] bool pushed() const { return problem.push != Vec2{}; }
    [[nodiscard]] bool level() const { return problem.theta == 0; }
    /// The parts of the weight and of the push that are across the surface.
    [[nodiscard]] Formula pressing() const { return level() ? "mg" : "mg cos θ"; }
    [[nodiscard]] Formula lifting() const { return on_floor ? "F" + subscript("y") : "F sin φ"; }
    /// From the slope's axes to the plane's.
    [[nodiscard]] Vec2 in_plane(Vec2 v) const { return rotated(v, -problem.theta); }
};

/// Nothing where no formula applies.
std::optional<Case> case_of(const ViewFrame& frame, std::size_t body);

inline Formula mu(const char* kind) {
    return "µ" + subscript(kind);
}

// forces.cpp

inline constexpr std::string_view push_handle_id = "push";
/// Metres of arrow for each newton, the same for the pinned runs.
double arrow_scale(const ViewFrame& frame);
/// In metres. For a larger force, the scale of all the arrows shrinks.
double longest_force(const ViewFrame& frame);
/// The length of arrow for 1 m/s, before Ui::scale, and where that arrow starts: clear of the body.
inline constexpr double velocity_arrow = 22;
Vec2 velocity_tail(const Canvas& canvas, const Scene& scene, const State& state);
/// Each arrow is a measured force.
void draw_free_body(const ViewFrame& frame, const Sample& sample, const std::optional<Case>& now);

// headline.cpp

/// What the body does and why, with the formula's acceleration beside the measured one.
void show_headline(const ViewFrame& frame, const std::optional<Case>& now);

// working.cpp

void show_working(const ViewFrame& frame, const std::optional<Case>& now);

// results.cpp

std::optional<Instant> arrival_at_foot(const ViewFrame& frame, std::size_t body);
void show_results(const ViewFrame& frame);

}  // namespace linelab::incline
