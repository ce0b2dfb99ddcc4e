#pragma once

#include <optional>

#include <SDL_events.h>

#include "platform/input.hpp"

namespace linelab {

/// SDL's events, as input for one frame after another.
class EventQueue {
public:
    /// A key, a press, the end of a drag its release and a touch each get a frame, however fast they come. False if
    /// there were no events.
    bool take(FrameInput& input);
    /// Tells Dear ImGui where the events so far have left the pointer. After a slow frame, the real one is further on.
    void correct_pointer() const;

private:
    bool next(SDL_Event& event);
    void follow_pointer(const SDL_Event& event);
    void follow_finger(const SDL_TouchFingerEvent& event);

    std::vector<Finger> fingers_;
    Vec2 pointer_{};
    bool button_down_ = false;
    std::optional<SDL_Event> waiting_;
};

}  // namespace linelab
