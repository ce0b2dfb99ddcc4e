// What a game does after a hit.
#include "lessons/response/response.hpp"

#include "document/limits.hpp"
#include "geometry/polygon.hpp"
#include "text/message.hpp"
#include "widgets/code_panel.hpp"

namespace linelab {
namespace response {
namespace {

using game::Response;

void edit_rules(const EditFrame& frame) {
    Ui& ui = frame.ui;
    const auto response =
        static_cast<Response>(numbered_choice(frame, "response", {"Stop", "Slide", "Bounce", "Push out"}));
    const auto cure = [&](const WidgetName& name, bool applies) {
        // After a click the arrow keys go on steering.
        if (applies && toggle(ui, name, frame.flag(std::string(name.id))) && !ui.focus.shown) ui.focus.widget = 0;
    };
    const bool sweeps = response != Response::push_out;
    cure({"spends_the_rest", "Spend the rest, 1 − t"}, sweeps && response != Response::stop);
    cure({"lets_go", "Ignore walls that it leaves"}, sweeps);
    cure({"keeps_a_skin", "Keep a skin of 1 mm"}, sweeps);
    cure({"stops_in_corners", "Stop in corners"}, response == Response::slide);
    if (response == Response::bounce)
        number_field(ui, {"restitution", "Bounce e"}, frame.number("restitution"), {.range = {0, 1}, .step = 0.05});
}

void edit_start(const EditFrame& frame) {
    Canvas& canvas = frame.canvas;
    Vec2& start = frame.point("start");
    Vec2& velocity = frame.point("velocity");
    const bool is_at_start = frame.state<Play>().number == 1;
    canvas.handle({"start", "Start"}, start,
                  {.look = is_at_start ? HandleLook::dot : HandleLook::ring, .labelled = false});
    Vec2 aim = start + aim_time * velocity;
    if (canvas.handle({"aim", "Aim"}, aim, {.ink = Ink::velocity, .look = HandleLook::ring}))
        velocity = (aim - start) / aim_time;
    if (is_at_start) canvas.segment(start, aim, {Ink::velocity, 1, Dash::dotted});
}

void edit_walls(const EditFrame& frame) {
    std::vector<Vec2>& ends = frame.outline("walls");
    for (std::size_t i = 0; i < ends.size(); ++i) {
        frame.canvas.handle({fmt::format("wall/{}", i), fmt::format("Wall {number}", "number"_a = i + 1)}, ends[i],
                            {.ink = Ink::text, .look = HandleLook::ring});
    }
    const std::vector<Vec2>& seam = frame.outline("seam");
    if (seam.size() >= 2) frame.canvas.label(seam[1], "seam", {Ink::muted, {-1, 0}, false, type_size::small});
}

void edit(const EditFrame& frame) {
    Ui& ui = frame.ui;
    code_button(ui);
    if (!is_within_limits(frame.document().values)) {
        return paragraph(
            ui,
            fmt::format(
                "This lesson takes outlines of up to {most} points, and a start, an aim and walls within ±10000 m.",
                "most"_a = limits::polygon_points),
            alert_text);
    }
    const double response_before = frame.number("response");
    const double shape_before = frame.number("shape");
    numbered_choice(frame, "shape", {"Point", "Circle", "Box"});
    edit_rules(frame);
    if ((frame.number("response") != response_before || frame.number("shape") != shape_before) && !ui.focus.shown)
        ui.focus.widget = 0;
    const SliderSpec rate{.range = {2, 60}, .step = 1, .unit = "Hz", .decimals = 0, .typed_range = Range{1, 1000}};
    if (!number_slider(frame, {"frame_rate", "Frame rate"}, rate)) return;
    edit_start(frame);
    edit_walls(frame);
    const Game game = game_of(frame.document().values);
    play(frame, game);
    show_frame(frame.view(), game, frame.state<Play>());
}

struct Case {
    Look look;
    Response response;
    Vec2 start;
    Vec2 velocity;
    const char* missing_cure = nullptr;
    double frame_rate = 4;
};

SetUp set_up(std::string name, Note note, const Case& given) {
    LessonValues values{.numbers = {{"shape", static_cast<double>(given.look)},
                                    {"response", static_cast<double>(given.response)},
                                    {"frame_rate", given.frame_rate}},
                        .points = {{"start", given.start}, {"velocity", given.velocity}}};
    if (given.missing_cure != nullptr) values.switches[given.missing_cure] = false;
    return set_up_with(std::move(name), std::move(note), std::move(values));
}

std::vector<SetUp> set_ups() {
    using enum Look;
    using enum Response;
    return {
        set_up("Bounce",
               invitation("Which part of v changes?", "Only the part along n. The rest of the frame is spent."),
               {circle, bounce, {1, 2}, {12, -12}}),
        set_up("Second wall",
               invitation("It slides along the floor. And then?",
                          "The rest of the move is swept too, and meets the next wall."),
               {box, slide, {3, 2}, {-14, -12}}),
        set_up("Tunnelling",
               invitation("It is pushed out of any wall that it ends in. Is some frame rate safe?",
                          "None: a point never ends in a thin wall. Choose Slide, which sweeps the path."),
               {point, push_out, {4.4, 3.5}, {12, 0}, nullptr, 60}),
        set_up("Sticking",
               invitation("It jumps. Why does it stay on the floor?",
                          "The floor is a hit at t = 0. Ignore walls that it leaves."),
               {box, slide, {1, 0.5}, {4, 8}, "lets_go"}),
        set_up("Jitter",
               invitation("It is steered straight down. Press Run: does it come to rest?",
                          "No: each wall sends it up the other. Stop in corners."),
               {circle, slide, {6, 0.5}, {0, -10}, "stops_in_corners"}),
        set_up("Seam",
               invitation("The floor is level. What stops the box?",
                          "The side of the next tile. A skin lifts the box over it."),
               {box, slide, {1, 0.5}, {12, -4}, "keeps_a_skin"}),
        set_up("Play", invitation("Steer with the arrow keys. Then switch each cure off, and find its bug."),
               {box, slide, {1.5, 2.5}, {5, 0}, nullptr, 60}),
    };
}

}  // namespace
}  // namespace response

Lesson response_lesson() {
    const std::vector<Vec2> room{{0, 0}, {3, 0}, {5, 0}, {6.5, -1}, {8, 0}, {9, 5}, {0, 5}};
    return {
        .id = "response",
        .title = "Response",
        .explanation =
            "A game moves the body to its first hit, changes v, and spends what is left of the frame on a new sweep. "
            "Each switch cures a bug that such code often has.",
        .defaults =
            {.values = {.numbers = {{"shape", 1}, {"response", 1}, {"restitution", 1}, {"frame_rate", 4}},
                        .switches = {{"spends_the_rest", true},
                                     {"lets_go", true},
                                     {"keeps_a_skin", true},
                                     {"stops_in_corners", true}},
                        .points = {{"start", {1, 2}}, {"velocity", {12, -12}}},
                        .outlines = {{"room", room}, {"walls", {{4.5, 2.5}, {4.5, 5}}}, {"seam", {{3, 0}, {3, -1}}}}}},
        .set_ups = response::set_ups(),
        .home = {{-1, -1.8}, {9.5, 7}},
        .has_digit_key = false,
        .edit = response::edit,
    };
}

}  // namespace linelab
