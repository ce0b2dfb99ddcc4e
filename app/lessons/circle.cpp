#include "geometry/circle.hpp"

#include "geometry/distance.hpp"
#include "lessons/shared/geometry_parts.hpp"
#include "widgets/code_panel.hpp"

namespace linelab {
namespace {

constexpr Ink circle_ink = Ink::second;
constexpr Range radii{0, 1e4};

/// The comparison that decides: the circle touches if `gap` ≤ `reach`.
struct Test {
    Vec2 closest{};
    bool at_an_end = false;  ///< of the segment; the two sides are then plain squared lengths
    double gap = 0;
    double reach = 0;
    bool touches = false;
    bool tangent = false;

    [[nodiscard]] const char* gap_name() const { return at_an_end ? "|CQ|²" : "side²"; }
    [[nodiscard]] const char* reach_name() const { return at_an_end ? "r²" : "r²(a² + b²)"; }
    [[nodiscard]] Figure gap_figure() const { return told_from(written(gap), reach); }
    [[nodiscard]] Figure reach_figure() const { return told_from(written(reach), gap); }
};

Test test_of(Circle circle, Segment points, Line line, bool segment_only) {
    const double place = place_along(points, circle.centre);
    Test test{.closest = segment_only ? closest_point(points, circle.centre) : foot(line, circle.centre),
              .at_an_end = segment_only && (place <= 0 || place >= 1),
              .touches = segment_only ? touches_segment(circle, points) : touches_line(circle, line)};
    test.gap = std::pow(test.at_an_end ? distance(test.closest, circle.centre) : side(line, circle.centre), 2);
    test.reach = circle.radius * circle.radius * (test.at_an_end ? 1 : dot(line.normal(), line.normal()));
    test.tangent = test.touches && test.gap >= test.reach * (1 - 1e-12);
    return test;
}

/// The radius is drawn to the right, where its handle is.
Circle edit_circle(const EditFrame& frame) {
    Vec2& centre = frame.point("centre");
    double& radius = frame.number("radius");
    Vec2 rim = centre + Vec2{radius, 0};
    if (frame.canvas.handle({"rim", "Rim"}, rim, {.ink = circle_ink, .look = HandleLook::ring, .snaps = false})) {
        radius = radii.clamp(snapped(distance(rim, centre), frame.ui.free_drag ? 0.01 : 0.1));
    }
    std::vector<Vec2> area(24);
    for (std::size_t i = 0; i < area.size(); ++i)
        area[i] = centre + radius * direction(static_cast<double>(i) * pi / 12);
    frame.canvas.handle({"centre", "C"}, centre, {.ink = circle_ink, .label_side = {0, 1}, .area = area});
    return {centre, radius};
}

void draw_circle(Canvas& canvas, Circle circle, bool touches) {
    const auto [centre, radius] = circle;
    canvas.disc(centre, radius, touches ? Colour{Ink::negative, 0.24} : Colour{circle_ink, 0.08});
    canvas.circle(centre, radius, {touches ? Ink::negative : circle_ink, touches ? 4.5 : 3});
    canvas.segment(centre, centre + Vec2{radius, 0}, {circle_ink, 2});
    canvas.label(centre + Vec2{radius, 0}, equation({"r", given(radius, "m")}),
                 {circle_ink, {1, 0}, true, type_size::body, 14});
}

void draw_closest(const ViewFrame& frame, Vec2 centre, Segment points, const Test& test) {
    Canvas& canvas = frame.canvas;
    canvas.segment(test.closest, centre, {Ink::distance, 2.5, Dash::dashed});
    if (!test.at_an_end)
        canvas.right_angle(test.closest, centre - test.closest, points.to - points.from, Ink::distance);
    canvas.dot(test.closest, Ink::distance, 5.5);
    canvas.label(test.closest, named_point("closest: Q", frame.prediction.answer(written(test.closest))),
                 {Ink::distance, test.closest - centre, false, type_size::small, 14});
}

void show_comparison(const ViewFrame& frame, const Test& test) {
    const Prediction& prediction = frame.prediction;
    const Formula gap = result(prediction, test.gap_figure(), Ink::distance);
    const Formula reach = result(prediction, test.reach_figure(), circle_ink);
    const char* word = test.touches ? "Touching" : "Clear";
    const Ink ink = test.touches ? Ink::negative : Ink::positive;
    const Formula sign = test.tangent ? sign_between(gap, reach) : test.touches ? " < " : " > ";
    frame.canvas.banner(
        prediction.hides(Answer::verdict) ? sentence("{gap} vs {reach}", {{"gap", gap}, {"reach", reach}})
                                          : term(word, ink) + ": " + gap + sign + reach,
        {sentence("touches if {test}",
                  {{"test", tinted(test.gap_name(), Ink::distance) + " ≤ " + tinted(test.reach_name(), circle_ink)}})});
    verdict(frame.ui, prediction, word, ink, test.at_an_end ? "at an end" : test.tangent ? "a tangent" : Formula{});
    if (prediction.hides(Answer::values)) return;
    const double longest = std::max({test.gap, test.reach, 1e-300});
    bars(frame.ui, std::array{Bar{test.gap_name(), 0, test.gap / longest, Ink::distance, plain_text(gap)},
                              Bar{"limit", 0, test.reach / longest, circle_ink, plain_text(reach)}});
}

void show_formulas(const ViewFrame& frame, Circle circle, Line line, const Test& test) {
    Ui& ui = frame.ui;
    const Prediction& prediction = frame.prediction;
    const Arithmetic r2 = squared(setting(circle.radius));
    const Formula reach_name = term(test.reach_name(), circle_ink);
    const Formula reach = result(prediction, test.reach_figure(), circle_ink);
    const auto gap_row = [&](const Arithmetic& numbers) {
        working(ui, {{term(test.gap_name(), Ink::distance), numbers.leading_to(test.gap_figure(), prediction),
                      result(prediction, test.gap_figure(), Ink::distance)}});
    };
    if (test.at_an_end) {
        gap_row(sum_of_squares(test.closest - circle.centre));
        return working(ui, {{reach_name, r2.leading_to(test.reach_figure(), prediction), reach}});
    }
    formula_line(ui, general_form(prediction, line));
    side_formula(frame, line, circle.centre);
    gap_row(squared(found(side(line, circle.centre))));
    working(ui, {{"limit", reach_name},
                 {(r2 * sum_of_squares(line.normal())).leading_to(test.reach_figure(), prediction), reach}});
}

void show(const ViewFrame& frame, Circle circle, Segment points) {
    const auto line = line_through(points.from, points.to);
    if (!line) {
        draw_circle(frame.canvas, circle, false);
        return show_no_line(frame);
    }
    const bool segment_only = frame.flag("segment");
    const bool hidden = frame.prediction.hides(Answer::verdict);
    const Test test = test_of(circle, points, *line, segment_only);
    draw_circle(frame.canvas, circle, test.touches && !hidden);
    frame.canvas.endless_line(points.from, points.to,
                              segment_only ? Stroke{Ink::muted, 1, Dash::dashed} : Stroke{Ink::text, 3});
    if (segment_only) frame.canvas.segment(points.from, points.to, {Ink::text, 4});
    if (!hidden) draw_closest(frame, circle.centre, points, test);
    const Card card(frame.ui);
    show_comparison(frame, test);
    divider(frame.ui);
    show_formulas(frame, circle, *line, test);
}

void edit(const EditFrame& frame) {
    const Circle circle = edit_circle(frame);
    const Segment points = line_handles(frame);
    code_panel(frame.ui, "circle", "O(1). The test for a line has no root and no division.");
    flag_choice(frame, "segment", "Endless line", "Segment");
    const SliderSpec spec{
        .range = {0, 5}, .step = 0.1, .unit = "m", .decimals = 1, .ink = circle_ink, .typed_range = radii};
    if (number_slider(frame, {"radius", "Radius r"}, spec)) show(frame.view(), circle, points);
}

}  // namespace

Lesson circle_lesson() {
    return {
        .id = "circle",
        .title = "Circle",
        .explanation =
            "A circle touches a line when its centre is no further away than r. Square both sides of that and "
            "multiply out, and the test needs no root and no division. Past a segment's end, test that end.",
        .defaults = {.values = {.numbers = {{"radius", 1.5}},
                                .switches = {{"segment", false}},
                                .points = {{"p1", {5, 0}}, {"p2", {1, 3}}, {"centre", {5, 3}}}}},
        .set_ups =
            {set_up_with("Cutting",
                         invitation("Does it touch?", "Yes: the centre is nearer than r, so side² is under the limit."),
                         {.points = {{"centre", {4, 2}}}}),
             set_up_with("Tangent", {"Does just grazing count?", "Yes: the two numbers are equal, and the test has ≤."},
                         {.points = {{"centre", {4.5, 2.25}}}}),
             set_up_with(
                 "Past the end",
                 invitation("Does it touch the segment?", "No, but it cuts the endless line. Switch between the two."),
                 {.switches = {{"segment", true}}, .points = {{"p1", {4, 2}}, {"p2", {0, 4}}, {"centre", {6.5, 1.5}}}}),
             set_up_with("Vertical", {"Does b = 0 break the test?", "No, because nothing is divided."},
                         {.points = {{"p1", {2, 0}}, {"p2", {2, 5}}, {"centre", {3, 2.5}}}}),
             set_up_with("Same point", {"What would careless code say?", "It gets 0 ≤ 0, so every circle touches."},
                         {.points = {{"p1", {1, 1}}, {"p2", {1, 1}}}})},
        .home = geometry_home,
        .can_flip_y = true,
        .edit = edit,
    };
}

}  // namespace linelab
