// One frame of the game, on the canvas and in formulas.
#include <array>

#include "lessons/response/response.hpp"
#include "widgets/code_panel.hpp"

namespace linelab::response {
namespace {

using game::Response;

constexpr Ink move_ink = Ink::velocity;
constexpr Ink after_ink = Ink::second;
constexpr std::size_t trail_frames = 60;
constexpr double seconds_ahead = 0.3;

void draw_body(Canvas& canvas, const game::Mover& body, Vec2 at, Colour fill, const Stroke& stroke) {
    const Vec2 across{body.half.x, -body.half.y};
    const std::array corners{at - body.half, at + across, at + body.half, at - across};
    if (body.half != Vec2{}) {
        canvas.fill(corners, fill);
        canvas.outline(corners, stroke);
    } else {
        canvas.disc(at, body.radius > 0 ? body.radius : canvas.metres(4), fill);
        canvas.circle(at, body.radius > 0 ? body.radius : canvas.metres(4), stroke);
    }
}

/// Where the frames before this one started, and where those after it will end if it is steered no further.
void draw_trail(const ViewFrame& frame, const Game& game, const Play& play, game::Step step) {
    Canvas& canvas = frame.canvas;
    std::vector<Vec2> path{play.body.position};
    for (auto past = play.past.rbegin(); past != play.past.rend() && path.size() <= trail_frames; ++past)
        path.push_back(past->position);
    canvas.path(path, {{Ink::muted, 0.6}, 1.5});
    if (frame.prediction.hides(Answer::verdict)) return;
    path = {step.end.position};
    for (auto frames = std::clamp(std::lround(seconds_ahead / game.seconds), 2L, 20L); frames > 0; --frames) {
        step = game.step_from(carried_on(step, game.rules));
        for (const game::Touch& touch : step.touches) path.push_back(touch.position);
        path.push_back(step.end.position);
        canvas.disc(step.end.position, canvas.metres(3), Ink::muted);
    }
    canvas.path(path, {Ink::muted, 1.2, Dash::dotted});
}

void draw_outcome(const ViewFrame& frame, const game::Step& step, bool is_moving) {
    Canvas& canvas = frame.canvas;
    draw_body(canvas, step.end, step.end.position, {Ink::body, 0.35}, {after_ink, 2.5});
    for (std::size_t i = 0; i < step.touches.size(); ++i) {
        const game::Touch& touch = step.touches[i];
        const Vec2 next = i + 1 < step.touches.size() ? step.touches[i + 1].position : step.end.position;
        if (distance(next, touch.position) > canvas.metres(4)) canvas.arrow(touch.position, next, {after_ink, 3.5});
        if (i > 0 || is_moving) continue;
        draw_body(canvas, step.end, touch.position, {Ink::body, 0.12}, {Ink::negative, 1.5});
        canvas.arrow(touch.position, touch.position + canvas.metres(60) * touch.normal, {Ink::normal, 2.5},
                     "direction of n");
        canvas.dot(touch.position, Ink::negative, 5);
    }
}

void draw(const ViewFrame& frame, const Game& game, const Play& play, const game::Step& step) {
    Canvas& canvas = frame.canvas;
    const Vec2 from = play.body.position;
    const Vec2 wanted = from + game.seconds * play.body.velocity;
    const bool is_moving = play.is_running || play.is_steered;
    for (const Segment wall : game.walls) canvas.segment(wall.from, wall.to, {Ink::text, 3.5});
    draw_trail(frame, game, play, step);
    if (!frame.prediction.hides(Answer::verdict)) draw_outcome(frame, step, is_moving);
    draw_body(canvas, play.body, from, {Ink::body, 0.8}, {Ink::text, 2});
    canvas.arrow(from, wanted, {move_ink, 2.5}, is_moving ? Formula{} : "v Δt");
    if (!is_moving && play.number == 1) canvas.keep_in_view(wanted);
}

void show_headline(const ViewFrame& frame, const Game& game, const game::Step& step) {
    using Words = std::pair<const char*, const char*>;
    if (frame.prediction.hides(Answer::verdict)) return frame.canvas.banner("Where will it end?");
    if (const auto bug = bug_in(step, game.seconds, game.walls, game.rules)) {
        constexpr std::array by_bug{Words{"Tunnels", "only the end of the move was tested"},
                                    Words{"Sticks", "a wall that it only touches is taken for a hit"},
                                    Words{"Catches", "right on the wall, it meets what lies beneath"},
                                    Words{"Jitters", "a wall sends it against the steering"}};
        const auto [word, reason] = by_bug.at(static_cast<std::size_t>(*bug));
        return frame.canvas.banner(term(word, Ink::impulse), {reason});
    }
    if (step.touches.empty())
        return frame.canvas.banner(term("Free", Ink::positive),
                                   {"steer with the arrow keys, or hold the pointer down"});
    constexpr std::array by_response{Words{"Stops", "the rest of the move is lost"},
                                     Words{"Slides", "the part of v into the wall is lost"},
                                     Words{"Bounces", "the part of v into the wall turns round"},
                                     Words{"Pushed out", "after the move, by the shortest way"}};
    auto [word, reason] = by_response.at(static_cast<std::size_t>(game.rules.response));
    if (game.rules.response == Response::slide && step.end.velocity == Vec2{})
        std::tie(word, reason) = Words{"Stops", "no way along the wall follows the steering"};
    frame.canvas.banner(term(word, Ink::negative), {reason});
}

void show_new_velocity(const ViewFrame& frame, const game::Rules& rules, const game::Touch& touch) {
    const Prediction& prediction = frame.prediction;
    const Formula name = term("v′", after_ink);
    if (rules.response == Response::stop)
        return working(frame.ui, {{name, result(prediction, written(touch.after), after_ink)}});
    const bool bounces = rules.response == Response::bounce;
    const Arithmetic into = found(dot(touch.before, touch.normal));
    const Arithmetic factor = bounces ? setting(1 + rules.restitution) * into : into;
    const Vec2 after = bounces ? touch.after : game::slide(touch.before, touch.normal);
    working(frame.ui, {{name, bounces ? "v − (1 + e)(v·n) n" : "v − (v·n) n"},
                       {(found_pair(touch.before) - factor * found_pair(touch.normal)).leading_to({}, prediction)},
                       {result(prediction, written(after), after_ink)}});
}

void show_working(const ViewFrame& frame, const Game& game, const game::Step& step) {
    Ui& ui = frame.ui;
    const Prediction& prediction = frame.prediction;
    const Card card(ui);
    const Arithmetic move = found_pair(step.start.velocity) / setting(frame.number("frame_rate"));
    working(ui,
            {{term("v Δt", move_ink), move.leading_to({}, Prediction{}), written(game.seconds * step.start.velocity)}});
    if (prediction.hides(Answer::verdict)) return;
    if (!step.touches.empty() && game.rules.response == Response::push_out) {
        const Vec2 push = step.end.position - step.touches[0].position;
        working(ui, {{term("push", after_ink), result(prediction, written(push), after_ink)}});
    } else if (!step.touches.empty()) {
        const game::Touch& touch = step.touches[0];
        formula_line(ui, equation({term("t", Ink::negative), result(prediction, amount(touch.time), Ink::negative)}) +
                             ", " + equation({term("n", Ink::normal), prediction.answer(written(touch.normal))}));
        show_new_velocity(frame, game.rules, touch);
        const Formula rest = equation({"1 − t", prediction.answer(amount(1 - touch.time))});
        const char* words = !game.rules.spends_the_rest ? "{rest}, not spent"
                            : step.touches.size() > 1   ? "{rest}; {count} hits in all"
                                                        : "{rest}, spent at v′";
        formula_line(ui, sentence(words, {{"rest", rest}, {"count", std::to_string(step.touches.size())}}));
    }
    working(ui, {{"end", result(prediction, written(step.end.position))}});
}

/// The code has every cure, so its values are those of the frame that it would make.
Listing listing_of(const Game& game, const game::Mover& body) {
    const game::Step step = respond(body, game.seconds, game.walls, {});
    const bool hits = !step.touches.empty();
    const game::Touch touch = hits ? step.touches[0] : game::Touch{.time = 1};
    return {{"response", {literal("body", body), literal("dt", game.seconds), literal("walls", game.walls)}},
            "This slides, with every cure on. The values are those of the first time round its loop. Cost: O(walls).",
            {live("move_and_slide", "wanted", written(body.velocity)),
             live("move_and_slide", "move", written(game.seconds * body.velocity)),
             live("move_and_slide", "t", written(touch.time)),
             live("move_and_slide", "v",
                  hits ? std::optional(written(game::slide(touch.before, touch.normal))) : std::nullopt)}};
}

}  // namespace

void show_frame(const ViewFrame& frame, const Game& game, const Play& play) {
    const game::Step step = game.step_from(play.body);
    if (frame.ui.code.is_open) frame.ui.code.listing = listing_of(game, play.body);
    draw(frame, game, play, step);
    show_headline(frame, game, step);
    show_working(frame, game, step);
}

}  // namespace linelab::response
