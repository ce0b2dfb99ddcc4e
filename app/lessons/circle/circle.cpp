#include "lessons/circle/working.hpp"
#include "widgets/code_panel.hpp"

namespace linelab {
namespace {

using namespace circle_test;

constexpr Range radii{0, 1e4};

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
    canvas.label(centre + Vec2{radius, 0}, equation({"r", given(exact(radius), "m")}),
                 {circle_ink, {1, 0}, true, type_size::body, 14});
}

void draw_closest(const ViewFrame& frame, const Test& test) {
    Canvas& canvas = frame.canvas;
    const Vec2 centre = to_double(test.circle.centre);
    const Vec2 closest = to_double(test.closest);
    canvas.segment(closest, centre, {Ink::distance, 2.5, Dash::dashed});
    if (!test.is_clamped())
        canvas.right_angle(closest, centre - closest, to_double(test.points.to - test.points.from), Ink::distance);
    canvas.dot(closest, Ink::distance, 5.5);
    canvas.label(closest, named_point("closest: Q", frame.prediction.answer(written(test.closest))),
                 {Ink::distance, closest - centre, false, type_size::small, 14});
}

void draw_cuts(const ViewFrame& frame, const Test& test) {
    for (const Cut& cut : cuts_of(test)) {
        const Ink ink = cut.counts ? Ink::negative : Ink::muted;
        frame.canvas.dot(cut.point, ink, 7);
        frame.canvas.label(cut.point, cut.name, {ink, cut.point - to_double(test.circle.centre), true});
    }
}

void show(const ViewFrame& frame, const Test& test, Page page) {
    const auto [from, to] = to_double(test.points);
    const bool hidden = frame.prediction.hides(Answer::verdict);
    draw_circle(frame.canvas, {to_double(test.circle.centre), to_double(test.circle.radius)}, test.touches && !hidden);
    frame.canvas.endless_line(from, to, test.segment_only ? Stroke{Ink::muted, 1, Dash::dashed} : Stroke{Ink::text, 3});
    if (test.segment_only) frame.canvas.segment(from, to, {Ink::text, 4});
    if (!hidden) draw_closest(frame, test);
    if (!hidden && page == Page::cuts) draw_cuts(frame, test);
    show_working(frame, test, page);
}

Listing listing_of(const Test& test, Circle circle) {
    const Formula touches = test.touches ? "true" : "false";
    if (!test.segment_only) {
        const Formula s = written(side(test.line, test.circle.centre));
        return {{"circle", {literal("line", to_double(test.line)), literal("circle", circle)}},
                "Cost: O(1), with no root and no division.",
                {live("touches_line", "s", s), live("touches_line", "r", given(test.circle.radius)),
                 live("touches_line", "limit", written(test.reach)), live("touches_line", "", touches),
                 live("side", "", s)}};
    }
    return {{"circle_segment", {literal("segment", to_double(test.points)), literal("circle", circle)}},
            "Cost: O(1), with one division and no root.",
            {live("touches_segment", "q", written(test.closest)),
             live("touches_segment", "gap", written(test.circle.centre - test.closest)),
             live("touches_segment", "", touches), live("closest_point", "t", written(test.place)),
             live("closest_point", "", written(test.closest)),
             live("place_along", "v", written(test.points.to - test.points.from)),
             live("place_along", "w", written(test.circle.centre - test.points.from))}};
}

void edit(const EditFrame& frame) {
    Ui& ui = frame.ui;
    const Circle circle = edit_circle(frame);
    const ExactSegment points = line_handles(frame, {.is_endless = !frame.flag("segment")});
    const auto test = test_of({exact(circle.centre), exact(circle.radius)}, points, frame.flag("segment"));
    code_button(ui);
    if (ui.code.is_open) ui.code.listing = test ? listing_of(*test, circle) : no_line_listing(to_double(points));
    equation_button(frame);
    flag_choice(frame, "segment", "Endless line", "Segment");
    const SliderSpec spec{
        .range = {0, 5}, .step = 0.1, .unit = "m", .decimals = 1, .ink = circle_ink, .typed_range = radii};
    if (!number_slider(frame, {"radius", "Radius r"}, spec)) return;
    const auto page = static_cast<Page>(numbered_choice(frame, "page", {"Test", "Why", "Closest", "Cuts"}));
    if (test) return show(frame.view(), *test, page);
    draw_circle(frame.canvas, circle, false);
    show_no_line(frame.view());
}

}  // namespace

Lesson circle_lesson() {
    return {
        .id = "circle",
        .title = "Circle",
        .explanation =
            "A circle touches a line when its centre is no further away than r. Square both sides of that and "
            "multiply out, and the test needs no root and no division. For a segment, project the centre on to it, "
            "clamp that to its ends, and test the point that you get.",
        .defaults = {.values = {.numbers = {{"radius", 1.5}, {"page", 0}},
                                .switches = {{"segment", false}},
                                .points = {{"p1", {5, 0}}, {"p2", {1, 3}}, {"centre", {5, 3}}}}},
        .display_values = {"page"},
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
