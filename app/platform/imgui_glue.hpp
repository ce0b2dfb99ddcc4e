#pragma once

#include <imgui.h>
#include <imgui_internal.h>

#include "platform/rect.hpp"

namespace linelab {

inline ImVec2 im(Vec2 v) {
    return {static_cast<float>(v.x), static_cast<float>(v.y)};
}

inline ImRect im(const Rect& box) {
    return {im(box.min), im(box.max)};
}

inline Vec2 vec(ImVec2 v) {
    return {v.x, v.y};
}

}  // namespace linelab
