#pragma once

#include "geometry/response.hpp"

// move_and_slide() with other responses, and with each of its cures as a switch, to show the bug that it cures.
namespace linelab::game {

enum class Response { stop, slide, bounce, push_out };

struct Rules {
    Response response = Response::slide;
    double restitution = 1;
    bool spends_the_rest = true;   ///< or else the frame ends at its first hit
    bool lets_go = true;           ///< or else any wall that it touches is a hit at t = 0
    bool keeps_a_skin = true;      ///< or else it stops right on the wall
    bool stops_in_corners = true;  ///< or else it slides along a second wall whichever way that leads

    bool operator==(const Rules&) const = default;
};

struct Touch {
    Vec2 position{};
    Vec2 normal{};
    double time = 0;  ///< as a part of what was left of the frame
    Vec2 before{};    ///< velocities
    Vec2 after{};
};

struct Step {
    Mover start;
    Mover end;
    std::vector<Touch> touches;  ///< in order; a push has one, at the end of the move
};

Step respond(const Mover& body, double seconds, const Walls& walls, const Rules& rules);

/// The body for the frame after `step`. It is steered as before, unless it bounces.
Mover carried_on(const Step& step, const Rules& rules);

enum class Bug { tunnels, sticks, catches, jitters };

/// What goes wrong in this step, if anything.
std::optional<Bug> bug_in(const Step& step, double seconds, const Walls& walls, const Rules& rules);

}  // namespace linelab::game
