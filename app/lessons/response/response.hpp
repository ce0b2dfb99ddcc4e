#pragma once

#include <deque>

#include "geometry/response_rules.hpp"
#include "lessons/shared/geometry_parts.hpp"

// The parts of the Response lesson.
namespace linelab::response {

enum class Look { point, circle, box };

/// s. The handle of the velocity is where the body would be after this long.
inline constexpr double aim_time = 0.25;

/// The level and the rules, as the document has them.
struct Game {
    game::Mover start;
    game::Walls walls;
    game::Rules rules;
    double seconds = 0;  ///< of a frame

    [[nodiscard]] game::Step step_from(const game::Mover& body) const { return respond(body, seconds, walls, rules); }
};

/// Where play has got to. It is neither saved nor undone, and an edit of the rules applies from the present frame on.
struct Play {
    const Origin* origin = nullptr;
    game::Mover start;
    game::Mover body;              ///< at the start of the present frame
    std::deque<game::Mover> past;  ///< the same for the last frames before it
    int number = 1;
    bool is_running = false;
    bool is_steered = false;  ///< by a key or the pointer that is still down
    double owed_seconds = 0;
};

// game.cpp

bool is_within_limits(const LessonValues& values);
Game game_of(const LessonValues& values);

// play.cpp

/// The buttons, keys and pointer that move the body.
void play(const EditFrame& frame, const Game& game);

// frame.cpp

void show_frame(const ViewFrame& frame, const Game& game, const Play& play);

}  // namespace linelab::response
