// The opening screen: the line, a point's distance from it, and a box dropped on it.
#include "geometry/distance.hpp"
#include "lessons/playground/forces.hpp"
#include "lessons/shared/geometry_parts.hpp"
#include "lessons/shared/slope_charts.hpp"
#include "lessons/shared/slope_parts.hpp"
#include "physics/scene/placement.hpp"
#include "widgets/motion/scene_controls.hpp"
#include "widgets/motion/scene_drawing.hpp"

namespace linelab {
namespace {

// The walls are the floor and then the ramp, from P₁ to P₂. While those are one point there is no ramp, and the point
// is kept as the value "both".

Segment ramp_of(const Document& document) {
    if (document.scene.walls.size() > slope_wall) return document.scene.walls[slope_wall].segment();
    const Vec2 both = document.values.points.at("both");
    return {both, both};
}

void set_ramp(Document& document, Segment ramp) {
    std::vector<Wall>& walls = document.scene.walls;
    const bool has_length = distance(ramp.from, ramp.to) > 1e-5;
    walls.resize(has_length ? 2 : 1);
    if (has_length) walls[slope_wall] = {ramp.from, ramp.to, walls[floor_wall].surface};
    if (!has_length) document.values.points["both"] = ramp.from;
}

double incline_of(Segment ramp) {
    return degrees(std::atan2(std::abs(ramp.to.y - ramp.from.y), std::abs(ramp.to.x - ramp.from.x)));
}

/// Turns the ramp about its lower end. A box that starts over the ramp stays over the same spot of it.
void set_incline(Document& document, double incline) {
    Segment ramp = ramp_of(document);
    const bool from_is_low = ramp.from.y <= ramp.to.y;
    const Vec2 low = from_is_low ? ramp.from : ramp.to;
    Vec2& high = from_is_low ? ramp.to : ramp.from;
    const Vec2 before = high - low;
    const Vec2 after = length(before) * direction(radians(incline)) * Vec2{before.x > 0 ? 1 : -1, 1};
    high = low + after;
    set_ramp(document, ramp);
    Vec2& start = start_of(document).position;
    const double share = before.x == 0 ? -1 : (start.x - low.x) / before.x;
    if (share >= 0 && share <= 1) start += share * (after - before);
}

/// Lays the box flat on the ramp, near its top.
void lay_on_ramp(Document& document) {
    if (document.scene.walls.size() <= slope_wall) return;
    const Segment ramp = ramp_of(document);
    Body laid = document.scene.bodies[0];
    laid.start = OnWall{slope_wall, distance(ramp.from, ramp.to) * (ramp.from.y <= ramp.to.y ? 0.75 : 0.25)};
    const State state = described_state(document.scene, laid);
    start_of(document) = {state.position, degrees(state.angle)};
}

void edit_on_canvas(const EditFrame& frame) {
    body_handles(frame.canvas, frame.session, 0, {"box", "Box"});
    Segment ramp = ramp_of(frame.document());
    const Vec2 outward = ramp.from - ramp.to;
    const bool first = frame.canvas.handle({"p1", "P₁"}, ramp.from, {.label_side = {outward.x < 0 ? -1 : 1, 1}});
    const bool second = frame.canvas.handle({"p2", "P₂"}, ramp.to, {.label_side = {outward.x < 0 ? 0.3 : -0.3, -1}});
    const bool whole = line_handle(frame.canvas, {"line", "Line P₁P₂"}, ramp, {.is_endless = false});
    if (first || second || whole) set_ramp(frame.document(), ramp);
    frame.canvas.handle({"p", "P"}, frame.point("p"), {.ink = Ink::distance});
}

void edit_in_panel(const EditFrame& frame) {
    Ui& ui = frame.ui;
    Document& document = frame.document();
    Surface surface = document.scene.walls[floor_wall].surface;
    const Surface before = surface;
    friction_slider(ui, surface, frame.flag("linked"));
    gravity_controls(ui, document.scene.gravity);
    double incline = incline_of(ramp_of(document));
    const SliderSpec slope{.range = {0, 75}, .step = 0.5, .unit = "°", .decimals = 1, .typed_range = Range{0, 90}};
    if (slider(ui, {"incline", "Incline θ"}, incline, slope)) set_incline(document, incline);
    box_tilt_slider(frame);
    if (!ui.presenting && fold(ui, {"more of the box", "More: µs, bounce, mass, size"})) {
        static_friction_controls(ui, surface, frame.flag("linked"));
        restitution_slider(ui, surface);
        mass_slider(ui, document.scene.bodies[0].mass);
        size_sliders(ui, document.scene.bodies[0].shape);
    }
    if (surface != before) set_surface(document.scene, surface);
}

void draw_line(const ViewFrame& frame, Segment ramp, const ExactLine& line) {
    Canvas& canvas = frame.canvas;
    const Prediction& prediction = frame.prediction;
    const Vec2 middle = (ramp.from + ramp.to) / 2.0;
    canvas.endless_line(ramp.from, ramp.to, {{Ink::muted, 0.7}, 1, Dash::dashed});
    // At its true length, that of the ramp, it would leave the view.
    canvas.arrow(
        middle, middle + normalize(to_double(line.normal())) * canvas.metres(105), {Ink::line, 3.5},
        sentence("direction of {normal}", {{"normal", equation({"n", prediction.answer(written(line.normal()))})}}));

    const Vec2 p = frame.point("p");
    const Vec2 base = to_double(foot(line, exact(p)));
    const double d = to_double(signed_distance(line, exact(p)));
    canvas.segment(p, base, {Ink::distance, 2, Dash::dashed});
    if (std::abs(d) > canvas.metres(24)) canvas.right_angle(base, p - base, ramp.from - ramp.to, Ink::distance);
    canvas.label((p + base) / 2.0, equation({"d", prediction.answer(with_sign(amount(d, "m")))}),
                 {.colour = Ink::distance, .side = ramp.from - ramp.to, .bold = true});

    if (prediction.hides(Answer::values))
        return canvas.banner(general_form(prediction, line), {"a = ?   b = ?   c = ?"});
    const auto slope = slope_form(line);
    const Formula coefficients = equation({"a", written(line.a)}) + " · " + equation({"b", written(line.b)}) + " · " +
                                 equation({"c", written(line.c)});
    const Formula solved = slope ? slope_equation(prediction, *slope) : "slope undefined";
    // In large type the two do not fit on one line.
    canvas.banner(general_form(prediction, line),
                  frame.ui.presenting ? std::vector{coefficients, solved} : std::vector{coefficients + " · " + solved});
}

void edit(const EditFrame& frame) {
    edit_on_canvas(frame);
    edit_in_panel(frame);
}

void show(const ViewFrame& frame) {
    const Segment ramp = ramp_of(frame.document());
    draw_slope(frame.canvas, ramp);
    draw_run(frame.canvas, frame.session, frame.prediction);
    if (const auto line = line_through(exact(ramp.from), exact(ramp.to))) {
        draw_line(frame, ramp, *line);
    } else {
        frame.canvas.banner("No line", {"Two different points are needed."});
    }
    show_playground_forces(frame);
}

bool accepts(const Document& document) {
    const Scene& scene = document.scene;
    if (scene.bodies.size() != 1 || scene.walls.empty() || scene.walls.size() > 2) return false;
    const Body& body = scene.bodies[0];
    const Wall& floor = scene.walls[floor_wall];
    const bool linked = floor.surface.friction == floor.surface.static_friction;
    return floor.from.y == 0 && floor.to.y == 0 && floor.surface == scene.walls.back().surface &&
           (linked || !document.values.switches.at("linked")) && std::holds_alternative<Box>(body.shape) &&
           std::holds_alternative<FreeStart>(body.start) && body.force == Vec2{} && body.surface == OwnSurface{};
}

void set_friction(Document& document, double friction) {
    set_surface(document.scene, {friction, friction, document.scene.walls[floor_wall].surface.restitution});
}

std::vector<SetUp> set_ups() {
    return {
        {"Ice", {"There is no friction at all. Where does the box stop?"}, [](Document& d) { set_friction(d, 0); }},
        {"Rubber",
         {"Now µ is more than tan θ. Does the box reach the floor?"},
         [](Document& d) { set_friction(d, 0.8); }},
        {"Moon",
         {"Gravity is a sixth as strong. Does the box stop in a new place?"},
         [](Document& d) { d.scene.gravity = 1.62, d.scene.duration = 20; }},
        {"Bouncy",
         {"A bouncy box lands on a corner. Where does its spin come from?"},
         [](Document& d) { set_surface(d.scene, {0.3, 0.3, 0.7}); }},
        {"Raise the ramp", invitation("Press Play, then raise θ slowly. When does the box let go?"),
         [](Document& d) { set_friction(d, 0.6), set_incline(d, 20), lay_on_ramp(d), d.scene.duration = 30; }},
        {"Vertical",
         {"A vertical line has no slope. Do a, b, c and d still work?"},
         [](Document& d) { set_ramp(d, {{5, 0}, {5, 4}}); }},
    };
}

MapSpec ramp_map() {
    MapSpec map = slope_map();
    map.present = [](const Document& d) { return Vec2{incline_of(ramp_of(d)), d.scene.walls[0].surface.friction}; };
    map.load = [](Document& d, Vec2 at) { set_friction(d, at.y), set_incline(d, at.x), lay_on_ramp(d); };
    return map;
}

Plot friction_against_slope(const Document& document) {
    const Scene& scene = document.scene;
    return friction_plot({"θ", "°", {0, 89}}, incline_of(ramp_of(document)), [&](double incline) {
        return laid_on_slope(scene, incline, scene.walls[floor_wall].surface);
    });
}

}  // namespace

Lesson playground_lesson() {
    const Surface wood{0.3, 0.3, 0.2};
    const Body box{.name = "box", .shape = Box{{1, 0.6}}, .mass = 2, .start = FreeStart{{2, 6}, 20}};
    return {
        .id = "playground",
        .title = "Playground",
        .explanation =
            "P₁ and P₂ make a line, and the same line is the ramp. Its normal n tells the two sides apart, "
            "gives P its signed distance, and is the direction in which the ramp pushes the box.",
        .defaults = {.scene = {.walls = {{{-1000, 0}, {1000, 0}, wood}, {{9, 0}, {1, 4}, wood}}, .bodies = {box}},
                     .values = {.switches = {{"linked", true}}, .points = {{"p", {10, 3.5}}, {"both", {}}}}},
        .set_ups = set_ups(),
        .home = {{-0.3, -1.2}, {13, 6.8}},
        .edit = edit,
        .show = show,
        .accepts = accepts,
        .graphs = {{"Friction against θ (N)", friction_against_slope}},
        .map = ramp_map(),
    };
}

}  // namespace linelab
