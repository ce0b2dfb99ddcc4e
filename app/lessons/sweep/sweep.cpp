#include <array>

#include "document/limits.hpp"
#include "lessons/shared/geometry_parts.hpp"
#include "lessons/sweep/drawing.hpp"
#include "lessons/sweep/flight.hpp"
#include "lessons/sweep/working.hpp"
#include "text/message.hpp"
#include "widgets/code_panel.hpp"

namespace linelab {
namespace {

/// Kept until the flight changes.
struct Frames {
    Flight flight;
    Arrival arrival;
    std::optional<int> chosen;  ///< or else the frame in which the body arrives
    SweptFrame shown;
};

/// The document keeps the move over one frame, which is what the picture shows and the pointer drags.
bool edit_motion(const EditFrame& frame) {
    Vec2& move = frame.point("move");
    const double old_rate = frame.number("frame_rate");
    double speed = length(move) * old_rate;
    if (slider(frame.ui, {"speed", "Speed"}, speed,
               {.range = {0, 100}, .step = 1, .unit = "m/s", .decimals = 1, .typed_range = Range{0, 1000}})) {
        move = (move == Vec2{} ? Vec2{1, 0} : normalize(move)) * speed / std::max(old_rate, 1.0);
    }
    bool valid =
        number_slider(frame, {"frame_rate", "Frame rate"},
                      {.range = {5, 60}, .step = 1, .unit = "Hz", .decimals = 0, .typed_range = Range{1, 1000}});
    if (valid && old_rate > 0) move *= old_rate / frame.number("frame_rate");
    if (frame.flag("point")) return valid;
    valid &= number_slider(frame, {"spin", "Spin"},
                           {.range = {-30, 30},
                            .step = 1,
                            .unit = "rad/s",
                            .decimals = 0,
                            .ink = Ink::second,
                            .typed_range = Range{-100, 100}});
    valid &= count_slider(frame, {"extra", "Extra keypoints"}, 7);
    return valid;
}

/// The handles of the body and the wall, and the flight that they make.
Flight edit_flight(const EditFrame& frame) {
    Canvas& canvas = frame.canvas;
    Vec2& start = frame.point("start");
    Vec2& move = frame.point("move");
    double& tilt = frame.number("tilt");
    const bool lone = frame.flag("point");

    std::vector<Vec2>& wall = frame.outline("wall");
    for (std::size_t i = 0; i < wall.size(); ++i) {
        const std::string id = fmt::format("wall/{}", i);
        canvas.handle({id, fmt::format("Wall {number}", "number"_a = i + 1)}, wall[i],
                      {.ink = Ink::text, .labelled = canvas.is_lit(id)});
    }
    canvas.handle({"start", "Start"}, start, {.labelled = lone, .area = flight_of(frame.document().values).corners});
    Vec2 end = start + move;
    if (canvas.handle({"end", "End"}, end, {.labelled = lone})) move = to_double(exact(end) - exact(start));
    if (!lone) canvas.turn_handle({"tilt", "Tilt"}, start, swept_box.y / 2 + canvas.metres(24), tilt);
    return flight_of(frame.document().values);
}

const Frames& choose_frame(const EditFrame& frame, const Flight& flight) {
    auto& frames = frame.state<Frames>();
    if (flight != frames.flight) frames = {flight, arrival_of(flight, most_swept_frames), std::nullopt, {.number = 0}};
    // In predict mode, neither the frame nor the buttons may tell when it arrives.
    const bool hidden = frame.prediction.hides(Answer::verdict);
    const int last = hidden ? most_swept_frames : frames.arrival.frame;
    int number = std::min(last, frames.chosen.value_or(frames.arrival.found && !hidden ? last : 1));
    const int step =
        frame_buttons(frame.ui, take_row(frame.ui, frame.ui.target(30)), number, number > 1, number < last);
    if (step != 0) frames.chosen = number += step;
    if (number != frames.shown.number) frames.shown = swept_frame(flight, number);
    return frames;
}

Formula when_it_arrives(const Arrival& arrival) {
    return sentence(arrival.found ? "it reaches a wall in frame {number}" : "it meets no wall in {number} frames",
                    {{"number", std::to_string(arrival.frame)}});
}

void show_headline(const ViewFrame& frame, const SweptFrame& swept, const Arrival& arrival, bool sweeps) {
    struct Wording {
        const char* word;
        Ink ink;
        const char* reason;
    };
    const char* when = swept.hits.size() > 1 ? "the earliest hit wins" : "t runs from 0 to 1 over the frame";
    const std::array by_outcome{
        Wording{"Clear", Ink::positive, sweeps ? "no straight path meets a wall" : "the end position is free"},
        Wording{"Hit", Ink::negative, sweeps ? when : "the end position is in a wall"},
        Wording{"Tunnels", Ink::impulse, "it jumps right over the wall"},
        Wording{"A tip slips in", Ink::impulse, "between two keypoints"},
        Wording{"In the wall", Ink::impulse, "before it even moves"}};
    const SweepOutcome outcome = swept.outcome(sweeps);
    const auto [word, ink, reason] = by_outcome.at(static_cast<std::size_t>(outcome));
    if (frame.prediction.hides(Answer::verdict)) return frame.canvas.banner("Does it hit?");
    if (!arrival.found || swept.number < arrival.frame)
        return frame.canvas.banner(term(arrival.found ? "Not there yet" : word, ink), {when_it_arrives(arrival)});
    std::vector<Formula> details{reason};
    if (swept.number > 1) details.push_back(when_it_arrives(arrival));
    if (!sweeps || outcome != SweepOutcome::hit) return frame.canvas.banner(term(word, ink), details);
    const Formula time = equation({"t", result(frame.prediction, amount(to_double(swept.hits[0].time)), ink)});
    frame.canvas.banner(sentence("{hit} at {time}", {{"hit", term(word, ink)}, {"time", time}}), details);
}

void edit(const EditFrame& frame) {
    Ui& ui = frame.ui;
    code_button(ui);
    flag_choice(frame, "sweeps", "Test the end", "Sweep paths");
    if (!edit_motion(frame)) return;
    if (!ui.presenting) toggle(ui, {"point", "One point instead of a box"}, frame.flag("point"));
    if (frame.outline("wall").size() > limits::polygon_points)
        return paragraph(
            ui, fmt::format("This lesson takes a wall of up to {most} points.", "most"_a = limits::polygon_points));
    const Frames& frames = choose_frame(frame, edit_flight(frame));
    const SweptFrame& swept = frames.shown;
    if (ui.code.is_open) ui.code.listing = sweep_listing(swept);
    const bool sweeps = frame.flag("sweeps");
    draw_earlier_frames(frame.canvas, frames.flight, swept.number);
    draw_swept_frame(frame.canvas, frame.prediction, swept, sweeps);
    show_headline(frame.view(), swept, frames.arrival, sweeps);
    show_sweep_working(frame.view(), swept, sweeps);
}

SetUp one_point(std::string name, Note note, Segment path, std::vector<Vec2> wall, bool misprint = false) {
    return set_up_with(std::move(name), std::move(note),
                       {.switches = {{"point", true}, {"misprint", misprint}},
                        .points = {{"start", path.from}, {"move", path.to - path.from}},
                        .outlines = {{"wall", std::move(wall)}}});
}

SetUp close_up(SetUp set_up, View view) {
    set_up.change = [change = set_up.change, view](Document& document) {
        change(document);
        document.view = view;
    };
    return set_up;
}

std::vector<SetUp> set_ups() {
    const std::vector<Vec2> short_wall{{4, 2.5}, {4, 1.5}};
    return {
        set_up_with("Tunnelling",
                    invitation("Does testing each frame find the wall?",
                               "No: the box is free in both. Raise the frame rate, or sweep."),
                    {.switches = {{"sweeps", false}}}),
        set_up_with(
            "Earliest hit",
            invitation("Which corner hits first?", "Each has its own time of impact, and only the earliest happens."),
            {.outlines = {{"wall", {{3, 4.5}, {5.5, 2}, {4, -1}}}}}),
        set_up_with(
            "Spin",
            invitation("Do straight paths suit a spinning box?", "On the true curves another corner hits, sooner."),
            {.numbers = {{"spin", -20}, {"tilt", 0}}}),
        set_up_with(
            "Tip slips in",
            invitation("Do the corners find this wall?", "No, it passes between them. Add keypoints until one does."),
            {.numbers = {{"tilt", 0}}, .outlines = {{"wall", short_wall}}}),
        one_point(
            "Down",
            {"3 m above the floor and 5 m to go: when does it hit?", "At 3 ÷ 5 of the frame. No slope is needed."},
            {{0, 3}, {0, -2}}, {{5, 0}, {-3, 0}}, true),
        one_point("45°", {"The same fall, but also sideways: does t change?", "No, only where it lands."},
                  {{0, 3}, {5, -2}}, {{5, 0}, {-3, 0}}, true),
        close_up(one_point("On the wall",
                           {"It starts on the wall. Is that a hit?",
                            "Yes, at t = 0, since it moves into it. Code that asks for t > 0 falls through."},
                           {{0, 0}, {1, -1}}, {{4, 0}, {0, 0}}),
                 {{1.5, 0}, 7.5}),
        close_up(one_point("Joint", {"Two walls meet here. How many hits?", "One: both walls give t = 0.5."},
                           {{0, 1}, {0, -1}}, {{1, 1}, {0, 0}, {-1, 1}}),
                 {{0.5, 0}, 7.5}),
        set_up_with("Along the floor",
                    {"The box touches the floor. Is that a hit?",
                     "No: only a move into a wall is. Code that says t = 0 here glues the player down."},
                    {.numbers = {{"tilt", 0}},
                     .points = {{"start", {0.5, 1.25}}, {"move", {4, 0}}},
                     .outlines = {{"wall", {{8, 0}, {-1, 0}}}}}),
        set_up_with("60 Hz",
                    invitation("Do short jumps find the wall?", "Yes, in a later frame. Step back to watch it come."),
                    {.numbers = {{"frame_rate", 60}}, .points = {{"move", {70.0 / 60, 0}}}})};
}

}  // namespace

Lesson sweep_lesson() {
    return {
        .id = "sweep",
        .title = "Sweep",
        .explanation =
            "A game moves in jumps, and a fast box can jump right over a thin wall. So test the paths of its "
            "keypoints, such as the corners. A keypoint's side of the wall goes from side₀ to side₁, and is 0 at the "
            "time of impact t.",
        .defaults = {.values = {.numbers = {{"frame_rate", 10}, {"spin", 0}, {"tilt", 15}, {"extra", 0}},
                                .switches = {{"sweeps", true}, {"point", false}, {"misprint", false}},
                                .points = {{"start", {0.5, 2}}, {"move", {7, 0}}},
                                .outlines = {{"wall", {{5, 4.5}, {4, -1}}}}}},
        .display_values = {"misprint"},
        .set_ups = set_ups(),
        .home = geometry_home,
        .can_flip_y = true,
        .edit = edit,
    };
}

}  // namespace linelab
