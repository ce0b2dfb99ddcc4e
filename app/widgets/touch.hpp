#pragma once

#include <vector>

#include "widgets/screen_keyboard.hpp"

struct ImGuiWindow;

namespace linelab {

/// The side of a control that a finger can hit, in points of an ordinary screen.
inline constexpr double finger_size = 44;

struct PointerStep {
    Vec2 position{};
    bool down = false;
};

/// Turns fingers into the pointer, scrolling and pinches, so that no widget need know of them. A finger that lands only
/// hovers, which shows any tip. It presses once it is clear that it neither scrolls nor is the first of two.
class Touch {
public:
    /// Call once a tick, between passes. Each step that it returns needs a pass of its own.
    std::vector<PointerStep> take(Ui& ui, const FrameInput& input);
    /// Call late in each pass. It draws the keyboard, if a finger has opened a field and the system has none.
    void finish_pass(Ui& ui);

private:
    enum class Gesture { none, undecided, drag, scroll, pinch, spent };

    std::vector<PointerStep> land(Ui& ui, const Finger& finger);
    std::vector<PointerStep> move(Vec2 position, double slop);
    std::vector<PointerStep> lift(bool cancelled);
    void pinch(Ui& ui, Vec2 first, Vec2 second);

    Gesture gesture_ = Gesture::none;
    std::int64_t finger_ = 0;
    Vec2 start_{};
    Vec2 last_{};        ///< of the finger, or of the point between two
    double spread_ = 0;  ///< of two fingers
    ImGuiWindow* scrolled_ = nullptr;
    double first_scroll_ = 0;
    bool has_the_pointer_ = false;  ///< in this tick
    bool pressed_last_ = false;     ///< a finger did, and not the mouse
    ScreenKeyboard keyboard_;
};

}  // namespace linelab
