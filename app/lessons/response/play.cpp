// Stepping, running and steering.
#include "document/limits.hpp"
#include "lessons/response/response.hpp"

namespace linelab::response {
namespace {

constexpr std::size_t remembered_frames = 600;

void restart(Play& play, const Game& game) {
    play = {.origin = play.origin, .start = game.start, .body = game.start};
}

void step_on(Play& play, const Game& game) {
    const game::Mover next = carried_on(game.step_from(play.body), game.rules);
    if (!limits::coordinate.allows(next.position)) return void(play.is_running = false);
    play.past.push_back(std::exchange(play.body, next));
    if (play.past.size() > remembered_frames) play.past.pop_front();
    ++play.number;
}

void step_back(Play& play) {
    play.body = play.past.back();
    play.past.pop_back();
    --play.number;
}

/// The arrow keys steer while nothing else has them. So does the pointer, held down on the background.
std::optional<Vec2> steering(const EditFrame& frame, const Play& play, const Game& game) {
    Ui& ui = frame.ui;
    const double speed = length(game.start.velocity);
    const auto pointer = frame.canvas.pointer();
    if (frame.canvas.background_held() && pointer) {
        const Vec2 way = *pointer - play.body.position;
        return way == Vec2{} ? way : normalize(way) * std::min(speed, length(way) / game.seconds);
    }
    if (ui.focus.widget != 0 || ui.typing) return std::nullopt;
    const Vec2 pressed = ui.take_arrows();
    const Vec2 way = ui.held_arrows != Vec2{} && (play.is_steered || pressed != Vec2{}) ? ui.held_arrows : pressed;
    return way == Vec2{} ? std::nullopt : std::optional(speed * normalize(way));
}

void show_buttons(Ui& ui, Play& play, const Game& game) {
    Rect row = take_row(ui, ui.target(32));
    const WidgetName run{"run", play.is_running ? "Pause" : "Run"};
    if (button(ui, run, row.cut_left(ui.px(62)), {.look = ButtonLook::primary, .takes_focus = false}) ||
        ui.take_key({SDLK_SPACE}))
        play.is_running = !play.is_running;
    row.cut_left(ui.px(5));
    if (button(ui, {"restart", "↺"}, row.cut_left(ui.px(34)), {.takes_focus = false, .tip = "Restart (R)"}) ||
        ui.take_key({SDLK_r}))
        restart(play, game);
    row.cut_left(ui.px(5));
    const int step = frame_buttons(ui, row, play.number, !play.past.empty(), true);
    if (step != 0) play.is_running = false;
    if (step != 0) step > 0 ? step_on(play, game) : step_back(play);
}

}  // namespace

void play(const EditFrame& frame, const Game& game) {
    Ui& ui = frame.ui;
    auto& play = frame.state<Play>();
    const bool is_new = std::exchange(play.origin, &frame.session.origin()) != &frame.session.origin();
    if (is_new || play.start != game.start) {
        if (play.number > 1) ui.wants_another_pass = true;  // the start's handle has been drawn for a later frame
        restart(play, game);
    }
    show_buttons(ui, play, game);

    const std::optional<Vec2> steered = steering(frame, play, game);
    if (steered) play.body.velocity = *steered;
    // A tap is one frame.
    if (!std::exchange(play.is_steered, steered.has_value()) && steered) step_on(play, game);
    if (!play.is_running && !steered) return void(play.owed_seconds = 0);
    for (play.owed_seconds += ui.seconds; play.owed_seconds >= game.seconds; play.owed_seconds -= game.seconds)
        step_on(play, game);
    ui.wake_in(0);
}

}  // namespace linelab::response
