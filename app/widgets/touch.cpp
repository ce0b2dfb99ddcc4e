#include "widgets/touch.hpp"

#include <cfloat>

#include "platform/imgui_glue.hpp"

namespace linelab {
namespace {

/// How far a finger may roll and still tap, in points of an ordinary screen.
constexpr double tap_slop = 8;
constexpr PointerStep gone{{-FLT_MAX, -FLT_MAX}, false};

/// The region under the pointer, if its rows scroll. A scroll bar is dragged like anything else.
ImGuiWindow* scrolling_region(Vec2 point) {
    ImGuiWindow* window = GImGui->HoveredWindow;
    if (window == nullptr || point.x >= window->InnerRect.Max.x) return nullptr;
    while (window->ScrollMax.y == 0 && (window->Flags & ImGuiWindowFlags_ChildWindow) != 0)
        window = window->ParentWindow;
    return window->ScrollMax.y > 0 && (window->Flags & ImGuiWindowFlags_NoScrollWithMouse) == 0 ? window : nullptr;
}

}  // namespace

std::vector<PointerStep> Touch::take(Ui& ui, const FrameInput& input) {
    const std::vector<Finger>& fingers = input.fingers;
    constexpr double double_click_reach = 6;
    has_the_pointer_ = gesture_ != Gesture::none;
    ImGui::GetIO().MouseDoubleClickMaxDist =
        static_cast<float>(input.magnification * (has_the_pointer_ ? finger_size / 2 : double_click_reach));
    if (fingers.empty()) {
        std::vector<PointerStep> steps = lift(input.fingers_cancelled);
        gesture_ = Gesture::none;
        return steps;
    }
    if (gesture_ == Gesture::none) return land(ui, fingers.front());
    if (fingers.size() == 1 && fingers.front().id == finger_ && gesture_ != Gesture::pinch)
        return move(fingers.front().position, tap_slop * input.magnification);
    std::vector<PointerStep> steps = lift(true);
    if (fingers.size() == 2) {
        pinch(ui, fingers[0].position, fingers[1].position);
    } else {
        gesture_ = Gesture::spent;
    }
    return steps;
}

std::vector<PointerStep> Touch::land(Ui& ui, const Finger& finger) {
    finger_ = finger.id;
    start_ = last_ = finger.position;
    gesture_ = keyboard_.press(ui, start_) ? Gesture::spent : Gesture::undecided;
    return move(start_, 1);
}

std::vector<PointerStep> Touch::move(Vec2 position, double slop) {
    last_ = position;
    const Vec2 way = position - start_;
    if (gesture_ == Gesture::undecided) {
        if (length(way) < slop) return {{start_, false}};
        scrolled_ = std::abs(way.y) > std::abs(way.x) ? scrolling_region(start_) : nullptr;
        gesture_ = scrolled_ != nullptr ? Gesture::scroll : Gesture::drag;
        if (gesture_ == Gesture::drag) return {{start_, true}, {position, true}};
        first_scroll_ = scrolled_->Scroll.y;
    }
    if (gesture_ == Gesture::drag) return {{position, true}};
    if (gesture_ == Gesture::scroll)
        ImGui::SetScrollY(scrolled_, static_cast<float>(std::max(0.0, first_scroll_ - way.y)));
    return {gone};
}

std::vector<PointerStep> Touch::lift(bool cancelled) {
    if (gesture_ == Gesture::none) return {};
    if (gesture_ == Gesture::undecided && !cancelled) return {{start_, true}, {start_, false}, gone};
    if (gesture_ == Gesture::drag) return {{last_, false}, gone};
    return {gone};
}

void Touch::pinch(Ui& ui, Vec2 first, Vec2 second) {
    const Vec2 middle = (first + second) / 2.0;
    const double spread = std::max(1.0, distance(first, second));
    if (std::exchange(gesture_, Gesture::pinch) == Gesture::pinch) {
        ui.pinch = {start_, last_, middle, spread / spread_};
    } else {
        start_ = middle;
    }
    last_ = middle;
    spread_ = spread;
}

void Touch::finish_pass(Ui& ui) {
    if (ImGui::IsMouseClicked(ImGuiMouseButton_Left)) pressed_last_ = has_the_pointer_;
    keyboard_.show(ui, pressed_last_ && !ui.platform.has_text_fields());
}

}  // namespace linelab
