#include "lessons/crossing/working.hpp"
#include "widgets/code_panel.hpp"

namespace linelab {
namespace {

using namespace segment_pair;

/// As an arrow with this name, if it has one.
void draw_segment(Canvas& canvas, Segment segment, Ink ink, const char* name) {
    canvas.endless_line(segment.from, segment.to, {{ink, 0.6}, 1.5, Dash::dashed});
    canvas.segment(segment.from, segment.to, {ink, 4});
    if (name == nullptr || segment.from == segment.to) return;
    arrow_between(canvas, segment, {ink, 4});
    canvas.label(point_at(segment, 0.85), name, {ink, perp(segment.to - segment.from), true});
}

void draw_segments(Canvas& canvas, const Pair& pair, bool as_vectors) {
    const Segment first = to_double(pair.first);
    const Segment second = to_double(pair.second);
    draw_segment(canvas, first, first_ink, as_vectors ? "r" : nullptr);
    draw_segment(canvas, second, second_ink, as_vectors ? "s" : nullptr);
    if (!as_vectors || first.from == second.from) return;
    arrow_between(canvas, {first.from, second.from}, {Ink::muted, 2.5});
    canvas.label((first.from + second.from) / 2.0, "w", {Ink::muted, perp(second.from - first.from), true});
}

/// Shows how far t or u reaches from the start of its segment.
void draw_band(const ViewFrame& frame, Segment band, const char* name, const Rational& place, Ink ink) {
    frame.canvas.segment(band.from, band.to, {{ink, 0.2}, 15});
    frame.canvas.label(point_at(band, 0.5), equation({name, frame.prediction.answer(place_figure(place))}),
                       {ink, perp(band.to - band.from), true, type_size::body, 14});
}

void draw_meeting(const ViewFrame& frame, const Pair& pair) {
    Canvas& canvas = frame.canvas;
    const auto& [shared, t, t_end] = pair.crossed;
    if (shared == Shared::overlap) {
        const Segment part = to_double(ExactSegment{point_at(pair.first, t), point_at(pair.first, t_end)});
        canvas.segment(part.from, part.to, {{Ink::negative, 0.5}, 16});
        return canvas.label(point_at(part, 0.5), "shared", {Ink::negative, perp(to_double(pair.r)), true});
    }
    if (!pair.meeting && shared == Shared::none) return;
    const Vec2 point = to_double(pair.point);
    const bool crosses = shared == Shared::point;
    const Ink ink = crosses ? Ink::negative : Ink::muted;
    if (pair.meeting) {
        draw_band(frame, {to_double(pair.first.from), point}, "t", pair.meeting->t, first_ink);
        draw_band(frame, {to_double(pair.second.from), point}, "u", pair.meeting->u, second_ink);
    }
    canvas.circle(point, canvas.metres(crosses ? 14 : 9), {ink, 3});
    if (crosses) canvas.dot(point, ink, 8);
    const Formula coordinates = frame.prediction.answer(written(pair.point));
    const Formula place = (is_rounded(coordinates) ? "≈ " : "") + coordinates;
    canvas.label(point, crosses ? place : sentence("lines meet at {point}", {{"point", place}}),
                 {ink, {0, -1}, crosses, type_size::body, 18});
}

std::string reason_for(const Pair& pair) {
    if (const auto& meeting = pair.meeting) {
        if (pair.crossed.shared == Shared::point) return "within both segments";
        if (within(meeting->t) == within(meeting->u)) return "outside both";
        return within(meeting->t) ? "outside P₃P₄" : "outside P₁P₂";
    }
    if (pair.r == ExactVec{} || pair.s == ExactVec{}) return "a segment of no length";
    if (cross(pair.w, pair.r) != 0) return "parallel";
    return pair.crossed.shared == Shared::none ? "on one line, but apart" : "on one line";
}

void show_headline(const ViewFrame& frame, const Pair& pair) {
    const Prediction& prediction = frame.prediction;
    const Shared shared = pair.crossed.shared;
    const char* word = shared == Shared::none ? "No crossing" : shared == Shared::point ? "Crossing" : "Overlap";
    const Ink ink = shared == Shared::none ? Ink::positive : Ink::negative;
    const Formula outcome =
        prediction.hides(Answer::verdict) ? "Do they cross?" : term(word, ink) + ": " + reason_for(pair);
    if (!pair.meeting && !prediction.hides(Answer::values))
        return frame.canvas.banner("det(r, s) = " + term("0"), {outcome});
    const auto [t, u] = pair.meeting.value_or(MeetingOf<ExactVec>{});
    frame.canvas.banner(equation({"t", result(prediction, place_figure(t), first_ink)}) + "    " +
                            equation({"u", result(prediction, place_figure(u), second_ink)}),
                        {outcome});
}

Listing listing_of(const Pair& pair) {
    const auto value = [](std::string_view variable, bool is_reached, const auto& number) {
        return live("crossing", variable, is_reached ? std::optional<Formula>(written(number)) : std::nullopt);
    };
    const auto [t, u] = pair.meeting.value_or(MeetingOf<ExactVec>{});
    const bool meet = pair.meeting.has_value();
    const auto stretch = stretch_of(pair);
    const auto [t3, t4, start, end] = stretch.value_or(Stretch{});
    const bool in_line = stretch.has_value();
    return {
        {"crossing", {literal("first", to_double(pair.first)), literal("second", to_double(pair.second))}},
        "Cost: O(1). cross(r, s) is det(r, s). Doubles round, so a touch that is exact on paper may go either way.",
        {value("r", true, pair.r), value("s", true, pair.s), value("w", true, pair.w),
         value("det", true, cross(pair.r, pair.s)), value("t", meet, t), value("u", meet, u), value("t3", in_line, t3),
         value("t4", in_line, t4), value("start", in_line, start), value("end", in_line, end)}};
}

// Files have had the flag "slopes" since before there was a third method.
Method choose_method(const EditFrame& frame) {
    bool& slopes = frame.flag("slopes");
    bool& four_points = frame.flag("four_points");
    const auto present = [&] { return slopes ? Method::slopes : four_points ? Method::four_points : Method::vectors; };
    const auto pressed =
        choice(frame.ui, "method", {"Determinants", "x₁…y₄", "Slopes"}, static_cast<std::size_t>(present()));
    if (pressed) slopes = static_cast<Method>(*pressed) == Method::slopes;
    if (pressed) four_points = static_cast<Method>(*pressed) == Method::four_points;
    return present();
}

void edit(const EditFrame& frame) {
    Ui& ui = frame.ui;
    const ExactSegment first = line_handles(frame, {first_ink, false});
    const Pair pair = pair_of_segments(first, line_handles(frame, {second_ink, false}, true));
    code_button(ui);
    if (ui.code.is_open) ui.code.listing = listing_of(pair);
    if (const auto line = ui.presenting ? std::nullopt : choice(ui, "equation", {"Type line P₁P₂", "Type line P₃P₄"}))
        frame.canvas.open_editor(line == 0 ? "line" : "second line");
    const Method method = choose_method(frame);
    draw_segments(frame.canvas, pair, method == Method::vectors);
    if (!frame.prediction.hides(Answer::verdict)) draw_meeting(frame.view(), pair);
    show_headline(frame.view(), pair);
    show_working(frame.view(), pair, method);
}

SetUp segments(std::string name, Note note, Segment first, Segment second, bool slopes = false) {
    return set_up_with(std::move(name), std::move(note),
                       {.switches = {{"slopes", slopes}},
                        .points = {{"p1", first.from}, {"p2", first.to}, {"p3", second.from}, {"p4", second.to}}});
}

}  // namespace

Lesson crossing_lesson() {
    return {
        .id = "crossing",
        .title = "Crossing",
        .explanation =
            "The two lines meet at P₁ + t r, which is also P₃ + u s. So t and u say how far along each segment "
            "that point is: 0 at its start and 1 at its end. The segments cross only if it lies within both.",
        .defaults = {.values = {.switches = {{"slopes", false}, {"four_points", false}},
                                .points = {{"p1", {1, 1}}, {"p2", {7, 4}}, {"p3", {2.5, 5.5}}, {"p4", {4.5, 1.5}}}}},
        .display_values = {"slopes", "four_points"},
        .set_ups =
            {segments("Too short",
                      {"The lines meet. Do the segments?", "No: u is over 1, so P₃P₄ stops before it gets there."},
                      {{1, 1}, {7, 4}}, {{1.5, 5}, {3, 3.5}}),
             segments("Vertical",
                      {"Can slopes find this crossing?", "A vertical has no slope, so put its x into the other line."},
                      {{1, 1}, {7, 4}}, {{3, 0}, {3, 5}}, true),
             segments("Parallel", invitation("What is the determinant?", "0, and the lines never meet."),
                      {{1, 1}, {7, 4}}, {{1, 3}, {5, 5}}),
             segments("In line, apart",
                      {"On one line: do they cross?", "No, but every determinant is 0, which fools careless code."},
                      {{0, 0}, {2, 2}}, {{3, 3}, {5, 5}}),
             segments("Overlapping",
                      invitation("Where do they cross?", "Along a whole stretch, so there is no one point to report."),
                      {{0, 1}, {5, 3.5}}, {{2, 2}, {7, 4.5}}),
             segments("Touching", {"Does an end count?", "Yes: u is exactly 1, and an end belongs to its segment."},
                      {{1, 1}, {7, 4}}, {{1, 5}, {3, 2}}),
             segments("Zero length", {"P₃ and P₄ are one point. Can it cross?", "Only by lying on the other segment."},
                      {{1, 1}, {7, 4}}, {{4, 2.5}, {4, 2.5}})},
        .home = geometry_home,
        .can_flip_y = true,
        .edit = edit,
    };
}

}  // namespace linelab
